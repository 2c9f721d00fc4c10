/* A frame is a board as someone wrote it, with its place in the input and what was said of it.
 * Every form of a board is put together in one, which checks its shape. */
#ifndef READ_FRAME_H
#define READ_FRAME_H

#include "base/error.h"
#include "game/board.h"
#include "game/fields.h"
#include "game/game.h"
#include "read/options.h"
#include "read/score.h"
#include "read/words.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t line;   /* The line that the board starts on. */
    int64_t end;    /* An offset in the input, on the board's last line. */
    int64_t number; /* Which board of its input this is, counted from 1. */
    /* The board is in JSON. Others may share its line, so a message gives its number too. */
    bool is_json;
    bool is_inner;      /* The board lies inside a larger JSON value. */
    const char *format; /* The format that would write the board the same way, or NULL. */
    Fields fields;      /* The fields that were given with the board. */
    /* What the text says of the score. A score that is found there is put in `fields` too. */
    ScoreFinding text_score;
    Direction move;      /* The move stated beside or below the board, or NO_DIRECTION. */
    Direction heading;   /* The move stated above the board, or NO_DIRECTION. */
    Direction last_move; /* The move that is stated to have made the board, or NO_DIRECTION. */
    /* `move` comes from a column or key of that name. So it is played on this board, and no text
     * stands in for it. */
    bool is_move_named;
    bool begins_game; /* The input says that the board is not of the same game as the one before. */
    Game game;        /* The board, with the fields applied. */
} Frame;

/* Makes the frame empty, but for its number. */
void frame_begin(Frame *frame, int64_t line, const char *format);

/* Copies only the cells in use, so it is much cheaper than assignment. */
void frame_copy(Frame *copy, const Frame *frame);

/* Makes the error one about this frame, at this line. */
Next frame_refuse(const Frame *frame, int64_t line, Error *error);

/* Checks the board's shape against the size that is wanted, and applies the fields. If no size is
 * wanted, the board must be a square or one flat row, unless `any_shape` is set. */
bool frame_finish(Frame *frame, bool any_shape, const ReadOptions *options, Error *error);

/* The size that the fields or the options ask for, if any. False if they disagree. */
bool size_wanted(const Fields *fields, const ReadOptions *options, Size *size, Error *error);

/* Refuses a size that is beyond the limits. */
bool size_check(Size size, Error *error);

/* How many cells a flat board has. */
static inline int cells_wanted(const ReadOptions *options)
{
    const Size size = size_or_usual(options->size);
    return size.rows * size.columns;
}

/* Where the cells of the frame's next row go. */
static inline Tile *frame_row(Frame *frame)
{
    return frame->game.board.cells + board_cell_count(&frame->game.board);
}

/* Fails unless the next row, which has `count` cells so far, has room for another. */
bool frame_check_room(const Frame *frame, int count, Error *error);

/* Makes the next row a part of the board. Fails if it is not as long as the others. */
bool frame_add_row(Frame *frame, int count, Error *error);

/* Runs cells_to_tiles on the whole board. */
static inline bool frame_check_tiles(Frame *frame, const ReadOptions *options, Error *error)
{
    Board *board = &frame->game.board;
    const int count = board_cell_count(board);
    if (cells_to_tiles(board->cells, count, options, error) == count)
        return true;
    cells_offer_exponents(board->cells, count, options, error);
    return false;
}

/* Says why rows of this size are no board of the wanted size, or no square. Returns false. */
bool size_refuse(Size found, Size wanted, Error *error);

/* The size of a square with this many cells, if there is one within the limit. */
Size square_of(int cells);

/* The cure for a line of this many words, which holds a board among other things. */
Phrase template_cure(int words, const ReadOptions *options);

/* The cure for a layout that is not detected. No template is offered, since it would be a guess. */
#define TEMPLATE_CURE "describe the layout with --from, as '2048 help templates' explains"

/* The cure for a line beside a board that was taken for one of its rows. */
#define NO_ROW_CURE "if the line is not a row, put # before it, or " TEMPLATE_CURE

#endif
