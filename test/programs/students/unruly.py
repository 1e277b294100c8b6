# A bad program for the judge or the checker: python3 unruly.py HABIT [FILE]
import os
import sys
import time

habit = sys.argv[1]

if habit == "forks":
    # One child. Each of the two notes its id in FILE, and hangs.
    os.fork()
    with open(sys.argv[2], "a") as ids:
        ids.write(f"{os.getpid()}\n")
    time.sleep(600)
while habit == "floods":
    print("and on " * 10000)
if habit == "raises":
    raise ValueError("no such ride")
if habit == "escapes":
    print("\x1b[2J\x1b]0;title\x07back\x08\x08\x00\x9b")
if habit == "buffers":
    sys.stdin.readline()
    sys.stdout = open(1, "w", closefd=False)
    print(1)
    sys.stdin.readline()
if habit == "prompts":
    input("Puzzle?\n")
if habit == "paces":
    print("n 1\ns 1\n" * 600)
