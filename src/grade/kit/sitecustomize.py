"""Python runs this before a submission."""
import os
import sys


def report(kind, error, trace):
    """A last input("Press Enter to exit") finds the input at its end, which is no more a crash than
    system("pause") is in C."""
    sys.__excepthook__(kind, error, trace)
    if kind is EOFError:
        sys.stdout.flush()
        os._exit(0)


def steady(seed):
    """The part of the steady world that steady.c cannot reach, or that must do without it."""
    import random
    import time

    source = random.Random(seed)
    random.seed(source.random())
    random.seed = lambda *given, **options: None
    seed_instance = random.Random.seed
    random.Random.seed = lambda self, *given, **options: seed_instance(self, source.random())
    # numpy and secrets draw from here.
    os.urandom = random._urandom = lambda size: bytes(source.getrandbits(8) for _ in range(size))
    if "LD_PRELOAD" not in os.environ:
        time.sleep = lambda seconds: None


sys.excepthook = report
if "KIT_SEED" in os.environ:
    steady(int(os.environ["KIT_SEED"]))
