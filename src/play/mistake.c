#include "play/mistake.h"

static const struct {
    char name[20], sentence[80];
} table[MISTAKE_COUNT] = {
    [MISTAKE_NO_MOVE] = {"no-move", "The board comes back as it was, whatever is on it."},
    [MISTAKE_WRONG_DIRECTION] = {"wrong-direction",
                                 "The tiles slide well, but in another direction."},
    [MISTAKE_DOUBLE_MERGE] = {"double-merge",
                              "A tile made by a merge merged again in the same move."},
    [MISTAKE_WRONG_PAIR] = {"wrong-pair",
                            "Of three equal tiles, the two nearest the wall must merge."},
    [MISTAKE_ONE_MERGE] = {"one-merge", "A line with two pairs had only one of them merged."},
    [MISTAKE_MISSED_MERGE] = {"missed-merge",
                              "Two equal tiles with no tile between them did not merge."},
    [MISTAKE_GAP] = {"gap", "A tile stopped short, with an empty cell ahead of it."},
    [MISTAKE_JUMPED_TILE] = {"jumped-tile", "Two tiles merged although another lay between them."},
    [MISTAKE_REORDERED] = {"reordered", "Tiles changed places; a slide keeps their order."},
    [MISTAKE_TILE_LOST] = {"tile-lost", "The tiles add up to too little; a slide keeps their sum."},
    [MISTAKE_TILE_GAINED] = {"tile-gained",
                             "The tiles add up to too much; a slide keeps their sum."},
    [MISTAKE_SPAWN_WITHOUT_MOVE] = {"spawn-without-move",
                                    "A new tile appeared although nothing slid."},
    [MISTAKE_NO_SPAWN] = {"no-spawn", "The board changed, but no new tile appeared."},
    [MISTAKE_BAD_SPAWN] = {"bad-spawn", "The new tile must be one 2 or 4, on an empty cell."},
    [MISTAKE_WRONG_SCORE] = {"wrong-score",
                             "A move scores the sum of the tiles that its merges make."},
    [MISTAKE_FALSE_WIN] = {"false-win", "A win was announced, but there is no 2048 on the board."},
    [MISTAKE_MISSED_WIN] = {"missed-win", "The board has a 2048, but no win was announced."},
    [MISTAKE_FALSE_LOSS] = {"false-loss", "A loss was announced, but a move is left."},
    [MISTAKE_MISSED_LOSS] = {"missed-loss", "No move is left, but no loss was announced."},
    [MISTAKE_WRONG_EXIT] = {"wrong-exit",
                            "The exit status must be 0 changed, 1 no change, 3 won or 4 lost."},
    [MISTAKE_UNCLASSIFIED] = {"unclassified", "The board is wrong, in no way that has a name."},
};

const char *mistake_name(Mistake mistake)
{
    return table[mistake].name;
}

const char *mistake_sentence(Mistake mistake)
{
    return table[mistake].sentence;
}

Mistake mistake_most_frequent(const int counts[MISTAKE_COUNT])
{
    Mistake most = MISTAKE_NONE;
    for (Mistake mistake = MISTAKE_NONE + 1; mistake < MISTAKE_COUNT; mistake++)
        if (counts[mistake] > (most == MISTAKE_NONE ? 0 : counts[most]))
            most = mistake;
    return most;
}
