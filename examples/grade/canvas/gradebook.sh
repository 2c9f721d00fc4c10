#!/bin/sh
# usage: gradebook.sh 'TITLE (ID)' POINTS <marks.csv >import.csv
# This turns the CSV report on the folders of sort.sh into a file that Canvas's gradebook imports. The
# column's heading is in any export of the gradebook. Each mark is scaled to POINTS, late or not. A
# student with no mark gets no row, since Canvas takes a blank as a wish to erase the mark that it has.
# Canvas imports no marks while an assignment is anonymous, so enter those in SpeedGrader.
set -eu
case $#:${2-} in
2:*[!0-9.]* | 2:*.*.*) false ;;
2:*[0-9]*) ;;
*) false ;;
esac || { echo "usage: gradebook.sh 'TITLE (ID)' POINTS <marks.csv >import.csv" >&2 && exit 2; }
COLUMN=$1 LC_ALL=C exec awk -F , -v points="$2" '
    function cell(text) {
        gsub(/"/, "\"\"", text)
        return "\"" (text ~ /^[-=+@]/ ? "\047" : "") text "\""
    }
    function refuse(reason) {
        print "line " NR ": " reason >"/dev/stderr"
        exit 2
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
        folder = $0
        sub(/\/?"?,[a-z-]+,[0-9.]*,[0-9.]+,.*/, "", folder)
        sub(/.*[\/"]/, "", folder)
        if (folder ~ /^(LATE_)?anon_[A-Za-z0-9]+$/)
            refuse("Canvas imports no anonymous marks; enter them in SpeedGrader")
        if (!match(folder, /(_LATE)?_[0-9]+$/))
            refuse("the folder is not named NAME_USERID; sort.sh makes those")
        name = substr(folder, 1, RSTART - 1)
        id = folder
        sub(/.*_/, "", id)
        if (id in seen)
            refuse(folder " and " seen[id] " are one student; remove the older folder")
        seen[id] = folder
        if (earned == "")
            print folder ": this has no mark, so it is left out; mark it by hand" >"/dev/stderr"
        else
            printf "%s,%s,,%.2f\n", cell(name), id, points * earned / total
    }'
