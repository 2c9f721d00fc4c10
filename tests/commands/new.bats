load ../helper

@test "a seed gives its board" {
    gives 0 '2 0 0 0\n0 0 2 0\n0 0 0 0\n0 0 0 0\n# score=0 moves=0 seed=7 status=playing' 2048 new --seed 7
}

@test "with no seed, a fresh one below 2^32 is drawn and written" {
    first=$(2048 new --to line)
    seed=$(2048 show --to '{seed}' <<<"$first")
    ((seed < 2 ** 32))
    gives 0 "$first" 2048 new --seed "$seed" --to line
    [[ $(2048 new --to '{seed}') != "$seed" ]]
}

@test "rules that are not the usual ones are written into the state" {
    gives 0 '4,4,4/4,4,4 score=0 moves=0 seed=1 size=2x3 target=none four=100 spawn=always status=playing' \
        2048 new -s 1 --size 2x3 --tiles 6 --four 100 --target none --spawn always -t line
}

@test "sizes go from 1x2 to 32x32" {
    gives 0 '1 2 0' 2048 new --size 1x2 -t '{rows} {cols} {empty}'
    gives 0 '32 32 1022' 2048 new --size 32 -t '{rows} {cols} {empty}'
    for size in 0x4 1 2x1 33 4x33 4x x4 -4; do
        refuses "--size: '$size'*32" 2048 new --size "$size"
    done
}

@test "--count counts seeds up, and they wrap" {
    gives 0 '18446744073709551615\n0\n1' 2048 new -s 18446744073709551615 -n 3 -t '{seed}'
}

@test "the tiles must fit" {
    gives 0 0,0 2048 new --size 1x2 --tiles 0 -t '{board}'
    refuses "'5' is more than the 4 cells" 2048 new --size 2 --tiles 5
}
