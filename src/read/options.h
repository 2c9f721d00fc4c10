/* What a reader is told before it starts, and what it notes along the way. */
#ifndef READ_OPTIONS_H
#define READ_OPTIONS_H

#include "game/board.h"
#include "game/keys.h"

#include <stdbool.h>
#include <stdint.h>

/* The forms that cannot be told from the text. */
typedef enum { FROM_DETECTED, FROM_HEX, FROM_BITBOARD, FROM_EXPONENTS } From;

/* What becomes of a score in the text around a board. */
typedef enum {
    SCORES_NEEDED,   /* It is read, and a doubt about it is an error. */
    SCORES_OPTIONAL, /* It is read, and the frame tells of any doubt. */
    SCORES_IGNORED,  /* It is not looked for, so no board waits for one. */
} ScoreUse;

/* The rules that are given up to read what a student's program printed, where any text may lie
 * around a board that may itself be wrong. This is the whole list of what differs then. A zeroed
 * one is strict, and LENIENT gives up them all. */
typedef struct {
    bool takes_any_integer;  /* A cell need not be a tile. */
    bool ignores_fields;     /* Words such as seed=7 are only text. */
    bool passes_over_faults; /* A damaged board is only text, and an input need have no board. */
    bool ignores_margins;    /* Blank fields and indents only line the cells up. */
    bool sifts_rows;         /* sieve.c picks boards of `size` from the rows, in place of cut.c. */
} Leniency;
#define LENIENT ((Leniency){true, true, true, true, true})

typedef struct {
    const char *template; /* of --from, or NULL */
    const Keys *keys;     /* for its {move} */
    Size size;            /* of --size, if that was given */
    From from;            /* what --from names */
    ScoreUse scores;
    bool wants_moves; /* Text may state a move, so each board waits for the text below it. */
    bool needs_moves; /* Any word in the place of a template's {move} must be a move. */
    bool can_wait; /* No program is waiting for an answer, so any board may wait for that text. */
    Leniency leniency;
} ReadOptions;

/* What a reader has come across so far. A line is the first of its kind, or 0 if there was none. */
typedef struct {
    int64_t boards;      /* how many it has given */
    int64_t text_line;   /* has a comment, text or a key that is no part of a board */
    int64_t border_line; /* has a border */
    int64_t lost_line;   /* has a damaged board, which a lenient reader passed over */
    bool has_json;
    bool has_no_board; /* it reached the end without one, and failed for that */
} ReadNotes;

#endif
