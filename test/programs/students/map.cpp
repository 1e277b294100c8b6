#include "student.h"

int size_, row, column;

void prompt(const char* exercise, const char* own) { cout << (is("boxed") || is("cramped") ? own : exercise); }
bool fits(int value, int low = 0) { return value >= low && value < size_; }

void draw() {
  string gap = is("cramped") ? "" : is("boxed") ? " | " : " ";
  for (int r = 0; r < size_; r++) {
    if (!is("no-labels")) cout << r + is("rows-from-1");
    for (int c = 0; c < size_; c++) {
      bool here = is("transposed") ? r == column && c == row : r == row && c == column;
      cout << gap << (here ? (is("cramped") ? "x" : "X") : is("long-dashes") ? "–" : is("dots") ? "." : "-");
    }
    if (is("labels-twice")) cout << " " << r;
    cout << (is("boxed") ? " |\n  +---+---+---+\n" : "\n");
  }
  if (is("no-column-labels") || is("no-labels")) return;
  cout << " ";
  for (int c = 0; c < size_; c++) cout << gap << c;
  if (!is("cramped")) cout << endl;
}

void place(bool first) {
  for (;;) {
    if (is("explains")) cout << "Coordinates must be between 0 and " << size_ - 1 << ".\n";
    prompt(first ? "Initial location of X (row column): " : "Update location of X (row column): ", "X - coordinates (must be between 0 and 8) - ");
    int r = -1, c = -1;
    read(r), read(c);
    if (fits(r, is("no-row-0")) && fits(c)) {
      row = r, column = c;
      return;
    }
    cout << "Coordinates must be between 0 and " << size_ - 1 << (is("cramped") ? "" : ".\n");
    if (is("update-to-menu") && !first) return;
  }
}

void shift() {
  for (int r = row, c = column;;) {
    prompt("Shift X (N,S,E,W) and unit number: ", "Shift 1-8");
    char way = 0;
    int steps = 0;
    read(way), read(steps);
    if (!is("leaks")) r = row, c = column;
    if (way == 'N' || way == 'S') r = row + (way == 'S' ? steps : -steps);
    if (way == 'E' || way == 'W') c = column + ((way == 'E') != is("east-is-west") ? steps : -steps);
    if (fits(r) && (fits(c) || (is("shifts-past-east") && c == size_))) {
      row = r, column = c;
      return;
    }
    cout << "Treasure cannot move beyond the map." << endl;
    if (is("boxed")) draw();
    if (is("shift-to-menu")) return;
  }
}

int main(int argc, char** argv) {
  readTraits(argc, argv);
  cout << "Treasure Map, lab 5 ---\n------------\n";
  if (is("explains")) cout << "Mind that the treasure cannot move beyond the map.\n";
  for (int tries = 0;; tries++) {
    prompt("Enter a map size between 5 and 9 inclusive: ", "Size 5-9");
    read(size_);
    if ((size_ >= (is("takes-4") ? 4 : 5) && size_ <= 9) || (is("checks-once") && tries)) break;
    cout << "Invalid map size." << endl;
  }
  place(true);
  for (int choice = 0; choice != 3;) {
    draw();
    if (is("no-loop") && choice) return 0;
    cout << "1) Update treasure coordinates (row/column)\n2) Shift X (N,S,E,W)\n3) Exit program\nSelect: ";
    read(choice);
    if (choice == 1) place(false);
    if (choice == 2 && !is("no-shift")) shift();
    if (choice == 3) cout << (is("own-goodbye") ? "Bye!" : "Exiting Program.") << endl;
  }
}
