/* What the parts of the reader share. Each section uses only those above it. */
#ifndef READ_PARTS_H
#define READ_PARTS_H

#include "read/read.h"

/* lines.c: the lines of an input as they look on a screen, without colour codes, and with an ASCII
 * stand-in for each character that a board may be drawn in. */

typedef struct {
    Input *input;
    InputPlace start; /* of the current line, with its number */
    int64_t end;      /* the offset of its end */
    bool is_cut; /* it is too long, so this is only a part, and the next "line" goes on with it */
    Span rest;   /* of the current line; a reader moves its start */
    Text plain;  /* holds the current line, if it had to be changed */
} Lines;

/* Makes the next line current. It fails if the line is cut, or if a cursor movement stands between
 * two of its cells; a caller that can bear that may go on. */
Next lines_next(Lines *lines, Error *error);

/* Where `rest` starts in the input. Exact if the input was plain already. */
static inline int64_t lines_offset(const Lines *lines)
{
    return lines->end - (int64_t)span_length(lines->rest);
}

/* A place to come back to. It keeps all that is read after it, until lines_return or input_stay. */
typedef struct {
    InputMark line; /* the start of the line */
    size_t left;    /* the length of `rest` */
} LineMark;

LineMark lines_mark(Lines *lines);
void lines_return(Lines *lines, LineMark mark);

/* Whether the text starts with the # of a comment. */
bool is_comment(Span text);

/* Keeps the first of the lines that it is given, as ReadNotes does. */
static inline void note_first(int64_t *first, int64_t line)
{
    *first = *first != 0 ? *first : line;
}

/* words.c: the words of a line, and what they are worth as cells. */

/* A word ends at each separator, and at a run of spaces. With "," and " " for those, the line
 *
 *     2, 4  "8",,
 *
 * is five words: 2, 4, "8" and two blank ones. */
typedef struct {
    Span rest;                       /* not yet taken */
    const char *separators, *spaces; /* sets of characters */
    bool keeps_quotes;               /* nothing ends a word inside the quotes that it starts with */
    bool is_done;                    /* the last word has been taken */
    char ending; /* what ended the word that was taken: a separator, a space, or 0 for the last */
} Splitter;

static inline Splitter split_line(Span line, const char *separators, const char *spaces)
{
    return (Splitter){.rest = line, .separators = separators, .spaces = spaces};
}

/* The words as a template counts them. */
#define ANY_SEPARATOR ",;\t|"
static inline Splitter split_anywhere(Span line)
{
    return split_line(line, ANY_SEPARATOR, " ");
}

/* Takes the next word. Even an empty line has one. */
bool split_next(Splitter *splitter, Span *word);

/* Whether the words of the line are 0, 1, 2 and so on, perhaps after a blank one. */
bool line_counts_up(Span line);

/* The same, but the count may start at 1, and have names before and after it, as in a header. */
bool line_numbers_columns(Span line);

/* Reads a number or a mark for an empty cell, with or without quotes. */
NumberKind cell_read(Span word, Tile *value);

/* Takes numbers of plain digits, with just this separator between them, for as long as they come
 * and there is room. Returns how many. Nearly every cell of a long input passes through here. */
static inline int cells_take_plain(Span *text, char separator, Tile *cells, int room)
{
    int count = 0;
    for (const char *at = text->start; count < room && at < text->end && is_digit(*at); at++) {
        Tile value = *at++ - '0';
        for (; at < text->end && is_digit(*at) && value <= TILE_MAX; at++)
            value = 10 * value + (*at - '0');
        cells[count++] = value;
        text->start = at;
        if (at == text->end || *at != separator)
            break;
    }
    return count;
}

/* Says why a word of this kind is not a cell. Returns false. */
bool cell_refuse(Span word, NumberKind kind, Error *error);

/* Whether a whole number is a tile or 0, or else an exponent of one. */
static inline bool cell_is_valid(Tile number, bool is_exponent)
{
    return is_exponent ? number >= 0 && number <= TILE_MAX_RANK
                       : number == 0 || tile_is_valid(number);
}

/* Checks that whole numbers are tiles or 0, or turns exponents into them. Returns how many were
 * good: all, unless it sets the error. */
int cells_to_tiles(Tile *cells, int count, const ReadOptions *options, Error *error);

/* Adds --from exponents to the cure of that error, if these numbers could be a board of those. */
void cells_offer_exponents(const Tile *cells, int count, const ReadOptions *options, Error *error);

