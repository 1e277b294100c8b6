# A Hunt whose argument names its style or its fault.
import io
import math
import sys

trait = sys.argv[1]
if trait == "to-standard-error":
    sys.stdout = sys.stderr
if trait == "reads-all-first":
    sys.stdin = io.StringIO(sys.stdin.read())

WAYS = {"n": (0, 1), "s": (0, -1), "e": (1, 0), "w": (-1, 0)}
x, y, moves = 15, 15, 0
treasure = (23, 8)
while (x, y) != treasure:
    way, steps = (input("Way? "), input("Steps? ")) if trait == "two-lines" else input("Move? ").split()
    steps = int(steps)
    x, y, moves = x + WAYS[way][0] * steps, y + WAYS[way][1] * steps, moves + 1
    print((x, y), math.dist((x, y), treasure))
    if trait == "loses-lines":
        # As a new Scanner does in Java.
        sys.stdin = open(0, closefd=False)
print(moves, "moves")

if trait == "raises-at-end":
    print("Score: " + moves)
if trait == "exits-with-message":
    sys.exit("Goodbye")
while trait == "reads-to-the-end":
    input()
