// A Commute player to beat. Try it: g++ commute.cpp -o player, then wayfinder judge commute -- ./player
// It takes the fastest ride that fits. That wins some games with --level easy, and none above.
#include <iostream>

int main() {
  int miles, bus, subway, jetpack, turns;
  std::cin >> miles >> bus >> subway >> jetpack >> turns;

  while (std::cin && miles > 0 && turns > 0) {
    int ride = 1;
    if (subway <= miles) ride = 2;
    if (jetpack <= miles) ride = 3;
    std::cout << ride << std::endl;  // std::endl flushes, so the judge sees the move.
    std::cin >> miles;
    turns--;
  }
}
