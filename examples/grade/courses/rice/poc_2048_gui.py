"""Stands in for the course's window, which a submission imports and may start."""


class Absent:
    """Has every attribute, and takes every call."""

    def __getattr__(self, name):
        return self

    def __call__(self, *given, **options):
        return self


run_gui = Absent()
