// A Commute that reads whole lines, and has words of its own for an invalid choice.
// Its output stays in printf's buffer until it ends.
#include <stdio.h>
#include <stdlib.h>

int main() {
  const int speeds[] = {0, 2, 5, 10};
  int miles = 14;
  for (int turn = 0; turn < 4 && miles > 0;) {
    char line[80] = "";
    printf("You are %d mile(s) from campus!\nRide? ", miles);
    fgets(line, sizeof line, stdin);
    int choice = atoi(line);
    if (choice >= 1 && choice <= 3) miles -= speeds[choice], turn++;
    else puts("No such ride.");
  }
  if (miles == 0) puts("You have won!");
  else printf("You %s your target!\nYou lose!\n", miles < 0 ? "have over-shot" : "haven't reached");
}
