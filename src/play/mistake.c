#include "play/mistake.h"

static const struct {
    char name[20];
    Stage stage;
    char sentence[80];
} table[MISTAKE_COUNT] = {
    [MISTAKE_NO_MOVE] = {"no-move", STAGE_SLIDE,
                         "The board comes back as it was, whatever is on it."},
    [MISTAKE_WRONG_DIRECTION] = {"wrong-direction", STAGE_SLIDE,
                                 "The tiles slide well, but in another direction."},
    [MISTAKE_DOUBLE_MERGE] = {"double-merge", STAGE_SLIDE,
                              "A tile made by a merge merged again in the same move."},
    [MISTAKE_WRONG_PAIR] = {"wrong-pair", STAGE_SLIDE,
                            "Of three equal tiles, the two nearest the wall must merge."},
    [MISTAKE_ONE_MERGE] = {"one-merge", STAGE_SLIDE,
                           "A row or column with two pairs had only one of them merged."},
    [MISTAKE_MISSED_MERGE] = {"missed-merge", STAGE_SLIDE,
                              "Two equal tiles with no tile between them did not merge."},
    [MISTAKE_GAP] = {"gap", STAGE_SLIDE, "A tile stopped short, with an empty cell ahead of it."},
    [MISTAKE_JUMPED_TILE] = {"jumped-tile", STAGE_SLIDE,
                             "Two tiles merged although another lay between them."},
    [MISTAKE_REORDERED] = {"reordered", STAGE_SLIDE,
                           "Tiles changed places; a slide keeps their order."},
    [MISTAKE_TILE_LOST] = {"tile-lost", STAGE_SLIDE,
                           "The tiles add up to too little; a slide keeps their sum."},
    [MISTAKE_TILE_GAINED] = {"tile-gained", STAGE_SLIDE,
                             "The tiles add up to too much; a slide keeps their sum."},
    [MISTAKE_SPAWN_WITHOUT_MOVE] = {"spawn-without-move", STAGE_TILE,
                                    "A new tile appeared although nothing slid."},
    [MISTAKE_NO_SPAWN] = {"no-spawn", STAGE_TILE,
                          "The move should have added a tile, and did not."},
    [MISTAKE_BAD_SPAWN] = {"bad-spawn", STAGE_TILE,
                           "The new tile must be one 2 or 4, on an empty cell."},
    [MISTAKE_WRONG_SCORE] = {"wrong-score", STAGE_REPORT,
                             "A move scores the sum of the tiles that its merges make."},
    [MISTAKE_FALSE_WIN] = {"false-win", STAGE_REPORT,
                           "The game was taken for won without the winning tile."},
    [MISTAKE_MISSED_WIN] = {"missed-win", STAGE_REPORT,
                            "The board has the winning tile, but no win was announced."},
    [MISTAKE_FALSE_LOSS] = {"false-loss", STAGE_REPORT,
                            "The game was over, or was said to be, though a move is left."},
    [MISTAKE_MISSED_LOSS] = {"missed-loss", STAGE_REPORT,
                             "No move is left, but no loss was announced."},
    [MISTAKE_EARLY_END] = {"early-end", STAGE_REPORT, "The game ended while a move was left."},
    [MISTAKE_WRONG_EXIT] = {"wrong-exit", STAGE_REPORT,
                            "Exit with 0 for a change, 1 for none, 3 for a win, 4 for a loss."},
    [MISTAKE_UNCLASSIFIED] = {"unclassified", STAGE_SLIDE,
                              "The board is wrong, but not by a usual mistake."},
};

Stage mistake_stage(Mistake mistake)
{
    return table[mistake].stage;
}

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
