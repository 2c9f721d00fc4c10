#!/usr/bin/env python3
"""A bot that plays one game against 2048, which runs beside it and answers each move with a state.

usage: coprocess.py [SEED]
"""
import json
import subprocess
import sys

seed = sys.argv[1] if len(sys.argv) > 1 else "1"
command = ["2048", "replay", "--new", "--seed", seed, "--trace", "--to", "json"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as server:
    state = json.loads(server.stdout.readline())
    while state["legal"]:
        # It keeps its tiles in one corner for as long as it can.
        print(next(move for move in ("left", "down", "right", "up") if move in state["legal"]), file=server.stdin)
        state = json.loads(server.stdout.readline())
print("%(score)d points in %(moves)d moves" % state)
