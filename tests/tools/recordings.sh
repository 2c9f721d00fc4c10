#!/bin/sh
# usage: recordings.sh LOG
# Writes the 4x4 games of LOG again as other programs record them: LOG.tiles is a log with
# placements, LOG.vrs is for 2048verse, LOG.tcg is TCG episodes, and LOG.boards is a series.
set -eu
2048 replay --exit-zero --trace --to '{board} {cells} {move} {tile} {points}' "$1" | LC_ALL=C awk -v name="$1" '
    function digit(value) {
        return sprintf("%c", value < 10 ? 48 + value : value < 36 ? 87 + value : value < 62 ? 29 + value : \
            value < 126 ? 130 + value : value == 126 ? 164 : 190)
    }
    # Adds a tile to the 2048verse game, with some time, and to the episode.
    function place(direction, tile, cell) {
        printf "0%s%s", digit(int(cell / 4) + NR % 16 * 8),
            digit(direction + 2 * (tile - 2) + 16 * (cell % 4)) >(name ".vrs")
        printf "%X%d", cell, tile / 2 >(name ".tcg")
    }
    { print $1 >(name ".boards") }
    NF == 17 {
        print "start", $1 >(name ".tiles")
        printf "%s4x4-1_", (NR > 1 ? "\n" : "") >(name ".vrs")
        printf "%sa:b@1|", (NR > 1 ? "|b@2\n" : "") >(name ".tcg")
        for (cell = 0; cell < 16; cell++)
            if ($(cell + 2) != 0)
                place(0, $(cell + 2), cell)
    }
    NF == 20 {
        initial = toupper(substr($18, 1, 1))
        print initial, $19 >(name ".tiles")
        printf "#%s%s", initial, ($20 > 0 ? "[" $20 "]" : "") >(name ".tcg")
        place(index("UDLR", initial) - 1, substr($19, 1, 1), 4 * substr($19, 4, 1) + substr($19, 6, 1) - 5)
    }
    END { print "" >(name ".vrs"); print "|b@2" >(name ".tcg") }'
