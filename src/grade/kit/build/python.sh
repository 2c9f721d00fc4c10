#!/bin/sh
# The recipe for Python.
# shellcheck disable=SC2086,SC2046 # lists are expanded without quotes
# shellcheck source=src/grade/kit/build/recipe.sh
. "${0%/*}/recipe.sh"

hand_over py || no_source
sources=$(teachers py; students py)
# Python takes nothing but UTF-8, unless a source names its encoding.
# shellcheck disable=SC2013 # IFS is a line end
for file in $(grep -L '^#.*coding[:=] *[^uU ]' $(matching "$(printf '[\200-\377]')" $sources) /dev/null | grep '^\./'); do
    rewrite "$file" iconv -c -f UTF-8 -t UTF-8
done
# Python's own modules take a machine for Windows if they can import these by their real names.
for file in $(matching 'import.*[ ,](msvcrt|winsound)|import (msvcrt|winsound)|from +(msvcrt|winsound)' $sources); do
    rewrite "$file" sed 's/msvcrt/kit_&/g; s/winsound/kit_&/g'
done
set_up_python
has_driver && settings=$settings${IFS}KIT_WITH=1
# sitecustomize.py gives a program its chance, so the rest of the steady world is only for a game.
is_steady $sources && [ "$steady" = always ] && preload
obey_driver python3
needs python3

# Python is asked where it really is, as a version manager's wrapper is slow, and may not work with another HOME.
facts=$(cd "$kit" && python3 -I -c '
import site, sys, traceback
print(sys.executable, site.getuserbase(), sep="\n")
try:
    compile(open("copy/" + sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError):
    traceback.print_exc(0)' "$main" 2>"$out/messages") || lack "'python3' does not run; mend it."
if grep -q 'Error' "$out/messages"; then
    has_driver && blame_teacher 'The build failed:' "$(cat "$out/messages")"
    refuse 'The build failed:' "$(cat "$out/messages")"
fi
set -- $facts
settings=$settings${IFS}PYTHONUSERBASE=$2
folder=${main%/*} name=${main##*/}
if [ "$folder" != . ] && grep -q '^from \.' "$main"; then
    succeed "$shown" 'run by python3' "$1" -m "${folder##*/}.${name%.*}" $handed
fi
succeed "$shown" 'run by python3' "$1" "./$name" $handed
