"""Python runs this before a submission. A last input("Press Enter to exit") finds the input at its
end, which is no more a crash than system("pause") is in C."""
import os
import sys


def report(kind, error, trace):
    sys.__excepthook__(kind, error, trace)
    if kind is EOFError:
        sys.stdout.flush()
        os._exit(0)


sys.excepthook = report
