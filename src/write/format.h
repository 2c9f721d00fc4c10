/* The table of formats that a board can be written in. */
#ifndef WRITE_FORMAT_H
#define WRITE_FORMAT_H

#include "base/error.h"
#include "game/game.h"

/* What the destination can show. */
typedef struct {
    bool color, unicode;
} Style;

/* Writes one board, with a line end. The format must be able to hold it. */
typedef void WriteFunction(Text *text, const Game *game, Style style);

typedef struct {
    const char *name;
    WriteFunction *write;
    bool only_usual_size; /* it holds only 4x4 */
    bool is_log;          /* it goes on with the moves that are played from the board */
    bool is_film;         /* it shows a whole game, and film.h writes it */
    bool is_document;     /* a file can hold only one */
    int max_rank;         /* of the tiles it holds, or 0 for any */
    const char *between;  /* what parts two boards, or NULL for nothing */
} Format;

WriteFunction state_write, grid_write, line_write, box_write, json_write, web_write, hex_write,
    bitboard_write, svg_write, start_write;

/* As json_write, with the best move or NO_DIRECTION. */
void json_write_hint(Text *text, const Game *game, Direction move);

/* Ends in one with no name. */
extern const Format formats[];

/* The format of this name, or NULL. */
const Format *format_find(const char *name);

/* Whether the format can hold the board. */
bool format_check(const Format *format, const Board *board, Error *error);

#endif