/* A count of some words, by which every form tells a board with a fault from text. */
typedef struct {
    bool are_exponents; /* set this first, and leave the rest 0 */
    int numbers;        /* with the marks for an empty cell */
    int tiles;          /* those of the numbers that are valid cells */
    int words;          /* all others */
    bool has_fraction;
} Tally;

static inline Tally tally_for(const ReadOptions *options)
{
    return (Tally){.are_exponents = options->from == FROM_EXPONENTS};
}

/* Reads a word as cell_read does, and counts it. */
NumberKind tally_add(Tally *tally, Span word, Tile *value);

/* Whether they are other figures that a program prints, such as 0.25 1.5 0.75 2. */
static inline bool tally_is_figures(Tally tally)
{
    return tally.has_fraction && 2 * tally.tiles < tally.numbers;
}

/* Whether they are meant as cells. */
static inline bool tally_is_cells(Tally tally)
{
    return tally.numbers > tally.words && !tally_is_figures(tally);
}

/* The same, for a place where other numbers are as likely. */
static inline bool tally_is_tiles(Tally tally)
{
    return 2 * tally.tiles > tally.numbers + tally.words;
}

/* frame.c */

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

/* Whether that row has room for one more cell than `count`. */
bool frame_check_room(const Frame *frame, int count, Error *error);

/* Makes that row a part of the board, unless it is not as long as the others. */
bool frame_add_row(Frame *frame, int count, Error *error);

/* As cells_to_tiles, for all its rows. */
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

/* The cure for a line beside a board that was taken for one of its rows. */
#define NO_ROW_CURE                                                                               \
    "if the line is no row, put # before it, or name the lines with a template for --from, with " \
    "\\n between them: {grid} for the rows, and {score} or {skip} for each other word"

/* row.c: one line as a row of cells. */

typedef enum {
    LINE_NONE, /* none has been read */
    LINE_END,  /* of the input */
    LINE_FAULT,
    LINE_BLANK,
    LINE_BORDER,
    LINE_COMMENT,
    LINE_TEXT,
    LINE_TRAILER,
    LINE_ROW,
    LINE_FORM,     /* a board in line form */
    LINE_LABELLED, /* the same after a label, so text may follow it too */
    LINE_DIGITS,   /* a board in hex, or a bitboard */
    LINE_JSON,     /* the start of a value that may hold any number of boards */
} LineKind;

/* The most that lies between a row and the one above it. A comment is as a blank line. */
typedef enum { GAP_NONE, GAP_BORDER, GAP_BLANK, GAP_TEXT } Gap;

/* A field of a spreadsheet with nothing in it: an empty cell, or only a margin. */
#define BLANK_FIELD INT64_MIN

typedef struct {
    /* The reader sets these. */
    int64_t line, offset;  /* of its start */
    Gap gap;               /* above it */
    Caption above, beside; /* the text since the last row, and that on its own line */
    int heading_words;     /* How many words the line above it has, if it could head a table. */
    bool has_prompt;       /* on its line, before it */
    bool is_mostly_row;    /* even with that prompt, so the line cannot be taken for text */

    /* row_read sets these. */
    int count;        /* of its fields */
    int margin;       /* fields or borders to the left of them */
    char separator;   /* one of space, tab, comma, semicolon; | if it is drawn; [ for a list */
    char empty_mark;  /* what it writes for an empty cell, such as 0 or a dot; else NUL */
    bool mixes_marks; /* It writes empty cells in more than one way. */
    bool has_bullet;  /* It starts with "- ", and has no other dash. */
    bool has_number;  /* and not only marks */
    bool is_indented; /* blanks come before its border */
    Tile cells[BOARD_MAX_CELLS]; /* whole numbers, not yet known to be tiles, or BLANK_FIELD */
} Row;

/* Splits a line with no comment. It is a row, a fault, a border, text or blank. */
LineKind row_read(Row *row, Span line, const ReadOptions *options, Error *fault);

/* The same, if it is only digits with one space between them, as this program writes it. */
bool row_read_plain(Row *row, Span line);

/* How many of its fields hold something other than this. */
int row_count_other_than(const Row *row, Tile value);

/* stack.c: rows that are held until it is clear which of them make a board. */

enum {
    ROWS_SEEN = BOARD_MAX_SIDE + 8, /* a board, and the lines of one more tall row */
    TABLE_MAX = BOARD_MAX_SIDE + 1, /* enough to see that a table is too long for a board */
    STACK_MAX = ROWS_SEEN + TABLE_MAX,
};

