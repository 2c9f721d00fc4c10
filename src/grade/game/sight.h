/* What a game has shown since its last key: the board, and the text around it. */
#ifndef GAME_SIGHT_H
#define GAME_SIGHT_H

#include "grade/game/phrases.h"
#include "grade/lens.h"
#include "read/screen.h"

typedef struct {
    Screen *screen;
    Size size;      /* of its board; none until that is found */
    int lens;       /* that has last shown it */
    bool scrolls;   /* it prints each board below the last, and never moves the cursor */
    int line_feeds; /* since the last key, up to SCREEN_ROWS */

    Text text;                          /* on the screen, made plain */
    bool has_board, is_board_on_screen; /* a board may have been cleared away again */
    bool is_redrawn; /* an earlier board has left the screen, so no part of it shows */
    Board board;     /* the last; it may hold any integers */
    Phrases phrases;
    bool says_won;
} Sight;

/* Starts with an empty screen and no size. The sight must be zeroed, or have been open before. */
void sight_open(Sight *sight);
void sight_close(Sight *sight);

/* Forgets what the last key showed. Earlier boards of a game that scrolls are forgotten too. */
void sight_begin_turn(Sight *sight);

void sight_feed(Sight *sight, Span output);

/* For a turn that has shown a new board: notes whether that was printed below the last. */
void sight_note_scrolling(Sight *sight);

/* Adds the lines on the screen to the phrases. Do it only at rest, since half a line is no phrase.
 * Lines that are cleared or scrolled away are added unasked. */
void sight_gather(Sight *sight);

/* Whether a board on the screen passes the test, through any lens. If so it becomes the board. */
typedef bool BoardTest(const Board *board, const void *context);
bool sight_finds(Sight *sight, BoardTest *test, const void *context);

/* Whether the screen has the first board of a game, of the size given or else of any usual one. If
 * so, that is the size from now on. */
bool sight_finds_opening(Sight *sight, const Size *size);

/* Whether the screen has no board, but as many lines with numbers as a board has. */
bool sight_is_garbled(const Sight *sight);

#endif
