/* The table of the formats that a board can be written in. A new format is a function and a row. */
#ifndef WRITE_FORMATS_H
#define WRITE_FORMATS_H

#include "base/error.h"
#include "game/board.h"
#include "write/step.h"
#include "write/style.h"

#include <stdbool.h>

typedef struct {
    const char *name;
    const char *help; /* One short line for the list of formats. */
    WriteFunction *write;
    StepFunction
        *write_step; /* Used in place of `write` where there is a stream. It may be NULL. */
    bool is_table; /* Its boards must be of one size, and a traced row has the move played on it. */
    bool only_usual_size; /* It holds only 4x4 boards. */
    bool is_board_only;   /* It holds neither the score nor any other field. */
    bool is_log;          /* It goes on with the moves that are played from the board. */
    bool is_film;         /* It shows a whole game, and film_add writes it. */
    bool is_document;     /* A file can hold only one board or film in this format. */
    int max_rank;         /* The highest rank of tile that it holds, or 0 for any. */
    const char *between;  /* The text between two boards, or NULL for none. */
} Format;

/* The table ends in a format with no name. */
extern const Format formats[];

/* The format of this name, or NULL. */
const Format *format_find(const char *name);

/* Whether the format can hold the board. */
bool format_check(const Format *format, const Board *board, Error *error);

#endif
