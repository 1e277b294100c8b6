// A Hunt player to beat. Try it: g++ hunt.cpp -o player, then wayfinder judge hunt -- ./player
// It takes one clue, then visits every cell at about that distance. It ignores all the later clues.
#include <cmath>
#include <cstdlib>
#include <iostream>

double move(char direction, int steps) {
  std::cout << direction << ' ' << steps << std::endl;  // std::endl flushes, so the judge sees the move.
  double distance = 0;
  std::cin >> distance;
  if (distance == 0) std::exit(0);
  return distance;
}

int main() {
  int size = 0, x = 0, y = 0;
  std::cin >> size >> x >> y;
  double clue = move('n', 1);
  y++;

  int clueX = x, clueY = y;
  for (int nextX = 1; nextX <= size; nextX++) {
    for (int nextY = 1; nextY <= size; nextY++) {
      if (std::abs(std::hypot(nextX - clueX, nextY - clueY) - clue) > 0.5) continue;
      if (nextX != x) move(nextX > x ? 'e' : 'w', std::abs(nextX - x));
      if (nextY != y) move(nextY > y ? 'n' : 's', std::abs(nextY - y));
      x = nextX;
      y = nextY;
    }
  }
}
