"""A student's turn-based game, which shares no code with Wakka and echoes nothing.

    student.py [MISTAKE...] BOARD
"""

import sys
from collections import deque

*mistakes, path = sys.argv[1:]
STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}
order = next((word for word in mistakes if sorted(word) == sorted(STEPS)), "udlr")
with open(path) as file:
    rows = file.read().splitlines()[1:]
cells = {(y, x): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol != "#"}
dots = {cell for cell, symbol in cells.items() if symbol in ".GHOS"}
ghosts = {symbol.lower(): cell for cell, symbol in cells.items() if symbol in "ghosGHOS"}
player = next(cell for cell, symbol in cells.items() if symbol == "P")
points = 0


def beside(cell, move):
    return cell[0] + STEPS[move][0], cell[1] + STEPS[move][1]


def symbol_at(cell):
    for name in sorted(ghosts):
        if ghosts[name] == cell:
            return name.upper() if cell in dots else name
    return "P" if cell == player else "." if cell in dots else " " if cell in cells else "#"


def show():
    columns = range(len(rows[0]))
    print("  " + "".join(map(str, columns)))
    for y in range(len(rows)):
        print(y, "".join(symbol_at((y, x)) for x in columns))


def search(start, walls):
    ways, queue = {start: ("", [start])}, deque([start])
    while queue:
        cell = queue.pop() if "stack" in mistakes else queue.popleft()
        for move in order:
            step = beside(cell, move)
            if step in cells and step not in ways and step not in walls:
                ways[step] = (ways[cell][0] + move, ways[cell][1] + [step])
                queue.append(step)
    return ways.get(player)


def move_ghosts():
    before = dict(ghosts)
    for name in ghosts if "reading" in mistakes else sorted(ghosts):
        walls = set((before if "at-once" in mistakes else ghosts).values()) - {player}
        way = search(ghosts[name], set() if "no-blocking" in mistakes else walls)
        if way is None:
            print(f"Ghost {name}: no path")
            continue
        print(f"Ghost {name}: {way[0][0]} {len(way[0])}", *way[1])
        ghosts[name] = way[1][1]
        if "eats" in mistakes:
            dots.discard(ghosts[name])


show()
while True:
    step = beside(player, input("Please enter your move [u(p), d(own), l(eft), or r(ight)]: "))
    if step not in cells or step in ghosts.values():
        continue
    player = step
    points += player in dots
    dots.discard(player)
    show()
    print("Points:", points)
    if not dots:
        print("Pac-man is full!")
        break
    move_ghosts()
    if "one-round" in mistakes:
        break
    show()
    if player in ghosts.values():
        print("A ghost is not hungry any more!")
        break
