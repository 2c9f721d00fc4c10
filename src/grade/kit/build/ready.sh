#!/bin/sh
# The recipe for a program that needs no build, and so may be in any language. It only sets up the steady world.
# shellcheck source=src/grade/kit/build/recipe.sh
. "${0%/*}/recipe.sh"

# shellcheck disable=SC2119 # it has no sources to name
is_steady
preload
set_up_python
set_up_node
succeed '' '' ''
