#!/bin/sh
# The recipe for the shell. A script gets bash unless it names a shell that is installed.
# shellcheck disable=SC2086,SC2046 # lists are expanded without quotes
# shellcheck source=src/grade/kit/build/recipe.sh
. "${0%/*}/recipe.sh"

hand_over 'sh|bash'
is_steady "$main" && preload
obey_driver ''
command -v "$(interpreter)" >/dev/null && succeed_by_first_line
shell=$(command -v bash || echo sh)
succeed "$shown" "run by ${shell##*/}" "$shell" "./${main##*/}" $handed
