load ../helper

@test "a slide keeps the tile sum, and agrees with the textbook's" {
    "$BUILD/unit" slide
}

@test "the four directions agree under rotation" {
    "$BUILD/unit" rotation
}

@test "every format round-trips" {
    "$BUILD/unit" round-trips
}

@test "a game is the same if it is saved and read after every move" {
    "$BUILD/unit" one-call-is-many
}

@test "the packed slide is the plain one, for every row" {
    "$BUILD/unit" packed-slide
}

@test "both fast paths play as the general engine does, and hand over before 65536" {
    "$BUILD/unit" runs
}

@test "the packed search for a step's direction finds what the plain one does" {
    "$BUILD/unit" infer
}

@test "the packed evaluation is the plain one" {
    "$BUILD/unit" evaluation
}

@test "the search ranks the legal moves, whatever it searched before" {
    "$BUILD/unit" search
}

@test "the packed search and the general one give the values of a search with no cache" {
    "$BUILD/unit" walks
}

@test "the cache saves both searches over two thirds of their work" {
    "$BUILD/unit" cache
}

@test "each effort does several times the work of the one below" {
    long
    "$BUILD/unit" efforts
}

@test "the risk of a move is that of a plain search, on several sizes and under any rules" {
    "$BUILD/unit" risk
}

@test "JSON and CSV state the move to play under its own name" {
    "$BUILD/unit" named-moves
}

@test "JSON on a line over 1 MiB gives the same boards wherever the line is cut" {
    "$BUILD/unit" cuts
}

@test "the screen shows what a terminal would, however its bytes are cut, in bounded memory" {
    "$BUILD/unit" screen
}

@test "a board is learned from play and read, however it is drawn" {
    "$BUILD/unit" lattices
}

@test "the grader's play meets every pattern in every direction, and full boards with one merge" {
    long
    "$BUILD/unit" steering
}

@test "mutated boards read the same in any pieces, and survive a write" {
    "$BUILD/unit" boards "$SAMPLES"/boards/* "$SAMPLES"/series/*
}

@test "mutated logs and series replay the same in any pieces and on any path, and survive a recording" {
    "$BUILD/unit" logs "$SAMPLES"/logs/* "$SAMPLES"/series/*
}
