"""The keyboard of the Windows console, for a submission in Python. console.c is its twin."""
import os
import select
import sys
import termios
import tty

ARROWS = {b"A": b"\xe0H", b"B": b"\xe0P", b"C": b"\xe0M", b"D": b"\xe0K"}
# An arrow of the keypad begins with 0, and here such a key has a 1 before its letter.
ARROWS.update({b"1" + letter: b"\0" + codes[1:] for letter, codes in ARROWS.items()})
pending = bytearray()


def wait_for_key(seconds):
    sys.stdout.flush()
    if pending:
        return
    if not os.isatty(0):
        pending.extend(sys.stdin.read(1).replace("\n", "\r").encode() or b"\r")
        return
    cooked = termios.tcgetattr(0)
    tty.setcbreak(0, termios.TCSANOW)
    if select.select([0], [], [], seconds)[0]:
        key = os.read(0, 3)
        if key == b"\x1b[1" and select.select([0], [], [], 0.025)[0]:
            key += os.read(0, 1)
        pending.extend(ARROWS.get(key[2:], key) if key[:1] == b"\x1b" else key.replace(b"\n", b"\r"))
    termios.tcsetattr(0, termios.TCSANOW, cooked)


def kbhit():
    wait_for_key(0.001)
    return bool(pending)


def getch():
    wait_for_key(None)
    return bytes([pending.pop(0)])


def getwch():
    return getch().decode("latin-1")


def putwch(character):
    sys.stdout.write(character)
    sys.stdout.flush()


def putch(byte):
    putwch(byte.decode("cp437"))


def ungetch(byte):
    pending.insert(0, ord(byte))


def setmode(stream, mode):
    return mode


getche, getwche, ungetwch = getch, getwch, ungetch
