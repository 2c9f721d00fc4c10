/* A frame is a board as someone wrote it: the tiles, any fields, a stated move, its place. Every
 * reader of a form builds one in the same steps: begin it, add cells and end rows, then finish it.
 */
#ifndef READ_FRAME_H
#define READ_FRAME_H

#include "game/fields.h"
#include "game/keys.h"

/* The forms that cannot be told from the text. */
typedef enum { FROM_DETECTED, FROM_HEX, FROM_BITBOARD, FROM_EXPONENTS } From;

typedef struct {
    Size size;
    From from;
    bool wants_moves; /* that text states, so a board must wait until the next has been read */
    bool takes_moves_alone; /* so advice may show a template with no board */
    const char *template;   /* of --from, or NULL */
    const Keys *keys;       /* for its {move} */
    void (*warn)(void *context, const Error *warning); /* may be NULL */
    void *context;
} ReadOptions;

/* How many cells a flat board has. */
static inline int cells_wanted(const ReadOptions *options)
{
    const Size size = size_or_usual(options->size);
    return size.rows * size.columns;
}

typedef struct {
    int64_t line;   /* where it starts */
    int64_t number; /* among the boards of its input, from 1 */
    bool is_json;  /* so its line may not tell it from the others, and a message gives its number */
    bool is_inner; /* it was found by searching a larger JSON value */
    int64_t end;   /* the input's offset at its last cell, or before that on the same line */
    const char *format; /* the one that would write it the same way, or NULL */
    Fields fields;
    Direction move;                    /* that is stated with it, or NO_DIRECTION */
    unsigned said_before, said_beside; /* a bit for each direction word in the text there */
    int cell_count;                    /* so far, while it is being built */
    bool any_shape;                    /* its form shows where it ends, so it need not be square */
    /* A flaw is a number that is no tile, or a bad field. It does not stop the building, because
     * the grader wants to see such a board. */
    bool is_flawed;
    Error flaw;
    Game game; /* has the fields applied once the frame is finished */
} Frame;

void frame_begin(Frame *frame, int64_t line, const char *format);

/* Copies a finished frame. */
void frame_copy(Frame *copy, const Frame *frame);

/* Makes the error one about this frame. */
Next frame_refuse(const Frame *frame, int64_t line, Error *error);

static inline bool frame_add_cell(Frame *frame, Tile value, Error *error)
{
    if (frame->cell_count == BOARD_MAX_CELLS)
        return error_set(error, "the board is over the limit of 32 rows of 32");
    frame->game.board.cells[frame->cell_count++] = value;
    return true;
}

bool frame_end_row(Frame *frame, Error *error);

/* Keeps the flaw, which is on this line, unless there is an earlier one. */
void frame_add_flaw(Frame *frame, const Error *flaw, int64_t line);

/* Notes a flaw unless the last `count` cells are tiles, or exponents that it turns into tiles. */
void frame_check_tiles(Frame *frame, int count, const ReadOptions *options, int64_t line);

/* Checks the shape against the wanted size, and folds a flat board into rows. */
bool frame_fit(Frame *frame, const ReadOptions *options, Error *error);

/* Refuses a flaw, fits the board, and applies the fields. */
Next frame_finish(Frame *frame, const ReadOptions *options, Error *error);

/* The size that the fields or the options ask for, if any. False if they disagree. */
bool size_wanted(const Fields *fields, const ReadOptions *options, Size *size, Error *error);

/* Refuses a size that is beyond the limits. */
bool size_check(Size size, Error *error);

/* Says why rows of this size are no board of the wanted size, or no square. Returns false. */
bool size_refuse(Size found, Size wanted, Error *error);

#endif
