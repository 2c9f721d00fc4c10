load ../helper

@test "hint prints a move a board, or none and status 4" {
    gives 0 'none\nright' 2048 hint <<<"$DEAD"$'\n2,0/4,0'
    gives 4 none 2048 hint --all <<<"$DEAD"
}

@test "--to gives the best move as {move}" {
    gives 4 '4 right\n16 ' 2048 hint -t '{max} {move}' <<<$'2,0/4,0\n'"$DEAD"
    refuses "'--all' and '--to'" 2048 hint --all -t '{move}'
}

@test "--all lists each legal move, best first" {
    run -0 2048 hint --all <<<"$SEVEN"
    same "${output%%=*}" "$(2048 hint <<<"$SEVEN")"
    tr ' ' '\n' <<<"$output" | sort -c -s -t = -k 2nr
    same "$(tr -d '0-9=-' <<<"$output" | tr ' ' '\n' | sort | xargs)" 'down left right up'
}

@test "it avoids the move that is sure to lose, on small tiles and past 32768" {
    for big in 512 65536 $((2 ** 40)); do
        # After left, the new tile lands between a 64 and a 32, and nothing can merge.
        board="$big,$((big / 2)),8,16/16,8,16,8/8,16,8,32/0,32,128,64"
        for effort in 1 3 5; do
            gives 0 down 2048 hint --effort "$effort" <<<"$board"
        done
    done
}

@test "it follows the chance of a 4, and never sees the seed" {
    board=2,4,8,0/0,16,2,0/0,0,4,0/0,0,0,0
    values=$(2048 hint --all <<<"$board")
    gives 0 "$values" 2048 hint --all <<<"$board seed=1"
    gives 0 "$values" 2048 hint --all --seed 2 <<<"$board"
    [[ $(2048 hint --all <<<"$board four=90") != "$values" ]]
}

@test "as JSON it is the board with its move" {
    holds "$(2048 hint -t json <<<2,0/4,0)" '{"board":*"legal":*,"move":"right"}'
    run -4 2048 hint -t json <<<"$DEAD"
    holds "$output" '"move":null}'
}

@test "every effort gives a legal move on the smallest and the largest board" {
    for effort in 0 4 9; do
        gives 0 right 2048 hint --effort "$effort" <<<'2,0 size=1x2'
    done
    2048 new -s 1 --size 32 --tiles 500 -o game
    gives 0 1 2048 move -t '{moves}' "$(2048 hint game)" game
}
