/* Boards as games draw them, learned from random play with no child. */
#include "check.h"

#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "grade/game/lattice.h"
#include "grade/game/view.h"
#include "grade/run/screen.h"
#include "play/judge.h"

#include <stdio.h>
#include <stdlib.h>

enum { SHOTS = 140, GAME_LENGTH = 70 };

/* How a game draws its board. `before` and `after` surround each cell. A tile is padded to `width`
 * as printf does it, so a negative width aligns it left. */
typedef struct {
    const char *above, *row_start, *before, *after, *empty, *row_end, *below;
    int width, side;
} Drawing;

static const Drawing drawings[] = {
    {"", "", "", " ", "0", "\n", "Move? ", 0, 4},
    {"", "", "", "\t", "", "\n", "", 0, 4},
    {"\033[H\033[2J2048\n", "", "", "", "", "\n\n", "", 6, 4},
    {"", "|", "", "|", " ", "\n+--+\n", "", 0, 4},
    {"", "[", "", ",", "", "]\n", "", -4, 3},
    {"", "| |", " ", "|", "", "    |\n", "", -5, 5},
    {"2 4 2 4\n", "", "", " <-> ", "0", "\n", "1 2 3 4\n", 0, 4},
    {"", " [", " ", ".", "0", "]\n", "", 0, 4},
    {"", "", "", ".0 ", "0", "\n", "", 0, 6},
    {"", "A ", "(", ") ", "xx", "  best 4096\n", "", 4, 4},
    {"", "", "\033[48:5:7m", " \033[m", "", "\n", "", 5, 4},
    {"", "|   |   |   |\n|", "", "|", "", "\n|___|___|___|\n", "", 3, 3},
    {"", "", "\xE2\x94\x82", "", "\xC2\xB7   ", "\xE2\x94\x82 \xE5\x88\x86\n", "", -4, 4},
    {"", "", "\xA9\xA7", "", "", "\xA9\xA7\n", "", 4, 8},
    {"", "", "", "", "0", "\n", "", 3, 4},
    {"", "", "", "***", "-", "\n", "", 0, 4},
};

static void draw(Screen *screen, const Drawing *drawing, const Board *board, ScreenView *view)
{
    Text text = {0};
    text_add(&text, drawing->above);
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        char tile[NUMBER_LENGTH_MAX + 1];
        snprintf(tile, sizeof tile, "%lld", (long long)board->cells[cell]);
        text_format(&text, "%s%s%*s%s%s", cell % board->columns == 0 ? drawing->row_start : "",
                    drawing->before, drawing->width,
                    board->cells[cell] != 0 ? tile : drawing->empty, drawing->after,
                    (cell + 1) % board->columns == 0 ? drawing->row_end : "");
    }
    text_add(&text, drawing->below);
    screen_begin_turn(screen);
    for (Span rest = text_span(&text); !span_is_empty(rest); screen_feed(screen, span_of("\r\n")))
        screen_feed(screen, span_cut(&rest, '\n'));
    view_take(view, screen);
    text_free(&text);
}

/* With `lags`, each picture shows the board of the turn before. */
static bool learn(BoardLayout *layout, Screen *screen, const Drawing *drawing, bool lags)
{
    Snapshot *shots = allocate(SHOTS, sizeof *shots);
    Game game, last;
    game_reset(&game);
    game.has_seed = true;
    for (int index = 0; index < SHOTS; index++) {
        shots[index].key = index % GAME_LENGTH == 0 ? -1 : pick(DIRECTION_COUNT);
        if (shots[index].key < 0) {
            game.seed++;
            game_begin(&game, (Size){drawing->side, drawing->side}, 2);
        }
        game_copy(&last, &game);
        if (shots[index].key >= 0)
            play_move(&game, (Direction)(DOWN - shots[index].key));
        draw(screen, drawing, lags ? &last.board : &game.board, &shots[index].view);
    }
    const bool is_found = lattices_learn(layout, shots, SHOTS, (Size){0});
    for (int index = 0; index < SHOTS; index++)
        view_free(&shots[index].view);
    free(shots);
    return is_found;
}

/* What is read of boards with larger tiles than were learned from is never wrong. */
static void test_drawing(const Drawing *drawing)
{
    Screen *screen = screen_create();
    BoardLayout layout;
    ScreenView view = {0};
    Game game;
    Board before, read;
    CHECK(learn(&layout, screen, drawing, false));
    for (int key = 0; key < DIRECTION_COUNT; key++)
        CHECK(layout.effects[key] == (Direction)(DOWN - key));
    game_reset(&game);
    game.has_seed = true;
    for (int round = 0; round < 100; round++) {
        const Direction direction = (Direction)pick(DIRECTION_COUNT);
        pick_board(&before, drawing->side, drawing->side, 8);
        board_copy(&game.board, &before);
        if (!play_move(&game, direction))
            continue;
        draw(screen, drawing, &game.board, &view);
        CHECK(lattices_read(&layout, &view, &(Expectation){&before, direction, SPAWN_IF_MOVED},
                            &read));
        CHECK(board_equal(&read, &game.board));
    }
    screen_begin_turn(screen);
    screen_feed(screen, span_of("You cannot do that. Press 2 or 4.\r\n"));
    view_take(&view, screen);
    CHECK(!lattices_read(&layout, &view, NULL, &read));
    CHECK(!learn(&layout, screen, drawing, true));
    view_free(&view);
    screen_free(screen);
}

/* Where empty cells are blank, a blank line passes for a row. So a board that has been pushed by a
 * line can still be read in its usual place, but wrongly. */
static void test_pushed_board(void)
{
    const Drawing usual = {"", "", "", "\t", "", "\n", "", 0, 4};
    const Drawing pushed = {"\n", "", "", "\t", "", "\n", "\n", 0, 4};
    const Board before = {4, 4, {0, 8, 0, 0, 0, 16, 0, 0, 0, 32, 0, 0, 0, 64, 0, 0}};
    const Board after = {4, 4, {8, 0, 0, 0, 16, 0, 2, 0, 32, 0, 0, 0, 64, 0, 0, 0}};
    Screen *screen = screen_create();
    BoardLayout layout;
    ScreenView view = {0};
    Board read;
    CHECK(learn(&layout, screen, &usual, false));
    draw(screen, &pushed, &after, &view);
    CHECK(lattices_read(&layout, &view, &(Expectation){&before, LEFT, SPAWN_IF_MOVED}, &read));
    CHECK(board_equal(&read, &after));
    view_free(&view);
    screen_free(screen);
}

void test_lattices(void)
{
    test_pushed_board();
    for (size_t index = 0; index < sizeof drawings / sizeof *drawings; index++) {
        printf("drawing %zu\n", index + 1);
        test_drawing(&drawings[index]);
    }
}

/* Any lattice may be laid over any screen. */
void check_view(Span input)
{
    Screen *screen = screen_create();
    ScreenView view = {0};
    Board board;
    screen_feed(screen, input);
    screen_begin_turn(screen);
    screen_feed(screen, input);
    view_take(&view, screen);
    CHECK(view.height >= 1 && view.height <= SCREEN_ROWS);
    for (Ruler ruler = 0; ruler < RULER_COUNT; ruler++) {
        const BoardLayout layout = {
            1, {{{2, 2}, ruler, -2, 1, {0, 4}, STRETCH_NONE, {-1, 1, -1}, -1, {0}}}, {0}, {0}};
        if (lattices_read(&layout, &view, NULL, &board))
            CHECK(board_tile_count(&board) > 0);
    }
    view_hash_small_tiles(&view, true);
    view_free(&view);
    screen_free(screen);
}
