"""A faulty solution to handout.md: it plays only the first of its moves."""
import sys

MASK = 2**64 - 1


def slide(cells, direction):
    """Returns the board after the slide, and the points."""
    after, points = [0] * 16, 0
    for line in range(4):
        places = [4 * line + n if direction in ("left", "right") else 4 * n + line for n in range(4)]
        if direction in ("right", "down"):
            places.reverse()
        tiles = [cells[place] for place in places if cells[place]]
        while tiles:
            tile = tiles.pop(0)
            if tiles[:1] == [tile]:
                tile += tiles.pop(0)
                points += tile
            after[places.pop(0)] = tile
    return after, points


def add_tile(cells, seed):
    z = (seed + (sum(cells) // 2 + 1) * 0x9E3779B97F4A7C15) & MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & MASK
    z ^= z >> 31
    empty = [place for place in range(16) if not cells[place]]
    cells[empty[((z >> 32) * len(empty)) >> 32]] = 4 if ((z & 0xFFFFFFFF) * 100) >> 32 < 10 else 2


words = open(sys.argv[-1]).read().split()
before = [int(word) for word in words[:16]]
board, gained = slide(before, sys.argv[2])
changed = board != before
if changed:
    add_tile(board, int(sys.argv[-2]))
for row in range(0, 16, 4):
    print(*board[row:row + 4])
print("# score=%d" % (int(words[17].split("=")[1]) + gained))
is_over = all(slide(board, way)[0] == board for way in ("left", "up", "right", "down"))
sys.exit(3 if changed and max(board) >= 2048 else 4 if is_over else 0 if changed else 1)
