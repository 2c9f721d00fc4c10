# grade/commands/assign.c, grade/slide/suite.c and logs.c: an assignment of the teacher's own.
load common

# marks EDIT [OPTION...]: the JSON report on the example's right solution, after this edit by sed.
marks() {
    sed "$1" "$ROOT/examples/grade/assignment/solutions/right.c" >move.c
    2048 grade --input state --check seed,score,exit --report json --feedback . "${@:2}" move.c \
        -- '{}' move '{dir}' --seed '{seed}' '{file}' || true
}

# each CHECK: its four groups, as JSON lists them.
each() {
    echo "\"$1-left\",\"$1-up\",\"$1-right\",\"$1-down\""
}

@test "a program is built and given its arguments, though a file has the name of one" {
    touch move
    holds "$(marks 's/count < 6/strcmp(words[1], "move")/')" '"pass","earned":64,"total":64'
}

@test "one fault costs only its own groups" {
    holds "$(marks 's/z = seed/z = 1/')" "\"failed\":\[$(each seed)]"
    holds "$(<move.c.txt)" 'bad-spawn: The new tile is not the one that the seed gives'
    holds "$(marks 's/rest != NULL ?/0 ?/')" "\"failed\":\[$(each score)]"
    holds "$(<move.c.txt)" 'This move scores *, so * becomes *, and the program said'
    holds "$(marks 's/return !has_move.*/return 0;/')" "\"failed\":\[$(each exit)]"
    holds "$(marks 's/ add_tile(&state.*//')" "\"mistakes\":\[\"no-spawn\"*\"failed\":\[$(each spawn),$(each seed)]"
}

@test "a wrong slide costs no check, and a program that only echoes earns none" {
    holds "$(marks 's/open = NULL;$//')" '"earned":60,"total":64,"mistakes":\["double-merge"]'
    run -1 2048 grade --input state --check seed,score --report csv -- cat
    holds "$output" 'cat,wrong,4,48,no-move'
}

@test "the teacher's cases are groups, and a note shows the first move that went wrong" {
    write mine/lists.log 'start seed=7\nleft up right down' 'mine/a "b",c.txt' 'start 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,2\nright' mine/.hidden junk
    holds "$(marks '' --cases mine)" '"pass","earned":66'
    holds "$(marks 's/at < count - 3/at < count - 3 \&\& at < 4/' --cases mine)" '"earned":65*"failed":\["lists"]*"direction":"right"'
    holds "$(<move.c.txt)" 'cases  lists*no-move: *move 3 of case 1 in lists*move left up right --seed 7'
    sh -c "$(command_in_note <move.c.txt)" | 2048 diff - <(echo left up | 2048 replay - --new --seed 7)
    holds "$(marks 's/z = seed/z = 1/' --cases mine)" '"a \\"b\\",c","lists"]'
    holds "$(marks '' --cases mine --report groups)" 'exit-down,"a ""b"",c",lists'
}

@test "without new tiles, a list of moves comes as keys or as a log" {
    write list.log 'start 2,0/0,2 seed=1\nleft up' && set -- --cases list.log --weight '*=0,list=1'
    gives 0 'cat >>seen; echo 4 0 0 0: pass, 1 of 1 groups passed' sed 's/^sh -c //' <(2048 grade "$@" --input '{grid}\n{key}' -- sh -c 'cat >>seen; echo 4 0 0 0')
    gives 0 '2 0\n0 2\n01' cat seen
    2048 grade "$@" --input log -- 2048 replay - --no-spawn
}

@test "a fault in the teacher's log stops the run, with its line" {
    refuses_log() {
        write bad.log "$1"
        refuses "$2" 2048 grade --cases bad.log "${@:3}" -- touch ran '{seed}' '{dir}'
    }
    refuses_log 'start seed=7\nlefft' "bad.log:2: 'lefft'"
    refuses_log 'start seed=7\nleft\nexpect score=4' 'bad.log:3: '
    refuses_log 'left up' "bad.log: it has no game*'start seed=7'"
    refuses_log '2 2\n0 0\nleft' "bad.log*only one board; begin each case with a line such as 'start seed=7'"
    refuses_log 'start seed=7\nleft\nstart seed=8' 'bad.log:3: this game has no move'
    refuses_log 'start seed=7\nleft up' 'bad.log:1: *give --check seed' --check spawn
    refuses_log 'start seed=7\nleft 4@r4c4\nup' 'bad.log:2: *cannot know of this tile' --check seed
    write merge-left.log 'start seed=7\nleft'
    refuses "already a group named 'merge-left'" 2048 grade --cases merge-left.log a
    mkdir none
    refuses 'has no log in it' 2048 grade --cases none a
    [[ ! -e ran ]]
}

@test "weights set what groups are worth, and 0 leaves one out" {
    set -- 's/rest != NULL ?/0 ?/' --weight
    holds "$(marks "$@" '*=0,score-*=2' --weight score-up=5,win-left=3)" '"wrong","earned":3,"total":14'
    holds "$(<move.c.txt)" '3 of 14 points'
    holds "$(marks "$@" 'score-*=0')" '"pass","earned":60,"total":60,"mistakes":\[]'
    holds "$(marks "$@" '*=0,score-up=5,win-left=3' --report gradescope | tr -d '\n')" '{"score":3,*"win-left","score":3,"max_score":3*"score-up","score":0,"max_score":5,'
    gives 0 'submission,verdict,earned,total,win-up\nmove.c,pass,2,2,1' marks "$@" '*=0,win-up=2' --report groups
}

@test "weights work for games and bots too" {
    marked pass,9,9 'full-is-over' --weight 'goes-on=0,left=3'
    run -0 2048 grade --task bot --target 8 --seed 1 --count 3 --weight 'game-1=0,game-2=4' --report csv "$ROOT/examples/grade/bots/corner.c"
    holds "$output" 'pass,5,5,'
}

@test "what cannot be checked or weighed is refused" {
    refuses 'never told the seed; put {seed}' 2048 grade --check seed a
    refuses "'no-change' has a group for each direction; write 'no-change-\\*'" 2048 grade --weight no-change=0 a
    refuses "'scroe-up' matches no group; did you mean 'score-up'" 2048 grade --check score --weight scroe-up=2 a
    refuses "'win-*=0.5' is not a pattern with a whole number" 2048 grade --weight 'win-*=0.5' a
    refuses 'every group is worth 0' 2048 grade --weight '*=0' a
    refuses "'stat' is not a format" 2048 grade --input stat a
    refuses "'web' holds only 4x4" 2048 grade --input web --size 3 a
}

@test "a program that makes one move is not failed on a case of several" {
    write two.log 'start seed=7\nleft up'
    refuses 'two.log:1: *several moves*one move*--input' 2048 grade --cases two.log -- student
    write small.log 'start 2,2/0,0\nleft'
    refuses "small.log:1: this case is 2x2*--size" 2048 grade --cases small.log -- student
    run -0 2048 grade --cases small.log --size 2 --weight '*=0,small=1' -- echo 4 0 0 0
    run -0 2048 grade --cases two.log --input '{grid}' -- 2048 move --no-spawn --exit-zero '{dir}'
    run -0 2048 grade --cases two.log --input 'start {board}\n{dir}' -- 2048 replay --no-spawn --exit-zero
}
