/* Boards as games draw them, and the text around them, with no child. */
#include "check.h"
#include "grade/game/score.h"
#include "grade/game/sight.h"
#include "write/plain.h"

#include <stdio.h>

#define PAINT(cells) "\033[48;5;7m" cells "\033[m\n"
#define THREE "2,0,0/0,0,0/0,16,4"

/* Each has a first screen, and then the board on it, or "" if there is none. */
static const char *const examples[][2] = {
    {"2 0 0\n0 0 0\n0 16 4\n", THREE},
    {"2 . .   Score 8\n. . .\n. 16 4  Best\n", THREE},
    {"#############\n# 2 #   #   #\n#   #   #   #\n#   #16 # 4 #\n#############\n", THREE},
    {"  1 2 3\nA 2 x x\nB x x x\nC x 16 4\n", THREE},
    {"Score | 2|  |  |\n  120 |  |  |  |     | keys |\n      |  |16|(4)|\n", THREE},
    {"| 2 | |   | |   |\n|   | |   | |   |\n|   | |16 | | 4 |\n", THREE},
    {"   2|    |\n    |    |\n    |  16|   4\n", THREE},
    {"|___2|____|____|\n|____|____|____|\n|____|__16|___4|\n", THREE},
    {"|   |   |   |\n| 2 |   |   |\n|___|___|___|\n|   |   |   |\n|   |   |   |\n|___|___|___|\n"
     "|   |   |   |\n|   |16 | 4 |\n|___|___|___|\n",
     THREE},
    {"+--+\n|  |  |  |\n| 2|  |  |\n|  |  |  |\n+--+\n|  |  |  |\n|  |  |  |\n|  |  |  |\n+--+\n"
     "|  |  |  |\n|  |16| 4|\n|  |  |  |\n+--+\n",
     THREE},
    {"(  2) (   ) (   )\n\n(   ) (   ) (   )\n\n(   ) ( 16) (  4)\n", THREE},
    {"{  2}{   }{   }{   }\n{   }{   }{   }{   }\n{   }{   }{   }{   }\n{   }{   }{   }{  4}\n",
     "2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,4"},
    {"0002 | xxxx | xxxx\nxxxx | xxxx | xxxx\nxxxx | 0016 | 0004\n", THREE},
    {"| (index) | 0 | 1  | 2 |\n| 0       | 2 | 0  | 0 |\n| 1       | 0 | 0  | 0 |\n"
     "| 2       | 0 | 16 | 4 |\n",
     THREE},
    /* The bars of GBK, and of code page 437. */
    {"\xA9\xA7  2\xA9\xA7   \xA9\xA7   \xA9\xA7\n\xA9\xA7   \xA9\xA7   \xA9\xA7   \xA9\xA7\n"
     "\xA9\xA7   \xA9\xA7 16\xA9\xA7  4\xA9\xA7\n",
     THREE},
    {"\xB3  2\xB3   \xB3   \xB3\n\xC3\xC4\xC4\xC5\n\xB3   \xB3   \xB3   \xB3\n\xB3   \xB3 16\xB3  "
     "4\xB3\n",
     THREE},
    {"8 pts\n" PAINT("  2            ") PAINT("               ") PAINT("      16    4  "), THREE},
    {"\033[44m 2\033[3X\033[3C\033[10X\n\033[15X\n       16   4  \033[49m 8\n", THREE},
    {"2 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 4\nW A S D Q\n",
     "2,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,4"},
    {"2 2 2 2\n2 0 4 8\n2 2 2 2\n8 4 0 2\n", ""},
    {"1 2 3\n4 5 6\n7 8 9\n", ""},
    {PAINT("  2048         ") PAINT("  1 to play    ") PAINT("               "), ""},
};

static void show(Sight *sight, const char *lines)
{
    for (; *lines != '\0'; lines++)
        sight_feed(sight, *lines == '\n' ? span_of("\r\n") : (Span){lines, lines + 1});
}

void check_sight(Span input)
{
    Sight sight = {0};
    sight_open(&sight);
    sight_feed(&sight, input);
    if (sight_finds_opening(&sight, NULL))
        CHECK(board_is_valid(&sight.board) && size_equal(board_size(&sight.board), sight.size));
    sight.scrolls = true;
    sight_begin_turn(&sight);
    sight_feed(&sight, input);
    sight_gather(&sight);
    CHECK(sight.screen->scrollback.length == 0 && !span_has(text_span(&sight.text), '\033'));
    sight_close(&sight);
}

static void test_openings(Sight *sight)
{
    for (size_t index = 0; index < sizeof examples / sizeof *examples; index++) {
        Text found = {0};
        sight_open(sight);
        show(sight, examples[index][0]);
        if (sight_finds_opening(sight, NULL))
            cells_write(&found, &sight->board, ',', '/');
        if (strcmp(text_string(&found), examples[index][1]) != 0)
            fprintf(stderr, "example %zu shows '%s'\n", index + 1, found.bytes);
        CHECK(strcmp(found.bytes, examples[index][1]) == 0);
        check_sight(span_of(examples[index][0]));
        text_free(&found);
    }
}

static void test_turns(Sight *sight)
{
    Phrases usual = {0};
    sight_open(sight);
    show(sight, "2 0 0\n0 0 0\n0 0 0\nScore: 0\n");
    CHECK(sight_finds_opening(sight, NULL));
    sight_gather(sight);
    phrases_add(&usual, &sight->phrases, NULL);

    sight_note_scrolling(sight);
    sight_begin_turn(sight);
    show(sight, "Score:  1024\n");
    sight_gather(sight);
    CHECK(!sight->has_board && !sight_is_garbled(sight) &&
          phrases_have_all(&usual, &sight->phrases));

    sight_begin_turn(sight);
    show(sight, "128256 2\n0 0 0\n0 0 0\n");
    CHECK(sight_is_garbled(sight));

    sight_begin_turn(sight);
    show(sight, "4 2 4\n2 4 2\n4 2 8\nYou won\n\033[2J");
    CHECK(sight->has_board && !sight->is_board_on_screen && sight->board.cells[8] == 8);
    CHECK(sight->says_won && !phrases_have_all(&usual, &sight->phrases));
}

/* Curses changes the last row with no more than backspaces. */
static void test_overdrawing(Sight *sight)
{
    sight_open(sight);
    show(sight, "0 0 0\n0 0 0\n0 0 2");
    CHECK(sight_finds_opening(sight, NULL));
    sight_begin_turn(sight);
    show(sight, "\b\b\b\b\b2 0 4");
    sight_note_scrolling(sight);
    sight_begin_turn(sight);
    CHECK(sight->is_board_on_screen && sight->board.cells[6] == 2 && sight->board.cells[8] == 4);
}

void test_sights(void)
{
    Sight sight = {0};
    Scores scores;
    test_openings(&sight);
    test_turns(&sight);
    test_overdrawing(&sight);
    sight_close(&sight);
    scores_begin(&scores, span_of("best 5000, now 996"));
    CHECK(scores_follow(&scores, span_of("best 5000, now 1,004"), 8));
    CHECK(!scores_follow(&scores, span_of("best 5000, now 1,006"), 4));
}
