"""Python runs this before a submission."""
import os
import sys


def without_kit(trace):
    """Gives the traceback less its frames in the kit, which mean nothing to a student."""
    if trace is None or sys.version_info < (3, 7):
        return trace
    kit, kept = os.path.dirname(__file__), []
    while trace is not None:
        if os.path.dirname(trace.tb_frame.f_code.co_filename) != kit:
            kept.append(trace)
        trace = trace.tb_next
    for entry in reversed(kept):
        entry.tb_next, trace = trace, entry
    return trace


def report(kind, error, trace):
    """A last input("Press Enter to exit") finds the input at its end, which is no more a crash than
    system("pause") is in C."""
    trace = error.__traceback__ = without_kit(trace)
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


class StudentModules:
    """For a teacher's driver, whose arguments are the student's sources: finds a module that is
    nowhere else among those, at any depth. One beside the file that imports it comes first, and then
    the first argument, which is the file that the grader has chosen."""

    @staticmethod
    def find_spec(name, package_path=None, target=None):
        from importlib.machinery import PathFinder

        sources = [word for word in sys.argv[1:] if word.endswith(".py") and package_path is None]
        folders = [source.partition("/" + name + "/")[0] for source in sources if "/" + name + "/" in source]
        folders += [os.path.dirname(source) for source in sources if source.endswith("/" + name + ".py")]
        frame = sys._getframe()
        while frame is not None and frame.f_code.co_filename not in sources:
            frame = frame.f_back
        if frame is not None and os.path.dirname(frame.f_code.co_filename) in folders:
            folders = [os.path.dirname(frame.f_code.co_filename)]
        specs = list(filter(None, (PathFinder.find_spec(name, [folder]) for folder in dict.fromkeys(folders))))
        files = [spec for spec in specs if spec.origin is not None]
        if len({spec.loader.get_data(spec.origin) for spec in files}) > 1 and files[0].origin != sources[0]:
            raise ImportError("several files are the module %s: %s" % (name, ", ".join(spec.origin for spec in files)))
        return (files + specs + [None])[0]


sys.excepthook = report
if "KIT_WITH" in os.environ and sys.version_info[0] > 2:
    sys.meta_path.append(StudentModules)
if "KIT_SEED" in os.environ:
    steady(int(os.environ["KIT_SEED"]))
