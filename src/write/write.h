/* Everything that a board is written as. */
#ifndef WRITE_WRITE_H
#define WRITE_WRITE_H

#include "game/game.h"

/* formats.c: the formats that a board can be written in. */

/* What the destination can show. */
typedef struct {
    bool color, unicode; /* colour codes, and box characters in UTF-8 */
} Style;

/* Writes one board, with a line end. The format must be able to hold it. */
typedef void WriteFunction(Text *text, const Game *game, Style style);

typedef struct {
    const char *name;
    WriteFunction *write;
    bool only_usual_size; /* it holds only 4x4 */
    bool is_board_only;   /* It holds neither the score nor any other field. */
    bool is_log;          /* it goes on with the moves that are played from the board */
    bool is_film;         /* it shows a whole game, and film_add writes it */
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

/* Writes the cells, with one character between those of a row and another between rows. */
void cells_write(Text *text, const Board *board, char between_cells, char between_rows);

/* Writes the directions that slide a tile, each in the quote given, with a separator between. */
void legal_write(Text *text, const Board *board, const char *quotes, const char *separator);

/* Writes "# " and the fields, as the last line of a state. */
void trailer_write(Text *text, const Game *game);

/* Writes the board as a JSON list of rows. */
void lists_write(Text *text, const Board *board);

/* palette.c: the colour of each tile, for terminals and pictures alike. */

/* Indexes into the 6x6x6 cube of a 256-colour terminal, which no theme changes. Both are always
 * set, so a tile reads the same on a dark and a light background. */
typedef struct {
    int paper, ink; /* the background, and the digits */
} Colors;

Colors palette_colors(Tile tile);

/* An index's colour as 0xRRGGBB. */
uint32_t palette_rgb(int index);

/* svg.c: pictures. A film is a game as one SVG document that plays by itself, again and again. */

enum { FILM_USUAL_DELAY = 200 };

/* Start with only `delay` set. */
typedef struct {
    int64_t delay;    /* milliseconds for each step */
    int64_t steps;    /* so far, in the open document */
    uint64_t defined; /* a bit for each rank whose tile it has */
} Film;

/* Adds the state that this move led to, or with NO_DIRECTION the first. That opens a document. */
void film_add(Film *film, Text *text, const Game *game, Direction move);

/* Closes the document, given what was last added. */
void film_end(Film *film, Text *text, const Game *game, Direction move);

/* compare.c: boards side by side, for people to compare. */

typedef struct {
    const char *title;
    const Board *board;
} Panel;

/* Writes the panels, indented. The cells where the last two differ are marked in both. */
void compare_write(Text *text, const Panel *panels, int count, bool color);

/* template.c: the template of --to, and those of what grade gives a program. */

typedef enum {
    MOVE_STATED,  /* The input gives it with the board. */
    MOVE_ADVISED, /* It is the hint for the board. */
    MOVE_PLAYED,  /* It made the board. Only then is more known of it than its direction. */
} MoveRole;

/* The move that goes with a state. */
typedef struct {
    Direction direction; /* NO_DIRECTION if there is none */
    MoveRole role;
    int64_t points; /* that it scored */
    Text tile;      /* as a log writes it */
    Board before;   /* that it was played on */
} LastMove;

/* A field beyond those of a game. A list of them ends in one with no name. */
typedef struct {
    const char *name, *value;
} Extra;

/* What the fields are taken from. Without a move or extras, their names are no fields. */
typedef struct {
    const Game *game;
    const LastMove *move;
    const Extra *extras;
} Subject;

typedef enum {
    TEMPLATE_LINES,    /* gets a line end; a stray brace or backslash is an error */
    TEMPLATE_ARGUMENT, /* may be some script, so a stray brace or backslash stays as it is */
} TemplateKind;

/* Whether it fails depends on the template and on which fields there are, not on their values. */
bool template_expand(Text *text, const char *template, TemplateKind kind, const Subject *subject,
                     Error *error);

/* Whether the template, which may be NULL, has the field of this name. ${name} is the shell's. */
bool template_has_field(const char *template, const char *name);

/* Whether the template writes all the cells of the board. */
bool template_holds_board(const char *template);

/* Whether the template has a field of the last move. */
bool template_uses_move(const char *template);

/* Writes a line of help for each field, but for extras. */
void template_describe(Text *text);

#endif
