# shellcheck disable=SC2154 # run sets stderr
load ../helper

@test "the same boards in other forms do not differ" {
    gives 0 '' 2048 diff "$SAMPLES/boards/drawn.txt" "$SAMPLES/boards/web.json"
}

@test "the cells that differ are marked" {
    echo 2,0/4,8 >expected
    run -1 2048 diff expected - <<<2,0/4,16
    holds "$output" 'board 1 differs: expected:1 and stdin:1*\[8\]*\[16\]'
    [[ $output != *'[4]'* ]]
}

@test "a score, a size and an extra board are differences" {
    echo '2,0/4,8 score=4' >expected
    run -1 2048 diff expected - <<<'2,0/4,8 score=8'
    holds "$output" 'score should be 4, and it is 8'
    gives 1 '' 2048 diff -q expected - <<<'[[2,0,4,8]]'
    run -1 2048 diff expected - <<<$'2,0/4,8\n2,0/4,8'
    holds "$output" 'board 2 is only in stdin:2'
}

@test "a damaged extra board is not passed over" {
    echo 4,0/0,0 >expected
    for extra in '4 0\n0 0 7' '4 0' '4,0/0' '[[4,0],[0'; do
        printf '4 0\n0 0\n\n%b\n' "$extra" | refuses stdin: 2048 diff expected -
    done
    run -1 2048 diff expected - <<<$'4 0\n0 0\n\n4 0\n0 7'
    holds "$output" 'board 2 is only in stdin:4'
}

@test "input that cannot be read is an error, not a difference" {
    echo "$DEAD" >expected
    refuses 'stdin: there is no board' 2048 diff expected - <<<Oops
    refuses 'stdin: there is no board' 2048 diff - expected </dev/null
    refuses "both files are '-'" 2048 diff - -
}

@test "in output that the reader refuses, diff finds what grade would, and says so" {
    echo 4,0/0,2 >expected
    run -0 --separate-stderr 2048 diff expected - <<<$'Your move? 4 0\n0 2\n1 2 3 done'
    holds "$stderr" 'stdin:3: warning: *searched for 2x2 boards instead'
    run -1 2048 diff expected - <<<$'4 0\n0 3'
    holds "$output" 'board 1 differs*\[2\]*\[3\]'
    refuses "stdin:1: '3' is not a tile" 2048 diff expected - <<<$'3 0 0\n0 0 0\n0 0 0'
    refuses "stdin:2: '3' is not a tile" 2048 diff - expected <<<$'4 0\n0 3'
}

@test "an empty second file is a difference" {
    echo "$DEAD" >expected
    for actual in '' '\n'; do
        printf %b "$actual" >actual
        run -1 2048 diff expected actual
        holds "$output" 'board 1 is only in expected:1'
    done
}

@test "a score is compared wherever it stands, and a doubt matters only if the scores may differ" {
    write expected '8 0\n0 4\nScore: 20'
    for actual in '[[8,0],[0,4]]\nScore: 16' '1 2 3 x\n8 0\n0 4\nScore: 16'; do
        printf '%b\n' "$actual" | { run -1 2048 diff expected - && holds "$output" 'should be 20, and it is 16'; }
    done
    write doubtful '8 0\n0 4\n84'
    refuses 'doubtful:1: 84 may be the score*--score' 2048 diff expected doubtful
    gives 0 '' 2048 diff expected doubtful --score 0
    gives 0 '' 2048 diff doubtful doubtful
    gives 0 '' 2048 diff doubtful - <<<8,0/0,4
}

@test "--check score counts a missing score as a difference" {
    write scored '2,0/0,4 score=4' bare '2,0/0,4'
    gives 0 '' 2048 diff scored bare
    gives 0 '' 2048 diff --check score scored scored
    run -1 2048 diff --check score scored bare
    holds "$output" 'the score should be 4, and none is given'
    run -1 2048 diff --check score bare scored
    holds "$output" 'the expected board has no score'
}

@test "--trace names the first move at which two games part, whatever their forms" {
    write right 'start seed=7\nLLURD' turned 'start seed=7\nLLUDD' short 'start seed=7\nLLU' other 'start seed=8\nL'
    2048 replay right --trace --to box >boards
    gives 0 '' 2048 diff --trace right boards
    gives 0 '' 2048 diff --trace boards right
    run -1 2048 diff --trace right turned
    holds "$output" 'move 4 differs: right:2 and turned:2*before right*the tiles went down'
    run -1 2048 diff --trace boards short
    holds "$output" 'move 4 is only in boards:'
    run -1 2048 diff --trace right other
    holds "$output" 'the start differs'
    write right 'start 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,0 seed=1\nleft' eager '2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,0\n8,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2'
    run -1 2048 diff --trace right eager
    holds "$output" 'move 1 differs*double-merge: '
}
