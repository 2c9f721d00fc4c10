"""Columbia's Artificial Intelligence: a player, as the class PlayerAI or IntelligentAgent.

    2048 grade --task bot --with examples/grade/courses/columbia --count 3 class/*

The course allows 0.2 s a move, so a game can take minutes, and need not repeat.
"""
import importlib
import os
import re
import sys
import time

import course

NAMES = ("IntelligentAgent", "PlayerAI_3", "PlayerAI")
modules = {os.path.basename(path)[:-3] for path in sys.argv[1:]}
name = next((name for name in NAMES if name in modules), None) or sys.exit("There is no PlayerAI.py or IntelligentAgent.py.")

answers, sys.stdout = sys.stdout, sys.stderr
time.clock = time.process_time
course.Grid = course.NewGrid if name == "IntelligentAgent" else course.OldGrid
for helper in "Grid", "BaseAI", "ComputerAI", "Displayer", "BaseDisplayer":
    sys.modules[helper] = sys.modules[helper + "_3"] = course
player = getattr(importlib.import_module(name), re.sub("_3$", "", name))()

for first in sys.stdin:
    grid = course.Grid()
    grid.map = [[int(word) for word in line.split()] for line in (first, *(next(sys.stdin) for _ in range(3)))]
    print(("up", "down", "left", "right")[player.getMove(grid)], file=answers, flush=True)
