#include "play/infer.h"

#include "base/error.h"

#include <limits.h>

unsigned infer_directions(const Board *before, const Claim *claim, Spawning spawning)
{
    unsigned fits = 0;
    if (!size_equal(board_size(before), board_size(claim->board)))
        return 0;
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        fits |= (unsigned)judge_accepts(before, direction, claim, spawning) << direction;
    return fits;
}

Inference infer_step(const Board *before, const Claim *claim, Spawning spawning)
{
    Inference inference = {infer_directions(before, claim, spawning), MISTAKE_NONE, NO_DIRECTION};
    if (inference.fits != 0)
        return inference;
    inference.mistake = MISTAKE_UNCLASSIFIED;
    if (!size_equal(board_size(before), board_size(claim->board)))
        return inference;
    const Tile gain = board_sum(claim->board) - board_sum(before);
    int least = INT_MAX;
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        const Mistake mistake = judge_move(before, direction, claim, spawning);
        /* If a new tile explains the sum, it was not found because this is the wrong direction. */
        const bool is_unexplained =
            mistake == MISTAKE_UNCLASSIFIED ||
            (mistake == MISTAKE_TILE_GAINED && spawning != SPAWN_NEVER && (gain == 2 || gain == 4));
        const int cost = mistake == MISTAKE_WRONG_SCORE
                             ? -1
                             : direction_mismatch_cost(before, direction, claim->board, spawning);
        if (!is_unexplained && cost < least) {
            inference = (Inference){0, mistake, direction};
            least = cost;
        }
    }
    return inference;
}

int infer_placements(const Board *before, Direction direction, const Board *after,
                     Placement *placements)
{
    Board slid;
    int count = 0;
    board_copy(&slid, before);
    board_slide(&slid, direction);
    for (int cell = 0; cell < board_cell_count(after); cell++)
        if (slid.cells[cell] == 0 && after->cells[cell] != 0)
            placements[count++] =
                (Placement){after->cells[cell], cell / after->columns, cell % after->columns};
    return count;
}

bool infer_is_seeded(const Game *before, Direction direction, const Board *after)
{
    Game game;
    Slide slide;
    Error unused;
    game_copy(&game, before);
    return turn_play(&(Turn){.direction = direction, .is_random = true}, &game, &slide, &unused) &&
           board_equal(&game.board, after);
}

unsigned infer_packed(Packed before, Packed after, const Claim *claim, Placement *tile)
{
    unsigned fits = 0;
    Packed additions[DIRECTION_COUNT];
    packed_prepare();
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        const Packed slid = packed_slide(before, direction), empty = packed_empty_cells(slid);
        /* The rank of a 2 or a 4 is one bit: the lowest of its cell, or the next. */
        const Packed added = additions[direction] = slid ^ after;
        fits |=
            (unsigned)((slid != before) & ((added & (added - 1)) == 0) & ((added & 3 * empty) != 0))
            << direction;
    }
    /* Slides that lead to one board score alike. */
    const Direction first = direction_first(fits);
    if (fits == 0 || (claim->has_points && claim->points != packed_points(before, first)))
        return 0;
    const int bit = tile_rank((Tile)additions[first]), cell = bit / 4;
    *tile = (Placement){2 << bit % 4, cell / BOARD_USUAL_SIDE, cell % BOARD_USUAL_SIDE};
    return fits;
}
