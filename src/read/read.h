/* Reads the boards of an input, in every form. reader.c explains the method, and parts.h has what
 * only this folder uses. */
#ifndef READ_READ_H
#define READ_READ_H

#include "game/game.h"
#include "read/score.h"

/* The forms that cannot be told from the text. */
typedef enum { FROM_DETECTED, FROM_HEX, FROM_BITBOARD, FROM_EXPONENTS } From;

/* What becomes of a score in the text around a board. */
typedef enum {
    SCORES_NEEDED,   /* It is read, and a doubt about it is an error. */
    SCORES_OPTIONAL, /* It is read, and the frame tells of any doubt. */
    SCORES_IGNORED,  /* It is not looked for, so no board waits for one. */
} ScoreUse;

typedef struct {
    const char *template; /* of --from, or NULL */
    const Keys *keys;     /* for its {move} */
    Size size;            /* of --size, if that was given */
    From from;            /* what --from names */
    ScoreUse scores;
    bool wants_moves; /* Text may state a move, so each board waits for the text below it. */
    bool needs_moves; /* Any word in the place of a template's {move} must be a move. */
    bool can_wait; /* No program is waiting for an answer, so any board may wait for that text. */
    /* For what a student's program printed: only boards of `size` are read, any integer is a tile,
     * fields are ignored, and a fault is only text. */
    bool is_lenient;
} ReadOptions;

/* A board as someone wrote it, with its place and what was said of it. */
typedef struct {
    int64_t line;       /* where it starts */
    int64_t end;        /* an offset in the input, on its last line */
    int64_t number;     /* among the boards of its input, from 1 */
    bool is_json;       /* so others may share its line, and a message gives its number too */
    bool is_inner;      /* it lies inside a larger JSON value */
    const char *format; /* the one that would write it the same way, or NULL */
    Fields fields;      /* those that were given */
    ScoreFinding
        text_score;    /* What the text says of the score. One that is found is a field too. */
    Direction move;    /* stated beside or below it, or NO_DIRECTION */
    Direction heading; /* stated above it, or NO_DIRECTION */
    Game game;         /* with the fields applied */
} Frame;

/* What a reader has come across so far. A line is the first of its kind, or 0 if there was none. */
typedef struct {
    int64_t boards;      /* how many it has given */
    int64_t text_line;   /* has a comment, text or a key that is no part of a board */
    int64_t border_line; /* has a border */
    int64_t lost_line;   /* has a damaged board, which a lenient reader passed over */
    bool has_json;
    bool has_no_board; /* it reached the end without one, and failed for that */
} ReadNotes;

typedef struct Reader Reader;

Reader *reader_open(Input *input, const ReadOptions *options);
void reader_close(Reader *reader);

/* Reads the next board; a template with no board gives only `line` and `move`. Unless the reader
 * is lenient, an input with none is a failure. After a failure it must not be called again. */
Next reader_next(Reader *reader, Frame *frame, Error *error);

const ReadNotes *reader_notes(const Reader *reader);

/* frame.c */

/* Makes the frame empty, but for its number. */
void frame_begin(Frame *frame, int64_t line, const char *format);

/* Copies only the cells in use, so it is much cheaper than assignment. */
void frame_copy(Frame *copy, const Frame *frame);

/* Makes the error one about this frame, at this line. */
Next frame_refuse(const Frame *frame, int64_t line, Error *error);

/* Checks the board's shape against the size that is wanted, and applies the fields. If none is
 * wanted, the board must be a square or one flat row, unless its form allows `any_shape`. */
bool frame_finish(Frame *frame, bool any_shape, const ReadOptions *options, Error *error);

/* The size that the fields or the options ask for, if any. False if they disagree. */
bool size_wanted(const Fields *fields, const ReadOptions *options, Size *size, Error *error);

/* Refuses a size that is beyond the limits. */
bool size_check(Size size, Error *error);

/* compact.c: the line form, 2,0/0,4, which a log has too. */

/* Whether the text is meant to start with one, though it may have faults. */
bool line_form_begins(Span text, const ReadOptions *options);

/* Takes its cells, but no fields, into a frame that has been begun. */
bool line_form_take(Span *text, const ReadOptions *options, Frame *frame, Error *error);

/* layout.c: the template of --from. */

/* The reader, and the two calls below, want a template that has passed this. */
bool layout_check(const char *template, Error *error);

/* The template may be NULL, and then has neither. */
bool layout_has_board(const char *template);
bool layout_has_move(const char *template);

/* lines.c */

/* The output as the reader sees it: with no colours, and with ASCII for its lines and spaces. */
Text lines_make_plain(Span output);

#endif
