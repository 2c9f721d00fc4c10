/* What the parts of grading a whole game share, from the screen upwards. exam.c has the method. */
#ifndef GAME_EXAM_H
#define GAME_EXAM_H

#include "grade/runner.h"
#include "grade/screen.h"

/* ---- lattice.c: learns where on the screen the board is, and reads it from there */

/* Ways to measure how far along its line a number is. Columns alone fail where a long number pushes
 * the rest of its row aside. */
typedef enum {
    RULER_COLUMNS,
    RULER_TOKENS,  /* the numbers and marks before it */
    RULER_MARKS,   /* the characters before it that are no digits or blanks */
    RULER_NUMBERS, /* the numbers before it, where empty cells show a 0 */
    RULER_NARROW,  /* its column, if each number were one digit */
    RULER_COUNT,
} Ruler;

/* A number, or else a mark, which is a run of one other character. */
typedef struct {
    Tile number;
    uint32_t mark;           /* the character, or 0 for a number */
    int width;               /* in columns */
    int places[RULER_COUNT]; /* where it starts, by each ruler */
} Glyph;

/* What one turn showed: the whole screen if the cursor was placed, and else its new lines. A zeroed
 * one is empty. */
typedef struct {
    Text text;
    int height;                  /* in lines */
    Glyph *glyphs;               /* of all lines, in order */
    int starts[SCREEN_ROWS + 1]; /* the index of each line's first glyph */
} ScreenView;

void view_take(ScreenView *view, const Screen *screen);
void view_free(ScreenView *view);

/* Its picture: a hash of where its 2s and 4s are, or 0 if it has none. */
uint64_t view_picture(const ScreenView *view, bool skips_lines_with_words);

enum { FAMILY_MAX = 12, LATTICES_MAX = 2 * RULER_COUNT, MARKS_MAX = 16 };

/* A turn of random play with a family of keys, such as wasd. */
typedef struct {
    int key; /* the index of the one that was pressed, or -1 at a fresh start */
    ScreenView view;
} Snapshot;

/* What can be counted in a row of the board, from its first cell to its last. */
typedef enum { COUNT_NUMBERS, COUNT_MARKS, COUNT_BOTH, COUNT_KINDS } CountKind;

/* Where the cells of a board are. */
typedef struct {
    Size size;
    Ruler ruler;
    int top;   /* the line of its first row; from the end of the view if it is negative */
    int pitch; /* lines from one row to the next */
    int places[BOARD_MAX_SIDE]; /* of its columns, by the ruler */

    /* What its rows are like, which tells them from other lines. */
    int counts[COUNT_KINDS];   /* -1 for one that varies */
    int mark_count;            /* -1 if any mark will do */
    uint32_t marks[MARKS_MAX]; /* those that a row may have */
} Lattice;

/* The lattices that play has confirmed, best first, and what play showed of each key. */
typedef struct {
    int count;
    Lattice lattices[LATTICES_MAX];
    Direction effects[FAMILY_MAX]; /* the slide that explains most of its steps, if one does */
    int changes[FAMILY_MAX];       /* how often it changed the board */
} BoardLayout;

/* Returns whether it found a board: of this size, or any square one if that has no rows. */
bool lattices_learn(BoardLayout *layout, const Snapshot *shots, int count, Size size);

/* The move that a board is expected to follow from. */
typedef struct {
    const Board *before;
    Direction direction;
    Spawning spawning;
} Expectation;

/* Returns whether the view has a board. Of several readings it takes the one that fits the
 * expectation best, if that is not NULL. */
bool lattices_read(const BoardLayout *layout, const ScreenView *view, const Expectation *expected,
                   Board *board);

/* Whether the tiles add up to what they did, and a new tile or two at most. */
bool keeps_sum(const Board *before, const Board *after);

/* Whether the tiles have slid this way, whatever new ones have come. */
bool has_slid(const Board *before, Direction direction, const Board *after);

