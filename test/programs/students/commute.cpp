#include "student.h"

void say(string text) {
  if (is("cramped")) {
    for (char c : text) if (isalnum(c) || c == '(' || c == ')') cout << char(toupper(c));
  } else if (is("chatty")) cout << "\033[1m  " << text << "\033[0m\r\n\r\n";
  else cout << text << endl;
}

void sayMiles(int miles) {
  say((is("own-miles") ? "Left: " : "You are ") + to_string(miles) + (is("chatty") ? " miles" : " mile(s)") + (is("own-miles") ? "?" : is("typo") ? " away from campas!" : " from campus!"));
}

int ask(int turn) {
  static int choice;
  if (is("cramped")) cout << ">";
  else if (is("chatty")) cout << "Turn " << turn << " of 4: bus 2 miles (1), subway 5 miles (2), jetpack 10 miles (3)? ";
  else cout << "How do you wish to travel? (1 bus, 2 subway, 3 jetpack) ";
  read(choice);
  return choice;
}

int main(int argc, char** argv) {
  readTraits(argc, argv);
  int miles = 14;
  int turns = is("five-turns") ? 5 : is("three-turns") ? 3 : 4;
  if (is("chatty")) cout << "Once you are 0 miles from campus, you have won! Go too far, and you lose!\n";
  string word;
  if (is("asks-name")) cout << "Your name? ", read(word);
  if (is("opening-menu")) do cout << "1. Play\n2. Quit\n", read(word); while (word != "1");
  sayMiles(miles);
  if (is("opens-only")) return 0;
  if (is("chatty")) cout << "Take at most 4 turns, or you lose.\n";
  for (int turn = 1; turn <= turns && (miles > 0 || (is("rides-past") && miles < 0)); turn++) {
    int choice = ask(turn);
    for (int tries = 0; choice < (is("takes-negative") ? -9 : 1) || choice == 0 || choice > (is("no-jetpack") ? 2 : 3); tries++) {
      if ((is("checks-once") && tries) || (is("checks-first-turn") && turn > 1)) break;
      if (is("to-cerr")) cerr << "Invalid choice, try again!\n";
      else say(is("own-invalid") ? "No such ride." : is("typo") ? "Invalid! Try again." : "Invalid choice, try again!");
      if (is("never-reads-again")) continue;
      if (is("invalid-costs-turn")) break;
      if (is("invalid-earns-turn")) turns++;
      if (is("chatty")) sayMiles(miles);
      choice = ask(turn);
    }
    miles -= choice == 1 ? 2 : choice == 2 ? (is("slow-subway") ? 4 : 5) : choice == 3 ? 10 : 0;
    bool over = miles <= 0 || turn == turns;
    if (!over || is("chatty") || (miles >= 0 && !is("cramped"))) sayMiles(miles);
    if (!over && is("loses-each-turn")) say("You haven't reached your target!");
  }
  if (is("crashes-on-win") && miles == 0) abort();
  if (miles == 0) say(is("own-win") ? "Victory!" : is("wins-as-loss") ? "You have not won!" : "You have won!");
  if (miles != 0 && is("own-losses")) return say("Missed."), say("You lose!"), 0;
  if (miles < 0) say("You have over-shot your target!");
  if (miles > 0 || (miles < 0 && is("two-endings"))) say(is("typo") ? "You have not reached your target!" : is("lacks-not") ? "You have reached your target!" : "You haven’t reached your target!");
  if (miles != 0 ? !is("no-lose") : is("always-loses")) say("You lose!");
  if (is("plays-again")) do cout << "Play again? ", read(word); while (word != "y" && word != "n");
  if (is("enter-means-no")) cout << "Play again? ", cin.ignore(), getline(cin, word);
  if (is("pauses")) cout << "Press Enter. ", cin.ignore(), cin.get();
  return is("chatty") ? 3 : 0;
}
