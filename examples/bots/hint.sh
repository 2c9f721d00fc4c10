# shellcheck shell=sh
# The program's own search, as a bot. It has no #! line, so the grader runs it as any shell source.
exec 2048 hint --effort 1