/* ---- console.c: runs the game on a terminal, a turn for each key */

/* The bytes of a key, a word or an answer. An arrow is Escape, [ and its letter. In line mode it
 * gets an Enter, unless it ends in one. */
typedef struct {
    char text[KEY_WORD_SIZE + 1];
} Key;

enum { ANSWERS_MAX = 8, EXCERPT_HEIGHT = 30 };

/* What is typed to get past the menus, after the text of --input. */
typedef struct {
    int count;
    Key keys[ANSWERS_MAX];
} Answers;

/* Start with only `runner`, `timeout` and `context` set. Times are in milliseconds. */
typedef struct {
    Runner *runner;
    int64_t timeout; /* for a key; a start always has the task's */
    int64_t elapsed; /* in all turns so far */

    /* The system does not show when this program waits. So a turn ends when it has been quiet for a
     * while, or as soon as the function, if there is one, finds an answer in the view. */
    bool is_unseen;
    bool (*is_answered)(void *context);
    void *context;

    Screen *screen;
    size_t fed;       /* bytes of this turn's output that the screen has had */
    bool wants_lines; /* the terminal was in line mode when the last key was typed */
    ScreenView view;  /* of the last turn */
} Console;

/* Starts the program afresh, with the chance of this game's number, and types the answers. */
void console_start(Console *console, int game, const Answers *answers);

/* Plays one turn, if the program is still running. It is stopped if it floods or hangs. */
void console_press(Console *console, const char *key);

/* For a program that cannot be seen to wait: gives the last turn up to so much longer. */
void console_linger(Console *console, int64_t milliseconds);

void console_close(Console *console);

static inline bool console_is_alive(const Console *console)
{
    return console->runner->child->end == CHILD_RUNNING;
}

/* The verdict on how the program ended. It is a pass if it still runs, or has only exited. */
Verdict console_trouble(const Console *console);

/* Whether that is a timeout or a flood, which cost far more time than a turn does. */
bool console_has_hung(const Console *console);

/* Whether the runner is ready, and the program has not used up all the time that it gets. */
bool console_has_time(const Console *console);

/* The last lines that a turn showed, in UTF-8, for a note. */
typedef struct {
    char text[EXCERPT_HEIGHT * (4 * SCREEN_COLUMNS + 1) + 1];
} Excerpt;

void console_excerpt(const Console *console, Excerpt *excerpt);

/* As a person would call it: Enter, 'a', or the left arrow. */
void key_describe(Text *text, const Key *key);

/* ---- discover.c: finds what gets past the menus, where the board is, and the keys */

typedef struct {
    Answers answers;
    Tile offered; /* the tiles that a menu offered, or-ed together; one may be the goal */
    BoardLayout layout;
    Key keys[DIRECTION_COUNT];          /* the one that is meant for each direction */
    Direction effects[DIRECTION_COUNT]; /* what each was seen to do, or NO_DIRECTION */
    bool is_repeatable;                 /* the seed alone decides its tiles */
} Controls;

/* The number of the first game that discovery leaves unplayed. */
enum { FIRST_FRESH_GAME = 20 };

/* If it cannot, it leaves the runner ungraded, with the reason. */
bool controls_discover(Controls *controls, Console *console);

/* Starts a game and gets to its first board. Returns whether one shows. */
bool controls_begin(const Controls *controls, Console *console, int game, Board *board);

/* ---- policy.c: chooses the moves that are likeliest to show a fault */

enum { PATTERN_SLOTS = 65521, MERGE_SLOTS = 2 * 64 };

/* What has been tried so far. A zeroed one is ready. */
typedef struct {
    uint64_t draws;   /* of chance, which breaks ties */
    bool seeks_end;   /* the present choice plays for a dead board */
    bool avoids_full; /* this game wrongly stops at a full board, so play keeps away from those */
    bool patterns[DIRECTION_COUNT][PATTERN_SLOTS]; /* of lanes, in moves that changed the board */
    bool last_merges[MERGE_SLOTS];   /* full boards with one merge left, by where it is */
    int blocked[2][DIRECTION_COUNT]; /* moves that slid nothing, on roomy and on full boards */
} Policy;

