#!/bin/sh
# usage: sh /KIT/list.sh
# The second step of a build. It prints a line for each program in the copy, the likeliest first:
#
#   TIER RECIPE ./PATH
#
# list.awk explains the tiers. Under --with the one program is the teacher's. A line "- - ./PATH"
# follows for each of the student's files.
# shellcheck disable=SC2086,SC2046 # lists are expanded without quotes
# shellcheck source=src/grade/kit/build/step.sh
. "${0%/*}/step.sh"
cd "$kit/copy" || exit

# programs_in LIST
programs_in() {
    awk -v list="$kit/$1" -f "$kit/code.awk" -f "$kit/list.awk" | sort -k 1,1n -k 2,2nr -k 4 | cut -d ' ' -f 1,3- | head -n 1000
}

# An archive that failed is the likeliest reason for which there is nothing to build.
give_up() {
    # shellcheck disable=SC2091 # it is a call of refuse or lack, with a word on each line
    [ ! -f "$kit/problem" ] || $(cat "$kit/problem")
    refuse "$1"
}

if [ -d "$kit/with" ]; then
    programs=$(programs_in teachers | awk 'NR == 1 { tier = $1 } $1 == tier')
    [ -n "$programs" ] || blame_teacher 'It has no source that could be the program.'
    [ "$(lines $programs | wc -l)" -eq 1 ] ||
        blame_teacher 'Several files could be the program; name yours driver.' $(lines $programs | cut -d ' ' -f 3-)
    grep -q . "$kit/students" || give_up 'It has no files.'
else
    programs=$(programs_in students)
    [ -n "$programs" ] || ! ending_in 'c|cc|cpp|cxx|java' <"$kit/students" >/dev/null || give_up 'No source has a function main.'
    [ -n "$programs" ] || give_up 'It has no source that can be read.'
fi
lines $programs
head -n 5000 "$kit/students" | sed 's/^/- - /'
