#include <iostream>
using namespace std;

int main() {
  int miles = 14;
  cout << "You are " << miles << " mile(s) from campus!" << endl;

  for (int turn = 1; turn <= 4 && miles > 0; turn++) {
    int choice = 0;
    while (true) {
      cout << "How do you wish to travel? (1 bus, 2 subway, 3 jetpack) ";
      if (!(cin >> choice)) return 0;
      if (choice >= 1 && choice <= 3) break;
      cout << "Invalid choice, try again!" << endl;
    }

    if (choice == 1) miles -= 2;
    if (choice == 2) miles -= 5;
    if (choice == 3) miles -= 10;

    if (miles >= 0) cout << "You are " << miles << " mile(s) from campus!" << endl;
    else cout << "You are " << -miles << " mile(s) past campus!" << endl;
  }

  if (miles == 0) {
    cout << "You have won!" << endl;
  } else if (miles < 0) {
    cout << "You have over-shot your target!" << endl << "You lose!" << endl;
  } else {
    cout << "You haven't reached your target!" << endl << "You lose!" << endl;
  }
}
