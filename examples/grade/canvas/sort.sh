#!/bin/sh
# usage: sort.sh DOWNLOAD CLASS
# DOWNLOAD is the zip of Canvas's "Download Submissions", or a folder that it was unpacked in. Its
# files are named STUDENT_ATTACHMENTID_FILE, and each is copied to CLASS/STUDENT/FILE. STUDENT is
# NAME_USERID or NAME_LATE_USERID, or under anonymous grading anon_ID or LATE_anon_ID. Canvas adds a
# number to a file that is handed in again, or from the eighth time a UUID, and that is taken off.
set -eu
[ $# -eq 2 ] || { echo 'usage: sort.sh DOWNLOAD CLASS' >&2 && exit 2; }
export LC_ALL=C
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/zip" "$work/class"
download=$1
[ -d "$1" ] || { download=$work/zip && LC_ALL=C.UTF-8 bsdtar -xf "$1" -C "$download"; } || exit 2

status=0
rest='_([0-9]+_|((text|link)\.html)$)'
for path in "$download"/*; do
    [ -e "$path" ] || { printf '%s: there are no submissions in it\n' "$1" >&2 && exit 2; }
    parts=$(printf '%s\n' "${path##*/}" | sed -E -e "s,^((LATE_)?anon_[A-Za-z0-9]{5})$rest,\1/\4," -e t \
        -e "s,(_[0-9]+)$rest,\1/\3,")
    case $parts in
    */?*) mkdir -p "$work/class/${parts%%/*}" && cp -- "$path" "$work/class/$parts" ;;
    *) printf '%s: this is not named as Canvas names a submission\n' "${path##*/}" >&2 && status=2 ;;
    esac
done

# A file keeps its name if the shorter one is taken, or if the student's files use the longer one.
added='-([0-9]{1,2}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})'
for path in "$work"/class/*/*; do
    folder=${path%/*} file=${path##*/}
    original=$(printf '%s\n' "$file" | sed -E "s/($added)+(\.[A-Za-z.0-9]+)?\$/\4/")
    [ ! -e "$path" ] || [ -e "$folder/$original" ] || grep -rqF -e "$file" "$folder" || mv "$path" "$folder/$original"
done
mkdir -p -- "$2"
cp -R -- "$work/class/." "$2"
exit $status
