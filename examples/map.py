# A Map player to beat. Try it: wayfinder judge map -- python3 map.py
# It goes one step at a time, to the neighbouring cell that it has visited least.

WAYS = [("n", -1, 0), ("e", 0, 1), ("s", 1, 0), ("w", 0, -1)]

size = int(input())
cells = [input().split() for _ in range(size)]
visits = [[0] * size for _ in range(size)]
row, column = next((r, c) for r in range(size) for c in range(size) if cells[r][c] == "X")

while any("F" in line for line in cells):
    visits[row][column] += 1
    best, fewest = None, None
    for letter, down, right in WAYS:
        r, c = row + down, column + right
        if 0 <= r < size and 0 <= c < size and cells[r][c] != "#":
            if best is None or visits[r][c] < fewest:
                best, fewest = letter, visits[r][c]
    print(best, 1, flush=True)  # Without a flush, the judge may never see the move.
    row, column = map(int, input().split())
    cells[row][column] = "-"  # If there was a flag here, it is taken.
