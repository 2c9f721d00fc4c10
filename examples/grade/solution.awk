# A right answer to the task that `2048 grade` sets unless told otherwise: read four rows and a
# direction, 0 to 3 for left, up, right and down, and print the rows after the slide.
NR <= 4 { for (i = 1; i <= 4; i++) tile[NR, i] = $i }
NR == 5 { direction = $1 }

# The cell of a line that is this far from the wall.
function cell(line, distance) {
    if (direction >= 2) distance = 5 - distance
    return direction % 2 ? distance SUBSEP line : line SUBSEP distance
}

END {
    for (line = 1; line <= 4; line++) {
        filled = open = 0
        for (distance = 1; distance <= 4; distance++) {
            value = tile[cell(line, distance)]
            if (value == 0) continue
            if (value == open) { slid[cell(line, filled)] *= 2; open = 0 }
            else slid[cell(line, ++filled)] = open = value
        }
    }
    for (row = 1; row <= 4; row++) print slid[row, 1] + 0, slid[row, 2] + 0, slid[row, 3] + 0, slid[row, 4] + 0
}
