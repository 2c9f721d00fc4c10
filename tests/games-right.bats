# grade --task game: right games pass, whatever their habits.
load helper

export GAME_SEED=1

@test "right games pass, however they read, draw, talk and end" {
    while read -r traits; do
        marked pass,8,8, "$traits"
    done <"$SAMPLES/right-games"
}

@test "a move that follows Enter is not taken for the work of the key before" {
    GAME_SEED=237 marked pass,8,8, edits
}

@test "Python with msvcrt, and Java with a Scanner" {
    long
    needs python3
    needs javac
    run -0 2048 grade --task game -j 2 --until 150 "$SAMPLES"/games/*
    holds "$output" '2 of 2 passed'
}
