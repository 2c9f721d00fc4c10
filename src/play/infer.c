#include "play/infer.h"

#include <limits.h>

Finding verify_step(const Game *before, const Game *after, bool has_scores, Spawning spawning)
{
    const Claim claim = {&after->board, has_scores, after->score - before->score};
    if (board_equal(&before->board, &after->board))
        return (Finding){has_scores && claim.points != 0 ? MISTAKE_WRONG_SCORE : MISTAKE_NONE,
                         LEFT};
    const Tile gain = board_sum(&after->board) - board_sum(&before->board);
    Finding closest = {MISTAKE_UNCLASSIFIED, LEFT};
    int least = INT_MAX;
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        Board slid;
        board_copy(&slid, &before->board);
        board_slide(&slid, direction);
        Mistake mistake = judge_move(&before->board, direction, &claim, spawning);
        if (mistake == MISTAKE_NONE)
            return (Finding){MISTAKE_NONE, direction};
        /* If a new tile explains the sum, it was not found because this is the wrong direction. */
        if (mistake == MISTAKE_TILE_GAINED && spawning != SPAWN_NEVER && (gain == 2 || gain == 4))
            mistake = MISTAKE_UNCLASSIFIED;
        /* A mistake with a name is likelier than one without, however many cells it spoils. */
        const int distance = mistake == MISTAKE_WRONG_SCORE
                                 ? 0
                                 : judge_distance(&slid, &after->board) +
                                       (mistake == MISTAKE_UNCLASSIFIED ? BOARD_MAX_CELLS : 0);
        if (distance < least) {
            closest = (Finding){mistake, direction};
            least = distance;
        }
    }
    return closest;
}
