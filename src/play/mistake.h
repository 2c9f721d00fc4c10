/* The mistakes that another program can make in a move, each with a name and a sentence for its
 * author. */
#ifndef PLAY_MISTAKE_H
#define PLAY_MISTAKE_H

typedef enum {
    MISTAKE_NONE,
    MISTAKE_NO_MOVE,
    MISTAKE_WRONG_DIRECTION,
    MISTAKE_DOUBLE_MERGE,
    MISTAKE_WRONG_PAIR,
    MISTAKE_ONE_MERGE,
    MISTAKE_MISSED_MERGE,
    MISTAKE_GAP,
    MISTAKE_JUMPED_TILE,
    MISTAKE_REORDERED,
    MISTAKE_TILE_LOST,
    MISTAKE_TILE_GAINED,
    MISTAKE_SPAWN_WITHOUT_MOVE,
    MISTAKE_NO_SPAWN,
    MISTAKE_BAD_SPAWN,
    MISTAKE_WRONG_SCORE,
    MISTAKE_FALSE_WIN,
    MISTAKE_MISSED_WIN,
    MISTAKE_FALSE_LOSS,
    MISTAKE_MISSED_LOSS,
    MISTAKE_EARLY_END,
    MISTAKE_WRONG_EXIT,
    MISTAKE_UNCLASSIFIED,
    MISTAKE_COUNT,
} Mistake;

/* The part of a turn that a mistake is in. A stage is judged only if the stages before it are
 * right. */
typedef enum {
    STAGE_SLIDE,
    STAGE_TILE,
    STAGE_REPORT, /* What the program says of the turn: its score, status or exit status. */
} Stage;

Stage mistake_stage(Mistake mistake);
const char *mistake_name(Mistake mistake);

/* What went wrong, for a student. */
const char *mistake_sentence(Mistake mistake);

/* The mistake with the highest count, or MISTAKE_NONE if all are 0. */
Mistake mistake_most_frequent(const int counts[MISTAKE_COUNT]);

#endif
