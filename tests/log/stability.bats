# What a release wrote must open in every later one. Add samples; never change one.
load ../helper

VERSION_1=$SAMPLES/version-1

@test "a seed gives the same whole game as it always has" {
    gives 4 '0\n1\n4294967296\n18446744073709551615\n2048' 2048 replay -t '{seed}' "$VERSION_1/seeds.log"
}

@test "the states of version 1 open whole, and so do its logs as game files" {
    for name in game rules separate; do
        for sample in "$VERSION_1/$name".*; do
            gives 0 "$(<"$VERSION_1/$name.state")" 2048 show -t state "$sample"
        done
    done
}

@test "the logs of version 1 replay to their states, and can be undone" {
    gives 3 "$(<"$VERSION_1/game.state")" 2048 replay "$VERSION_1/game.log"
    gives 0 "$(<"$VERSION_1/rules.state")" 2048 replay "$VERSION_1/rules.log"
    gives 0 "$SEVEN" 2048 undo -n 9999 -t line "$VERSION_1/game.log"
}

@test "play goes on in a log that 1.1 kept beside a state" {
    cat "$VERSION_1/separate.log" >game
    2048 move -i up right game
    gives 0 "$(2048 move up right "$VERSION_1/separate.state")" 2048 show -t state game
    2048 undo -i -n 2 game
    cmp game "$VERSION_1/separate.log"
}

@test "the manual's formula, in another language, gives the same tiles" {
    for seed in 0 7 123456789012345678; do
        cells=(0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0) sum=0
        for ((empty = 16; empty > 6; empty--)); do
            # The shell's numbers are signed, so each shift is masked.
            z=$((seed + (sum / 2 + 1) * 0x9E3779B97F4A7C15))
            z=$(((z ^ (z >> 30 & 2 ** 34 - 1)) * 0xBF58476D1CE4E5B9))
            z=$(((z ^ (z >> 27 & 2 ** 37 - 1)) * 0x94D049BB133111EB))
            z=$((z ^ (z >> 31 & 2 ** 33 - 1)))
            skip=$(((z >> 32 & 0xFFFFFFFF) * empty >> 32))
            for ((cell = 0; cells[cell] != 0 || skip-- > 0; cell++)); do :; done
            cells[cell]=$(((z & 0xFFFFFFFF) * 100 >> 32 < 30 ? 4 : 2))
            sum=$((sum + cells[cell]))
        done
        gives 0 "${cells[*]}" 2048 new --seed "$seed" --four 30 --tiles 10 -t '{cells}'
    done
}
