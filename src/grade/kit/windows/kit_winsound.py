"""The sounds of Windows, for a submission in Python. They are all silent."""
SND_SYNC = MB_OK = 0
SND_ASYNC = SND_ALIAS = SND_FILENAME = SND_LOOP = SND_MEMORY = SND_NODEFAULT = SND_NOSTOP = 1
SND_NOWAIT = SND_PURGE = MB_ICONASTERISK = MB_ICONEXCLAMATION = MB_ICONHAND = MB_ICONQUESTION = 1


def Beep(*arguments, **options):
    pass


PlaySound = MessageBeep = Beep
