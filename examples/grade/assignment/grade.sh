#!/bin/sh
# Marks solutions to handout.md. Any other option of '2048 grade' may be given too.
#
# A student gets this script and the folder cases, and checks their own work:
#
#     ./grade.sh move.c
#
# The teacher keeps the folder private back, and grades the class on both folders:
#
#     ./grade.sh --cases private --report csv --feedback notes class/*
#
# A note shows a failed case, so hand the notes back only after the deadline.
set -eu
here=$(dirname "$0")
PATH=$here/../../..:$PATH

exec 2048 grade --input state --check seed,score,exit --cases "$here/cases" \
    --weight '*=10,*-left=1,*-up=1,*-right=1,*-down=1,spawn-*=2,seed-*=2,score-*=2,exit-*=2' \
    "$@" -- '{}' move '{dir}' --seed '{seed}' '{file}'
