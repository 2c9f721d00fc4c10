#!/bin/sh
# usage: sort.sh DOWNLOAD CLASS
# DOWNLOAD is the zip of Moodle's "Download all submissions", or a folder that it was unpacked in. It
# has a folder STUDENT_assignsubmission_KIND for each kind of thing that a student handed in, or else
# files named STUDENT_assignsubmission_KIND_FILE. All of them are copied to CLASS/STUDENT, so that
# `2048 grade CLASS/*` gives one row for each student or group.
set -eu
[ $# -eq 2 ] || { echo 'usage: sort.sh DOWNLOAD CLASS' >&2 && exit 2; }
download=$1
if [ ! -d "$1" ]; then
    download=$(mktemp -d)
    trap 'rm -rf "$download"' EXIT
    LC_ALL=C.UTF-8 bsdtar -xf "$1" -C "$download" || exit 2
fi

status=0
for path in "$download"/*; do
    [ -e "$path" ] || { printf '%s: there are no submissions in it\n' "$1" >&2 && exit 2; }
    name=${path##*/}
    folder=$2/${name%%_assignsubmission_*} file=${name#*_assignsubmission_*_}
    case $name in
    ?*_assignsubmission_*) mkdir -p -- "$folder" ;;
    *) printf '%s: this is not named as Moodle names a submission\n' "$name" >&2 && status=2 && continue ;;
    esac
    if [ -d "$path" ]; then cp -RP -- "$path/." "$folder"; else cp -- "$path" "$folder/$file"; fi
done
exit $status
