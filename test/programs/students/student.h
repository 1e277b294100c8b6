// Each exercise is one program. Its arguments name its style and its faults.
#include <cmath>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

static string traits;
static bool is(const char* trait) { return traits.find(" " + string(trait) + " ") != string::npos; }
// Like most real programs, these never test cin.
template <typename Value> void read(Value& value) { cin >> value; }
static void readTraits(int argc, char** argv) {
  for (int i = 1; i < argc; i++) traits += " " + string(argv[i]) + " ";
}
