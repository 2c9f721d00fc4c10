# A faulty solution to handout.md: its new tile ignores the seed.
function slide(way, is_real,    line, far, at, places, count, open, tile, moved) {
    for (line = 0; line < 4; line++) {
        for (far = 0; far < 4; far++) {
            at = way ~ /right|down/ ? 3 - far : far
            places[far] = way ~ /left|right/ ? 4 * line + at : 4 * at + line
            after[places[far]] = 0
        }
        for (far = count = open = 0; far < 4; far++) {
            if (!(tile = cells[places[far]]))
                continue
            after[places[count - (tile == open)]] += tile
            score += is_real && tile == open ? 2 * tile : 0
            count += tile != open
            open = tile == open ? 0 : tile
        }
    }
    for (at = 0; at < 16; at++) {
        moved += after[at] != cells[at]
        if (is_real)
            cells[at] = after[at]
    }
    return moved
}

BEGIN {
    while ((getline < ARGV[ARGC - 1]) > 0 && $1 != "#")
        for (field = 1; field <= NF; field++)
            cells[size++] = $field + 0
    score = substr($2, length("score=") + 1) + 0
    for (word = 2; word < ARGC - 3; word++) {
        if (!slide(ARGV[word], 1))
            continue
        for (cell = 0; cells[cell]; cell++)
            continue
        cells[cell] = 2
        changed = 1
    }
    for (cell = 0; cell < 16; cell++) {
        printf "%d%s", cells[cell], cell % 4 < 3 ? " " : "\n"
        won += cells[cell] >= 2048
    }
    print "# score=" score
    exit changed && won ? 3 : slide("left") + slide("up") + slide("right") + slide("down") ? !changed : 4
}
