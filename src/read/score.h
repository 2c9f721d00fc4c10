/* Finds the score among the numbers around a board, with the tiles as evidence. */
#ifndef READ_SCORE_H
#define READ_SCORE_H

#include "base/error.h"
#include "base/span.h"
#include "game/board.h"
#include "read/caption.h"

#include <stdbool.h>
#include <stdint.h>

/* What a board's tiles say of its score. A number fits if it is a multiple of 4 in the range. */
typedef struct {
    uint64_t least, most;
    uint64_t tile_sum; /* No count of moves, largest tile or side is likely to be over this. */
    Size size;
} ScoreRange;

ScoreRange score_range(const Board *board);

typedef enum {
    SCORE_ABSENT,
    SCORE_FOUND,
    /* The rest are doubts, which only the user can settle. */
    SCORE_DOES_NOT_FIT, /* It stands where a score would, but the tiles do not bear it out. */
    SCORE_MAY_BE_OTHER, /* It fits, but so might a count of moves or a goal. */
    SCORE_HAS_RIVAL,    /* It fits, and so does another. */
} ScoreVerdict;

typedef struct {
    ScoreVerdict verdict;
    Figure figure; /* The score, or the likeliest number. It is not set if there is none. */
    int64_t rival; /* The other number that fits, for SCORE_HAS_RIVAL. */
} ScoreFinding;

static inline bool score_is_in_doubt(const ScoreFinding *finding)
{
    return finding->verdict > SCORE_FOUND;
}

/* Makes the error for a doubt about this board's score. Returns false. */
bool score_refuse(const ScoreFinding *finding, const Board *board, Error *error);

/* What the earlier boards of an input have shown of a label. */
typedef enum {
    TRUST_UNTRIED,
    TRUST_REFUTED,   /* Its number did not fit, so it is not the score. */
    TRUST_PLAUSIBLE, /* Its number was 0, when that fitted. */
    TRUST_PROVEN,    /* Its number was a score above 0. */
} Trust;

typedef struct {
    uint32_t name;
    /* The label came above the first board, so each of its numbers is for the board below. */
    bool is_above;
    Trust trust;
} KnownLabel;

/* A zeroed one is ready for the first board of an input. */
typedef struct {
    int count;
    KnownLabel labels[FIGURES_MAX];
} ScoreFinder;

/* The text around one board. A caption that has not been read is NULL. */
typedef struct {
    const Caption *above, *beside, *below;
    bool is_first; /* No board came before it. */
    bool is_only;  /* No board comes before it or after it. */
    /* The input states the size, as a save of GNOME 2048 does, which has the score alone below the
     * rows. */
    bool is_size_stated;
} Surroundings;

/* Whether the text above or beside the board has a plain "Score: N", which nothing can outweigh. */
bool score_is_plain(const ScoreFinder *finder, const Surroundings *around);

/* Finds one board's score. Call this for each board in turn, as the finder learns from each. */
ScoreFinding score_find(ScoreFinder *finder, const Surroundings *around, ScoreRange range);

/* Finds the score in all that a program printed, when the right score is known. The right score is
 * then the only number that fits, and the last number labelled as a score is the program's
 * answer. */
ScoreFinding score_find_answer(Span output, int64_t right_score);

#endif
