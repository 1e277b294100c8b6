# A Hunt player to beat. Try it: wayfinder judge hunt -- python3 hunt.py
# It takes one clue, then visits every cell at about that distance. It ignores all the later clues.
import math
import sys


def move(direction, steps):
    print(direction, steps, flush=True)  # Without a flush, the judge may never see the move.
    distance = float(input())
    if distance == 0:
        sys.exit()
    return distance


size, x, y = map(int, input().split())
clue = move("n", 1)
y += 1

cells = [(a, b) for a in range(1, size + 1) for b in range(1, size + 1)]
suspects = [cell for cell in cells if abs(math.dist(cell, (x, y)) - clue) <= 0.5]
for next_x, next_y in suspects:
    if next_x != x:
        move("e" if next_x > x else "w", abs(next_x - x))
    if next_y != y:
        move("n" if next_y > y else "s", abs(next_y - y))
    x, y = next_x, next_y
