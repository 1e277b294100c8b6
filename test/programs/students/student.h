// Each exercise is one program. Its arguments name its style and its faults.
#include <cmath>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

static string traits;
static bool is(const char* trait) { return traits.find(" " + string(trait) + " ") != string::npos; }
// Most real programs spin at the end of their input. That is slow to test, so here it is a trait of its own.
template <typename Value> void read(Value& value) {
  if (!(cin >> value) && !is("spins")) exit(0);
}
static void readTraits(int argc, char** argv) {
  for (int i = 1; i < argc; i++) traits += " " + string(argv[i]) + " ";
}
