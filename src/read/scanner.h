/* Cuts an input into pieces and tells what each is, with no regard to those around it:
 *
 *     Round 1                text
 *     +---+---+              border
 *     | 2 | 4 |  # first     row, then comment
 *     # score=8              trailer
 *     [[2, 0], [0, 4]]       board
 *
 * What the pieces add up to is for the reader or the sieve to say. */
#ifndef READ_SCANNER_H
#define READ_SCANNER_H

#include "read/nested.h"
#include "read/table.h"

typedef enum {
    PIECE_END,
    PIECE_BLANK,
    PIECE_BORDER,
    PIECE_COMMENT,
    PIECE_TEXT,
    PIECE_TRAILER,
    PIECE_ROW,
    PIECE_BOARD, /* a form that is a whole board by itself, or JSON that may hold any number */
    PIECE_FAULT, /* meant as a row, or too long to tell; the row's error says why it is none */
} PieceKind;

typedef struct {
    PieceKind kind;
    int64_t line;
    int64_t offset; /* of its start in the input */
    Span text;      /* for a trailer, only the fields */
    unsigned said;  /* for a row: a bit for each direction word in the text since the last */
    Row row;
} Piece;

typedef enum { FORM_LINE, FORM_LABELLED, FORM_DIGITS, FORM_NESTED } BoardForm;

typedef struct {
    const ReadOptions *options;
    Lines lines;
    bool has_piece;
    bool has_label;      /* the piece is one, and so the next is a board */
    BoardForm form;      /* of a piece that is a board */
    int64_t text_line;   /* the first with a comment, text or key that no board holds, or 0 */
    int64_t border_line; /* the first border, or 0 */
    unsigned said;       /* a bit for each direction word in the text since the last row or board */
    unsigned said_in_label; /* the same for the label of the next board */
    Table table;
    Nested nested;
    Piece piece;
} Scanner;

void scanner_open(Scanner *scanner, Input *input, const ReadOptions *options);
void scanner_close(Scanner *scanner);

/* The next piece. It stays the next until one of the three calls below takes it. */
const Piece *scanner_peek(Scanner *scanner);

void scanner_skip(Scanner *scanner);

/* Takes the piece up to this place in its text. The rest of its line is scanned again. */
void scanner_skip_to(Scanner *scanner, const char *place);

/* Takes a board from such a piece, if there is one. The frame is not yet finished. */
Next scanner_take_board(Scanner *scanner, Frame *frame, Error *error);

/* Takes a piece that is a trailer. */
bool scanner_take_trailer(Scanner *scanner, Fields *fields, Error *error);

#endif
