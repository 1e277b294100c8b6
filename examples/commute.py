# A Commute player to beat. Try it: wayfinder judge commute -- python3 commute.py
# It takes the fastest ride that fits. That wins some games with --level easy, and none above.

miles, bus, subway, jetpack, turns = map(int, input().split())

while miles > 0 and turns > 0:
    if jetpack <= miles:
        ride = 3
    elif subway <= miles:
        ride = 2
    else:
        ride = 1
    print(ride, flush=True)  # Without a flush, the judge may never see the move.
    miles = int(input())
    turns -= 1
