import sys
from rules import slide
numbers = [int(word) for word in sys.stdin.read().split()]
for at in range(0, len(numbers), 17):
    rows = [numbers[at + n:at + n + 4] for n in (0, 4, 8, 12)]
    key = numbers[at + 16]
    step = -1 if key > 1 else 1
    lanes = zip(*rows) if key % 2 else rows
    lanes = [slide(list(lane)[::step])[::step] for lane in lanes]
    for row in zip(*lanes) if key % 2 else lanes:
        print(*row)
