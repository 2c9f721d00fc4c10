"""A right game for the Windows console, which polls for the arrow keys."""
import msvcrt
import os
import random


def moved(board, key):
    lanes = [list(lane) for lane in (zip(*board) if key in b"HP" else board)]
    for lane in lanes:
        order = -1 if key in b"MP" else 1
        tiles = [tile for tile in lane[::order] if tile]
        for index in range(2):
            if tiles[index + 1:index + 2] == tiles[index:index + 1] != []:
                tiles[index] += tiles.pop(index + 1)
        lane[::order] = tiles + [0] * (3 - len(tiles))
    return [list(row) for row in zip(*lanes)] if key in b"HP" else lanes


board, last = [[0] * 3 for _ in range(3)], None
while True:
    if board != last:
        row, column = random.choice([divmod(n, 3) for n in range(9) if not board[n // 3][n % 3]])
        board[row][column] = 2
        os.system("cls")
        print(*board, sep="\n")
    if all(moved(board, key) == board for key in b"HPKM"):
        break
    while not msvcrt.kbhit():
        pass
    last = board
    if msvcrt.getch() == b"\xe0":
        board = moved(board, msvcrt.getch())
input("Fin. Entrée pour quitter.")
