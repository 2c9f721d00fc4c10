#!/bin/sh
# The recipe for awk. All the files make one program, which runs at the top of the copy.
# shellcheck disable=SC2086,SC2046 # lists are expanded without quotes
# shellcheck source=src/grade/kit/build/recipe.sh
. "${0%/*}/recipe.sh"

needs awk
sources=$(teachers awk; students awk)
shown=$(has_driver && students awk | head -n 1)
is_steady $sources && preload
awk=$(command -v gawk || echo awk)
shown=${shown:-$main} main=./
succeed "$shown" "run by ${awk##*/}" "$awk" $(printf -- '-f\n%s\n' $sources)
