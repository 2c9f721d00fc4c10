#!/bin/sh
# The recipe for a script whose #! line says what runs it.
# shellcheck disable=SC2086,SC2046 # lists are expanded without quotes
# shellcheck source=src/grade/kit/build/recipe.sh
. "${0%/*}/recipe.sh"

case ${main##*/} in *.*) endings=${main##*.} ;; *) endings='.*' ;; esac
hand_over "$endings"
is_steady "$main" && preload
succeed_by_first_line