/* The board must have a move. */
Direction policy_choose(Policy *policy, const Board *board, bool seeks_end);

/* Whether the board has one empty cell, in which a 2 or a 4 would leave no move. */
bool board_may_die(const Board *board);

/* ---- findings.c: keeps what play has shown, judges the ends, and fills in the result */

/* The groups of a whole game. The first four are the directions. */
typedef enum {
    ASPECT_SPAWN = DIRECTION_COUNT,
    ASPECT_NO_CHANGE,
    ASPECT_GOES_ON,
    ASPECT_ENDS,
    ASPECT_SCORE,
    ASPECT_WIN,
    ASPECT_COUNT,
} Aspect;

enum { GAMES_MOST = 60, WORD_SET_MAX = 512, VOCABULARY_SIZE = 4096, CROWDED_MAX = 200 };

/* One key, and what came of it. */
typedef struct {
    Direction direction; /* that the key is meant for */
    Board before, after; /* the same, if it showed no other */
    Excerpt screen;
    ChildEnd end; /* this and the code are the child's, after the key */
    int code;
} GameStep;

/* The steps that went wrong in one way, with one key. */
typedef struct {
    Aspect aspect;
    Verdict verdict;
    Mistake mistake;
    int count;
    GameStep example; /* the one with the fewest tiles */
} FaultTally;

/* Hashes of the words that some turns showed. A zeroed one is empty. */
typedef struct {
    int count;
    uint64_t words[WORD_SET_MAX];
} WordSet;

/* Adds the words of the last turn, even if they were wiped at once. */
void words_add_turn(WordSet *said, const Console *console);

/* A word that was shown while a game went on. */
typedef struct {
    uint64_t hash;  /* 0 in an empty slot */
    bool was_roomy; /* it came at a board with so much room that no game could think it lost */
    int step;       /* the index in `crowded` of the step that first showed it, or -1 */
} KnownWord;

/* A game that came to a dead board, or to a win. */
typedef struct {
    Aspect aspect;    /* ASPECT_ENDS or ASPECT_WIN */
    bool has_stopped; /* it exited or began again */
    Verdict trouble;  /* that the keys after its end led to, or a pass */
    WordSet said;     /* at its end, and after those keys */
    GameStep step;    /* that ended it, or that led to the trouble */
} GameEnd;

/* A zeroed one is ready. */
typedef struct {
    int64_t keys, games;           /* how many were pressed, and begun */
    int judged, right;             /* steps */
    bool is_reached[ASPECT_COUNT]; /* play has put it to the test */
    bool has_failed[ASPECT_COUNT];
    int tally_count, word_count, crowded_count, end_count;
    FaultTally *tallies;
    KnownWord words[VOCABULARY_SIZE]; /* a hash table */
    GameStep crowded[CROWDED_MAX];    /* steps that showed a new word on a crowded board */
    GameEnd ends[GAMES_MOST];
} Findings;

/* Adds the groups. */
void findings_plan(const Task *task, Result *result);

/* Counts a step that went wrong. The mistake is only for the verdict wrong. */
void findings_add(Findings *findings, Aspect aspect, Verdict verdict, Mistake mistake,
                  const GameStep *step);

/* Learns the words of a step after which the game did go on. */
void findings_learn_words(Findings *findings, const WordSet *said, const GameStep *step);

/* Whether any of the words has never been shown while a game went on. */
bool has_new_word(const Findings *findings, const WordSet *said);

/* Judges the ends, and fills in the result, except for its log. Call it last, and once. */
void findings_report(Findings *findings, const Controls *controls, const Console *console,
                     Result *result);

#endif
