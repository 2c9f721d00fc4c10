#!/usr/bin/env python3
"""Writes a table of the computer's best moves, and loads it again as boards and labels.
pandas.read_csv loads the same file.

usage: dataset.py FILE.csv [GAMES]
"""
import collections
import csv
import subprocess
import sys

path, games = sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else "10"
subprocess.run(["2048", "auto", "--new", "--seed", "1", "--count", games, "--effort", "2", "--until", "won",
                "--trace", "--to", "csv", "--output", path, "--exit-zero"], check=True)

# A row's move is the one that was played on its board, so the last row of a game has none.
with open(path, newline="") as file:
    rows = [row for row in csv.DictReader(file) if row["move"]]
boards = [[int(row["r%dc%d" % (r, c)]) for r in range(1, 5) for c in range(1, 5)] for row in rows]
labels = [row["move"] for row in rows]
print(len(boards), "boards:", ", ".join("%d %s" % (count, move) for move, count in sorted(collections.Counter(labels).items())))
