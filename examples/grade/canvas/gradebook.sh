#!/bin/sh
# usage: gradebook.sh 'TITLE (ID)' POINTS <marks.csv >import.csv
# Turns the CSV report on the folders of sort.sh into a file that Canvas's gradebook imports. The
# column's heading is in any export of the gradebook. Each mark is scaled to POINTS, and a submission
# that is ungraded gets none.
set -eu
COLUMN=$1 exec awk -F , -v points="$2" '
    function cell(text) {
        gsub(/"/, "\"\"", text)
        return "\"" (text ~ /^[-=+@]/ ? "\047" : "") text "\""
    }
    NR == 1 {
        print "Student,ID,Section," cell(ENVIRON["COLUMN"])
        later = NF - 4
        next
    }
    {
        # A name may have commas, so the columns are counted from the right.
        earned = $(NF - later - 1)
        total = $(NF - later)
        if (!match($0, /[^\/"]*_[0-9]+\/?"?,[a-z-]+,[0-9]*,[0-9]+,/)) {
            print "line " NR ": the folder is not named NAME_USERID; sort.sh makes those" >"/dev/stderr"
            exit 2
        }
        name = substr($0, RSTART)
        sub(/\/?"?,[a-z-]+,[0-9]*,[0-9]+,.*/, "", name)
        id = name
        sub(/.*_/, "", id)
        print cell(substr(name, 1, length(name) - length(id) - 1)) "," id ",," (earned == "" ? "" : sprintf("%.2f", points * earned / total))
    }'
