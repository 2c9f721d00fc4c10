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

/* The rules that are relaxed to read what a student's program printed, where any text may lie
 * around a board that may itself be wrong. Nothing else differs for such output. A zeroed Leniency
 * is strict, and LENIENT relaxes every rule. */
typedef struct {
    bool takes_any_integer;  /* A cell need not be a tile. */
    bool ignores_fields;     /* Words such as seed=7 are only text. */
    bool passes_over_faults; /* A damaged board is only text, and an input need have no board. */
    bool ignores_margins;    /* Blank fields and indents only line the cells up. */
    bool sifts_rows;         /* sieve.c picks boards of `size` from the rows, in place of cut.c. */
} Leniency;
#define LENIENT ((Leniency){true, true, true, true, true})

typedef struct {
    const char *template; /* The template of --from, or NULL. */
    const Keys *keys;     /* The keys that stand for moves. */
    Size size;            /* The size of --size, or 0 by 0 if none was given. */
    From from;            /* The form that --from names. */
    ScoreUse scores;
    bool wants_moves; /* Text may state a move, so each board waits for the text below it. */
    bool needs_moves; /* Stated moves will be played, so a word in a move's place must be one. */
    bool only_hints_at_moves; /* A stated move only breaks a tie, so its keys need not be known. */
    bool can_wait; /* No program awaits an answer, so any board may wait for the text below it. */
    Leniency leniency;
} ReadOptions;

/* What a reader has come across so far. Each line number is 0 until there is such a line. */
typedef struct {
    int64_t boards;      /* How many boards it has given. */
    int64_t text_line;   /* The first line with a comment, text or key that no board holds. */
    int64_t border_line; /* The first line with a border. */
    int64_t lost_line;   /* The first line of a damaged board that was leniently passed over. */
    bool has_json;
    bool has_no_board; /* The reader failed because the input has no board. */
} ReadNotes;

#endif
