load ../helper

@test "a needless risk is listed with the safer move, and the status is 0" {
    2048 auto --new --seed 4 --effort 0 --to log -o game || true
    run -0 2048 review game
    holds "${lines[-1]}" 'move *: * had *% risk of losing, where * had * risk.'
    gives 0 "$output" 2048 review <(2048 replay game --trace --to box)
    ((${#lines[@]} < $(2048 review --all game | wc -l)))
    same "$(2048 review --all game | wc -l | xargs)" "$(2048 show -t '{moves}' game)"
}

@test "a risk is the chance of the tile that loses, and follows four" {
    write game 'start 0,8/16,4 seed=1\nleft'
    gives 0 '{"board":[[0,8],[16,4]],"moves":1,"move":"left","risk":0.9,"best":"left","best_risk":0.9}' 2048 review --all --ahead 1 -t json game
    holds "$(2048 review --all --ahead 1 --four 50 -t json game)" '"risk":0.5,'
}

@test "several files and games are named, and a move that changes nothing is not weighed" {
    write a 'start 0,8/16,4 seed=1\nright left\nstart 0,8/16,4 seed=2\nleft'
    run -0 2048 review --all --ahead 1 a a
    same "${#lines[@]} ${lines[0]%% had*} ${lines[1]%% had*}" '4 a: move 1: left a: game 2, move 1: left'
}

@test "a terminal is shown the board of the worst move" {
    2048 auto --new --seed 4 --effort 0 --to log -o game || true
    run -0 terminal 2048 review game
    holds "$output" 'The worst was move *was safer:*+--'
    run -0 terminal 2048 review <(echo 'start seed=7' && echo left)
    holds "$output" 'No move ran a needless risk'
}

@test "what cannot be reviewed is refused" {
    refuses 'from 1 to 8' 2048 review --ahead 9
    refuses 'sentences or json' 2048 review --to csv
    refuses 'stdin:2: ' 2048 review <<<$'start seed=7\nlefft'
}