typedef struct {
    const ReadOptions *options;
    ReadNotes *notes;
    int count;                /* of the rows */
    Row *rows[STACK_MAX + 1]; /* after them comes the next, which gathers what lies above it */
    int table;                /* how many of the last are a table, with its blanks still in it */
    bool is_table_long;       /* that table began before them */
    int band;                 /* how many of the last are drawn rows below a border, or -1 */
    Size stated;              /* by a line such as "4 4" above the first row */

    /* The last board that was taken, by which a table of other numbers is told from one. */
    Size last_size;
    int64_t last_table_line; /* Its line if it could be such a table itself, or else 0. */
} Stack;

void stack_open(Stack *stack, const ReadOptions *options, ReadNotes *notes);
void stack_close(Stack *stack);

/* The row that the next line is read into. */
static inline Row *stack_next_row(const Stack *stack)
{
    return stack->rows[stack->count];
}

/* Whether more lines are needed to tell what the first rows are. */
bool stack_wants_lines(const Stack *stack);

/* Holds that next row. */
void stack_add_row(Stack *stack);

/* Takes note of a line that is no row. */
void stack_add_gap(Stack *stack, Gap gap);

/* If no board starts with the first row, makes it a part of the caption and returns true. */
bool stack_skip_heading(Stack *stack);

/* What comes after the rows, as far as it concerns the last board among them. */
typedef struct {
    const Fields *trailer; /* or NULL */
    const Error *fault;    /* or NULL */
} AfterRows;

/* Takes the first board, and adds the text among its rows to `beside`. Sets the trailer to NULL if
 * this board took it. */
Next stack_take(Stack *stack, AfterRows *after, Frame *frame, Caption *beside, Error *error);

/* compact.c: boards that are one word. */

/* Where the line form starts after a label that ends in : or > or ?, or NULL. */
const char *line_form_after_label(Span line, const ReadOptions *options);

/* Whether the line is meant as a board in hex or a bitboard. */
bool digits_begin(Span line, const ReadOptions *options);

/* Takes a board of one of those three kinds, and its fields. */
bool compact_take(Span *line, LineKind kind, const ReadOptions *options, Frame *frame,
                  Error *error);

/* json.c: JSON, or the Python or numpy value like it, parsed a record at a time. */

enum { NO_NODE = -1 };

/* One value. Those that it holds come directly after it. */
typedef struct {
    char bracket;    /* [ or {, or NUL for a plain value */
    int height;      /* 0 if it is plain, 1 for a list of those, 2 for a list of such lists */
    int parent, end; /* the node that holds it, and the first that it does not hold */
    size_t text;     /* where its key, and then its word, lie among the strings */
    int key_length, word_length;
    int64_t line, offset; /* where it starts, and where it ends */
} Node;

typedef struct {
    Lines *lines;
    Node *nodes;
    int count, capacity; /* of the nodes */
    Text strings;        /* the keys and words of the nodes */
    int record;          /* the node that was parsed last, with all that it holds */
    int open;        /* the innermost list or object that is taken a member at a time, or NO_NODE */
    int depth;       /* of the brackets that are open */
    bool is_partial; /* the record has too many values, and only the first have nodes */
    bool is_stopped; /* it was not even parsed to its end */
    bool is_entered; /* nothing has been taken from `open` yet */
    LineMark start;  /* of the record */
    int64_t limit;   /* the offset that it must end by */
    bool is_python;  /* Some key of it is not in double quotes. */
    bool has_failed; /* `error` says why */
    Error *error;
} Json;

/* Where a list or object starts in the line, after any "name =", "label:" or "array(". Or NULL. */
const char *json_find_start(Span line);

/* Forgets the last value. */
void json_begin(Json *json);

/* Parses the value that comes next in the line or, if one is open, its next member. NEXT_NONE ends
 * the outermost value. */
Next json_parse(Json *json, Error *error);

/* One of these two follows each record: go on after it, or go back and take it a member at a time.
 */
void json_accept(Json *json);
void json_enter(Json *json);

static inline Span json_key(const Json *json, int node)
{
    const char *start = json->strings.bytes + json->nodes[node].text;
    return (Span){start, start + json->nodes[node].key_length};
}

/* A number, a word, or a string with its quotes; empty for a list or an object. */
static inline Span json_word(const Json *json, int node)
{
    const char *start = json_key(json, node).end;
    return (Span){start, start + json->nodes[node].word_length};
}

