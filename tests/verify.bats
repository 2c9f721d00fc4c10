load helper

# finds MISTAKE BEFORE AFTER [OPTION...]
finds() {
    run -1 2048 verify "${@:4}" <<<"$2"$'\n'"$3"
    holds "$output" "stdin:2: $1[,:]"
}

@test "a traced game is legal in any form, repeated boards and all" {
    for format in state grid box json; do
        echo LLLLURDRRRDULD | 2048 replay - --new -s 7 --trace -t "$format" | gives 0 '' 2048 verify
    done
}

@test "a step that is not legal gets its mistake" {
    before=2,2,4/0,0,0/0,0,16
    finds no-spawn $before 4,4,0/0,0,0/16,0,0
    finds bad-spawn $before 4,4,0/0,8,0/16,0,0
    finds double-merge $before 8,0,0/0,2,0/16,0,0
    finds spawn-without-move 2,0/0,0 2,0/0,2
    finds wrong-score "$before score=0" '4,4,0/0,2,0/16,0,0 score=2'
    finds unclassified $before 2,0/0,0
    finds bad-spawn $before 4,4,0/0,2,2/16,0,0
    finds bad-spawn $before 4,2,0/0,0,0/16,0,0
}

@test "a sum that the new tile explains is not called too large" {
    finds gap 0,0,2,2/0,0,0,0/0,0,0,0/0,0,0,0 0,4,0,0/0,0,0,0/0,0,0,0/0,0,0,2
    finds double-merge 2,0,0,0/2,0,0,0/4,0,0,0/2,0,0,0 8,0,2,0/2,0,0,0/0,0,0,0/0,0,0,0
}

@test "every faulty step is listed" {
    run -1 2048 verify <<<$'2,0/0,0\n0,2/0,0\n2,0/2,0\n4,0/0,0'
    holds "$output" $'stdin:2: no-spawn*\nstdin:4: no-spawn'
    same "${#lines[@]}" 2
}

@test "scores count only where both boards have one, and the rules can be changed" {
    gives 0 '' 2048 verify <<<$'2,2/0,0 score=100\n4,0/0,2'
    gives 0 '' 2048 verify --no-spawn <<<$'2,2/0,0\n4,0/0,0'
    gives 0 '' 2048 verify --spawn always <<<$'2,0/0,0\n2,0/0,2'
}

@test "one board is no game" {
    refuses 'only one board' 2048 verify <<<"$SEVEN"
}
