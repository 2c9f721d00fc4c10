#!/usr/bin/env python3
"""Steps many games through one process, as someone who trains an agent would. A game that ends is
reset to a new one.

usage: environments.py [GAMES_AT_ONCE [STEPS]]
"""
import json
import random
import subprocess
import sys

count, steps = (int(word) for word in (sys.argv[1:] + ["16", "500"][len(sys.argv) - 1:]))
chance = random.Random(1)


def start(*words):
    return subprocess.Popen(["2048", *words, "--to", "json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)


# One process deals new games, as many as are read. The other plays the move that each state names.
dealer, stepper = start("new", "--seed", "1", "--count", str(count * (steps + 1))), start("move")


def reset():
    return json.loads(dealer.stdout.readline())


def step(state, move):
    """Returns the next state, the reward, and whether the game is over."""
    print(json.dumps(dict(state, move=move)), file=stepper.stdin)
    after = json.loads(stepper.stdout.readline())
    return after, after["score"] - state["score"], not after["legal"]


states, rewards, episodes = [reset() for _ in range(count)], 0, 0
for _ in range(steps):
    for index, state in enumerate(states):
        after, reward, is_over = step(state, chance.choice(state["legal"]))
        rewards, episodes = rewards + reward, episodes + is_over
        states[index] = reset() if is_over else after
dealer.kill()
print("%d steps, %d games ended, %d points" % (count * steps, episodes, rewards))
