# The mutation test of grade/slide/cases.c. tools/student.c explains the names.
load common

# These tests state how many mutants there are, so few boards will do to find those without a fault.
export RANDOM_BOARDS=500

# misnamed [OPTION...] MUTANT...: prints each that is not wrong by the mistake that starts its name.
misnamed() {
    2048 grade -j 4 --report csv "$@" -- student '{}' |
        awk -F '[, ]' 'NR > 1 && ($2 != "wrong" || index($1 ".", $5 ".") != 1); END { if (NR < 2) print "none" }'
}

@test "a fault in one line of one direction is caught and named" {
    gives 0 '' misnamed {double-merge,one-merge,gap,reordered,tile-gained}.{left.line0,down.line3} \
        {wrong-pair,missed-merge,jumped-tile,tile-lost}.{up.line2,right.line1}
    run -0 "$ROOT/tests/tools/mutants.sh" line{0,1,2,3}
    same "$output" 'caught 160 of 160'
}

@test "a fault beside a full or an empty line, or at 1024, is caught and named" {
    gives 0 '' misnamed {gap.{left,down},tile-lost.{up,right}}.{beside-full,beside-empty,at-1024}
}

@test "a fault that depends on a crossing line, or on the line before, is caught" {
    long
    run -0 "$ROOT/tests/tools/mutants.sh" cross-full{,.at0,.at1,.at2,.at3} after-still wraps
    same "$output" 'caught 272 of 272'
    gives 0 '' misnamed {double-merge,wrong-pair,tile-lost,jumped-tile}.cross-empty.{up.line2,down.line1}
}

@test "a fault on an empty line is caught" {
    gives 0 '' misnamed tile-gained.empty-line.{left.line{0,2},down.line{1,3}}
}

@test "a fault of a whole direction is named as that" {
    gives 0 '' misnamed {no-move,wrong-direction}{,.up}
}

@test "a line that stays put is not taken for another direction" {
    run -1 2048 grade --report csv no-move.beside-empty.left -- student '{}'
    holds "$output" ',gap missed-merge'
}

@test "a fault of the whole game is caught and named" {
    gives 0 '' misnamed --check spawn,score,status,exit wrong-exit.game
    gives 0 '' misnamed --check spawn,score,status \
        {no-spawn,bad-spawn,spawn-without-move,wrong-score,{false,missed}-{win,loss}}.game.exits-0 \
        {gap,double-merge,no-move,wrong-direction}.game.exits-0
}
