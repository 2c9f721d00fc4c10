#include "grade/game/sight.h"

#include "grade/game/painted.h"

/* Beside the lenses, which look at text, one looks at the colours of the screen. */
enum { LENS_PAINTED = LENS_COUNT, VIEW_COUNT };

void sight_close(Sight *sight)
{
    if (sight->screen != NULL)
        screen_free(sight->screen);
    text_free(&sight->text);
}

void sight_open(Sight *sight)
{
    sight_close(sight);
    *sight = (Sight){.screen = screen_create()};
}

/* `gone` is text that has left the screen, or NULL for the screen itself. */
static bool find_through(const Sight *sight, int lens, const Span *gone, Board *board)
{
    if (lens == LENS_PAINTED)
        return gone == NULL && painted_find(sight->screen, sight->size, board);
    return lens_find((Lens)lens, gone != NULL ? *gone : text_span(&sight->text), sight->size,
                     board) >= 0;
}

/* Through any lens but the game's own, a board with a number that is no tile is a misreading. */
static bool find(Sight *sight, const Span *gone)
{
    Board board;
    for (int turn = 0; turn < VIEW_COUNT && sight->size.rows != 0; turn++) {
        const int lens = (sight->lens + turn) % VIEW_COUNT;
        if ((turn == 0 || lens != LENS_PAINTED) && find_through(sight, lens, gone, &board) &&
            (turn == 0 || board_is_valid(&board))) {
            board_copy(&sight->board, &board);
            return sight->has_board = true;
        }
    }
    return false;
}

static void look(Sight *sight)
{
    Text shown = {0};
    screen_write(sight->screen, &shown);
    text_free(&sight->text);
    sight->text = plain_text(text_span(&shown));
    sight->is_board_on_screen = find(sight, NULL);
    text_free(&shown);
}

void sight_begin_turn(Sight *sight)
{
    sight->scrolls &= !sight->screen->has_placed;
    if (sight->scrolls)
        screen_forget_above(sight->screen);
    sight->screen->has_placed = sight->has_board = sight->says_won = false;
    sight->is_redrawn = sight->scrolls;
    sight->phrases.count = sight->line_feeds = 0;
    look(sight);
}

/* Curses too may get through a turn with no code that places the cursor, but not with these lines.
 */
void sight_note_scrolling(Sight *sight)
{
    sight->scrolls = !sight->screen->has_placed && sight->line_feeds >= sight->size.rows;
}

static void gather(Sight *sight, Span text)
{
    phrases_add_lines(&sight->phrases, text);
    sight->says_won |= says_won(text);
}

void sight_gather(Sight *sight)
{
    gather(sight, text_span(&sight->text));
}

void sight_feed(Sight *sight, Span output)
{
    Text *scrollback = &sight->screen->scrollback;
    screen_feed(sight->screen, output);
    for (const char *at = output.start; at < output.end && sight->line_feeds < SCREEN_ROWS; at++)
        sight->line_feeds += *at == '\n';
    if (scrollback->length > 0) {
        Text gone = plain_text(text_span(scrollback));
        const Span span = text_span(&gone);
        gather(sight, span);
        sight->is_redrawn |= find(sight, &span);
        scrollback->length = 0;
        text_free(&gone);
    }
    look(sight);
}

static bool finds_through(Sight *sight, int lens, BoardTest *test, const void *context)
{
    Board board;
    if (!find_through(sight, lens, NULL, &board) || !test(&board, context))
        return false;
    board_copy(&sight->board, &board);
    sight->lens = lens;
    return sight->has_board = sight->is_board_on_screen = true;
}

bool sight_finds(Sight *sight, BoardTest *test, const void *context)
{
    bool is_found = sight->has_board && test(&sight->board, context);
    for (int lens = 0; lens < LENS_COUNT && !is_found; lens++)
        is_found = finds_through(sight, lens, test, context);
    return is_found;
}

static bool is_opening(const Board *board, const void *least_tiles)
{
    const int tiles = board_tile_count(board);
    return board_is_valid(board) && tiles >= *(const int *)least_tiles &&
           2 * tiles <= board_cell_count(board) + 1;
}

bool sight_finds_opening(Sight *sight, const Size *size)
{
    static const int sides[] = {4, 5, 3, 6};
    const size_t count = size != NULL ? 1 : sizeof sides / sizeof *sides;
    for (int lens = 0; lens < VIEW_COUNT; lens++) {
        for (size_t index = 0; index < count; index++) {
            sight->size = size != NULL ? *size : (Size){sides[index], sides[index]};
            if (!finds_through(sight, lens, is_opening, &(int){1}))
                continue;
            /* This lens is the worst at telling the size, but the best once that is known. */
            finds_through(sight, LENS_REDRAWN, is_opening, &(int){board_tile_count(&sight->board)});
            return true;
        }
    }
    sight->size = (Size){0};
    return false;
}

bool sight_is_garbled(const Sight *sight)
{
    int lines = 0;
    for (Span rest = text_span(&sight->text); !span_is_empty(rest);) {
        Span line = span_cut(&rest, '\n');
        while (!span_is_empty(line) && !is_digit(*line.start))
            line.start++;
        lines += !span_is_empty(line);
    }
    return !sight->is_board_on_screen && lines >= sight->size.rows;
}
