import { zipSync } from 'fflate';

export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));

/** A Commute as a student writes it. With no argument, it is correct. */
export function commuteInCpp({
  top = '',
  before = '',
  after = '',
  bus = '2',
  refusal = 'Invalid choice, try again!',
} = {}) {
  return `#include <iostream>
using namespace std;
${top}
int main() {
  ${before}
  int miles = 14, turns = 0;
  cout << "You are 14 mile(s) from campus!\\n";
  while (miles > 0 && turns < 4) {
    int ride;
    cout << "Your ride? ";
    cin >> ride;
    if (ride == 1) miles -= ${bus};
    else if (ride == 2) miles -= 5;
    else if (ride == 3) miles -= 10;
    else {
      cout << "${refusal}\\n";
      continue;
    }
    turns++;
    if (miles > 0 && turns < 4) cout << "You are " << miles << " mile(s) from campus!\\n";
  }
  if (miles == 0) cout << "You have won!\\n";
  else if (miles < 0) cout << "You have over-shot your target!\\nYou lose!\\n";
  else cout << "You haven't reached your target!\\nYou lose!\\n";
  ${after}
}
`;
}
