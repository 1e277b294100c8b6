// A Map player to beat. Try it: g++ map.cpp -o player, then wayfinder judge map -- ./player
// It goes one step at a time, to the neighbouring cell that it has visited least.
#include <iostream>

const char LETTERS[] = {'n', 'e', 's', 'w'};
const int DOWN[] = {-1, 0, 1, 0};
const int RIGHT[] = {0, 1, 0, -1};

int main() {
  char cells[9][9] = {};
  int visits[9][9] = {};
  int size = 0, row = 0, column = 0, flags = 0;
  std::cin >> size;
  for (int r = 0; r < size; r++) {
    for (int c = 0; c < size; c++) {
      std::cin >> cells[r][c];
      if (cells[r][c] == 'F') flags++;
      if (cells[r][c] == 'X') {
        row = r;
        column = c;
      }
    }
  }

  while (std::cin && flags > 0) {
    visits[row][column]++;
    int best = -1, fewest = 0;
    for (int way = 0; way < 4; way++) {
      int r = row + DOWN[way], c = column + RIGHT[way];
      if (r < 0 || r >= size || c < 0 || c >= size || cells[r][c] == '#') continue;
      if (best < 0 || visits[r][c] < fewest) {
        best = way;
        fewest = visits[r][c];
      }
    }
    std::cout << LETTERS[best] << " 1" << std::endl;  // std::endl flushes, so the judge sees the move.
    std::cin >> row >> column;
    if (cells[row][column] == 'F') flags--;
    cells[row][column] = '-';
  }
}