#define FOR_EACH_MEMBER(member, json, holder)                              \
    for (int(member) = (holder) + 1; (member) < (json)->nodes[holder].end; \
         (member) = (json)->nodes[member].end)

/* The first member of an object that has this key, or NO_NODE. */
int json_member(const Json *json, int object, const char *key);

/* nested.c: the boards inside JSON. */

typedef struct {
    const ReadOptions *options;
    Json json;
    int next;              /* the node to look at */
    bool has_flat_rows;    /* each row of the outermost list is a whole board */
    Phrase flat_list_cure; /* a jq command for the first key that seems to hold flat boards */
} Nested;

/* Begins the value that comes next in the line. */
void nested_begin(Nested *nested);

/* Goes on to its next board. A direction that is a string in a list is added to the caption. */
Next nested_find(Nested *nested, Caption *caption, Error *error);

/* Takes that board, and adds what its object says to `beside`. */
Next nested_take(Nested *nested, Frame *frame, Caption *beside, Error *error);

/* scanner.c: the boards of an input, and the captions between them. */

#define LOG_CURE                                                                                   \
    "it stands for a board only if its 'start' comes first, so put # before any text above that, " \
    "and leave out --from; or '2048 replay LOG' writes its states"

typedef struct {
    const ReadOptions *options;
    ReadNotes notes;
    Lines lines;
    Stack stack;
    LineKind ahead; /* what comes after the rows on the stack, or LINE_NONE if that is unread */
    Fields trailer; /* if it is LINE_TRAILER */
    Error fault;    /* if it is LINE_FAULT */
    Nested nested;  /* if it is LINE_JSON */
    int64_t quoted_line; /* The last line that was quoted with >, as in a reply, or 0. */
    bool has_json_board; /* the next board in that JSON has been found */

    /* These explain an input that has no board. */
    bool has_start;     /* a line of text starts as a log does */
    int most_words;     /* on any line of text */
    int64_t wordy_line; /* the first with that many */
} Scanner;

/* The scanner must start as zeros, and stay where it is until it is closed. */
void scanner_open(Scanner *scanner, Input *input, const ReadOptions *options);
void scanner_close(Scanner *scanner);

/* Reads on until a board, a fault or the end is next, and returns the caption above that. */
const Caption *scanner_seek(Scanner *scanner);

/* Takes what that found, and adds the text beside a board to the caption. `may_wait` says whether
 * the caller may read on before it answers. It may not if another program could be waiting: after a
 * state, a board of one word, a JSON object, or a list on one line with no text before it. */
Next scanner_take(Scanner *scanner, Frame *frame, Caption *beside, bool *may_wait, Error *error);

/* layout.c: the parts of a template. In '{skip}, {cells}\n{move}' they are skip, gap, cells, line
 * end and move. */

typedef enum {
    PART_BOARD,
    PART_CELLS,
    PART_EXPONENTS,
    PART_GRID,
    PART_ROWS,
    PART_COLS,
    PART_MOVE,
    PART_SKIP,
    PART_REST,
    PART_FIELD, /* one of a game's */
    PART_CHARACTER,
    PART_GAP, /* any one separator */
    PART_LINE_END,
    PART_END,
    PART_UNKNOWN,
} PartKind;

typedef struct {
    PartKind kind;
    Span text; /* a field's name, or the character */
} Part;

/* The template as layout_take wants it at first. */
Span layout_begin(const char *template);

/* Takes the next part. The last is PART_END. */
Part layout_take(Span *rest);

/* records.c: the records that a template describes. */

/* How a line is divided. */
typedef struct {
    int words;      /* up to the last that is not blank */
    char separator; /* the first */
} LineShape;

/* A zeroed one is ready. */
typedef struct {
    int64_t count;       /* of the records so far */
    bool has_first_line; /* A line has been seen that is not blank. */
    bool is_line_unread; /* The current line turned out to start the next record. */

    /* Only the first and the last record may have another word in place of a move. */
    bool has_odd_move; /* The last record had one, and was not the first. */
    Error odd_move;    /* says so */

    /* A line that was passed over as a header. If it has the words of the first record, and a
     * number among them, it was a record with a mistake. */
    LineShape header;
    Error header_fault; /* why it did not fit */
} Records;

Next records_next(Records *records, Lines *lines, const ReadOptions *options, Frame *frame,
                  Error *error);

#endif
