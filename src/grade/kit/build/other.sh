#!/bin/sh
# The recipe for a language that the grader does not build.
# shellcheck source=src/grade/kit/build/recipe.sh
. "${0%/*}/recipe.sh"

lack "The grader does not build .${main##*.} files; give the command that runs them, after --." "$main"
