#!/bin/sh
# usage: sort.sh DOWNLOAD CLASS
# Copies the files of Canvas's unzipped "Download Submissions", which are named
# NAME[_LATE]_USERID_ATTACHMENTID_FILE, to CLASS/NAME_USERID/FILE. Canvas adds -1, -2 and so on to a
# file that is handed in again, and that is taken off.
set -eu
status=0
for path in "$1"/*; do
    parts=$(printf '%s\n' "${path##*/}" | LC_ALL=C sed -nE '
        s/_(LATE_)?([0-9]+)_([0-9]+_|(text\.html|link\.html)$)/_\2\/\4/p')
    folder=$2/${parts%%/*} file=${parts#*/}
    [ -n "$parts" ] || { printf '%s: this is not named as Canvas names a submission\n' "$path" >&2 && status=2 && continue; }
    original=$(printf '%s\n' "$file" | LC_ALL=C sed -E 's/-[0-9]{1,2}(\.[A-Za-z.0-9]+)$/\1/')
    mkdir -p -- "$folder"
    [ -e "$folder/$original" ] && ! cmp -s -- "$path" "$folder/$original" || file=$original
    cp -- "$path" "$folder/$file"
done
exit $status
