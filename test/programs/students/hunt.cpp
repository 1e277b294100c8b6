// The first two arguments are the treasure's x and y.
#include <cstdio>
#include "student.h"

int x = 15, y = 15, treasureX, treasureY, moves = 0;
string path;

float distanceFrom(int x, int y) {
  int dx = x - treasureX, dy = y - treasureY;
  if (is("no-root")) return dx * dx + dy * dy;
  float distance = sqrt(dx * dx + dy * dy);
  return is("int-distance") ? int(distance) : distance;
}

void showPosition(int x, int y) {
  if (is("no-position")) return;
  if (is("terse")) cout << "y1=" << y << " x1=" << x << " ";
  else if (is("chatty")) cout << "You stand at (" << x << ", " << y << ") after " << moves << " move(s).\n";
  else cout << "You are at " << x << "," << y << endl;
}

void showDistance(float distance) {
  if (is("no-distance")) return;
  if (is("decimal-comma")) printf("Entfernung: %d,%02d\n", int(distance), int(distance * 100) % 100);
  else if (is("terse")) cout << floor(distance * 10) / 10 << "\n";
  else if (is("chatty")) cout << "The chest is " << fixed << setprecision(9) << distance << " away.\n";
  else cout << "Distance: " << distance << endl;
}

int main(int argc, char** argv) {
  readTraits(argc, argv);
  treasureX = atoi(argv[1]), treasureY = atoi(argv[2]);
  if (is("from-corner")) x = y = 30;
  if (is("chatty")) {
    cout << "Lab 4, on a 30 by 30 island. Treasure: (" << treasureX << ", " << treasureY << ")\n";
    showDistance(distanceFrom(x, y));
    showPosition(x, y);
  }
  bool found = is("terse") && x == treasureX && y == treasureY;
  while (!found) {
    if (is("terse")) cout << moves + 1 << "> ";
    else if (is("chatty")) cout << "Move " << moves + 1 << " (such as n 3)? ";
    else cout << "Please enter direction (n,s,e,w) and number of steps in that direction.\n";
    static char way;
    static int steps;
    read(way);
    if (is("letters-only")) steps = 1;
    else read(steps);
    if (is("one-step")) steps = 1;
    int fromX = x, fromY = y, north = is("north-is-south") ? -1 : 1;
    y += way == 'n' ? north * steps : way == 's' ? -north * steps : 0;
    x += way == 'e' ? steps : way == 'w' ? -steps : 0;
    int edge = is("small-field") ? 29 : 30;
    if ((is("chatty") || is("small-field")) && (x < 1 || y < 1 || x > edge || y > edge)) {
      cout << "That is off the island.\n";
      x = fromX, y = fromY;
      continue;
    }
    moves += is("counts-steps") ? steps : 1;
    path += " (" + to_string(x) + "," + to_string(y) + ")";
    if (is("roaming-treasure")) treasureX = rand() % 30 + 1;
    bool sameX = x == treasureX, sameY = y == treasureY;
    found = sameX && sameY;
    if (is("either-axis")) found = sameX || sameY;
    if (is("ends-on-passing")) found = (fromX - treasureX) * (x - treasureX) <= 0 && (fromY - treasureY) * (y - treasureY) <= 0;
    if (is("never-ends")) found = false;
    if (is("ends-late")) found = fromX == treasureX && fromY == treasureY;
    if (found && is("terse")) break;
    float distance = is("late-distance") ? distanceFrom(fromX, fromY) : distanceFrom(x, y);
    if (is("chatty") || is("distance-first")) showDistance(distance);
    is("late-position") ? showPosition(fromX, fromY) : showPosition(x, y);
    if (!is("chatty") && !is("distance-first")) showDistance(distance);
    if (is("no-loop")) return 0;
  }
  if (is("lists-path")) cout << "Your path:" << path << endl;
  if (is("one-more")) moves++;
  if (is("no-count")) cout << "Found it!\n";
  else if (is("terse")) cout << moves << " moves";
  else if (is("chatty")) cout << "You win 1000 coins at (" << x << ", " << y << ")!\n";
  else cout << "It took you " << moves << " tries.\n";
  char again;
  if (is("plays-again")) do cout << "Play again? ", read(again); while (again != 'y' && again != 'n');
  if (is("one-more-game")) cout << "One more? ", read(again);
  if (is("starts-over")) return x = y = 15, moves = 0, main(argc, argv);
  if (is("crashes-at-end")) abort();
}
