/* The svg format: a picture that needs no style sheet or font file. */
#include "write/svg.h"

#include "write/palette.h"

#include <inttypes.h>

/* These are in pixels: a cell's side, the gap between cells, their sum, and the largest font. */
enum { SIDE = 80, GAP = 8, PITCH = SIDE + GAP, FONT_MAX = 40 };

/* How far a row or a column is from the edge. One past the last gives the board's own extent. */
static int svg_offset(int index)
{
    return GAP + index * PITCH;
}

static void svg_add_cell(Text *text, Tile tile, int x, int y)
{
    text_format(text,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"6\" fill=\"#%06lx\"/>\n",
                x, y, SIDE, SIDE,
                tile == 0 ? 0x767C85UL : (unsigned long)palette_rgb(palette_colors(tile).paper));
    if (tile == 0)
        return;
    /* A bold digit is at most 0.7 of the font's size wide, and about as tall. Renderers disagree
     * on dominant-baseline, so the baseline is placed by hand. */
    const int fitting = (SIDE - GAP) * 10 / 7 / number_width(tile);
    const int font = fitting < FONT_MAX ? fitting : FONT_MAX;
    text_format(text, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"#%06lx\">%lld</text>\n",
                x + SIDE / 2, y + SIDE / 2 + font * 36 / 100, font,
                (unsigned long)palette_rgb(palette_colors(tile).ink), (long long)tile);
}

/* Opens a document for a board of this size, with `footer` more height below it. */
static void svg_open(Text *text, Size size, int footer)
{
    const int width = svg_offset(size.columns), height = svg_offset(size.rows) + footer;
    text_format(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 "
                "0 %d %d\"\n"
                " font-family=\"Helvetica, Arial, sans-serif\" font-weight=\"bold\" "
                "text-anchor=\"middle\">\n"
                "<rect width=\"%d\" height=\"%d\" rx=\"12\" fill=\"#5c626b\"/>\n",
                width, height, width, height, width, height);
}

static void svg_add_board(Text *text, const Board *board)
{
    for (int cell = 0; cell < board_cell_count(board); cell++)
        svg_add_cell(text, board->cells[cell], svg_offset(cell % board->columns),
                     svg_offset(cell / board->columns));
}

void svg_write(Text *text, const Game *game, Style style)
{
    (void)style;
    svg_open(text, board_size(&game->board), 0);
    svg_add_board(text, &game->board);
    text_add(text, "</svg>\n");
}

/* Each step is a hidden group, which shows itself for its share of a clock. The clock comes last,
 * as only then is its length known, so a film of any length is written as it is played. The last
 * step is also drawn plainly, and hides while the others show: that is what a still viewer sees. */

enum {
    FOOTER = 32,   /* The height in pixels of the caption below the board. */
    BASELINE = 20, /* How far below the board the caption's baseline is. */
    PAUSE = 3000,  /* How long the last step stays, in milliseconds. */
};

static void add_caption(Text *text, const Game *game, Direction move)
{
    /* It shrinks to fit under a board that is narrower than usual. */
    const int columns = game->board.columns,
              font = columns < BOARD_USUAL_SIDE ? 4 * columns + 1 : 17;
    text_format(text,
                "<text x=\"%d\" y=\"%d\" font-size=\"%d\">move %" PRId64 "%s%s, score %" PRId64
                "</text>",
                svg_offset(columns) / 2, svg_offset(game->board.rows) + BASELINE, font, game->moves,
                move != NO_DIRECTION ? ": " : "", move != NO_DIRECTION ? direction_name(move) : "",
                game->score);
}

static void add_timing(Text *text, const char *display, int64_t begin, int64_t duration)
{
    text_format(text,
                "<set attributeName=\"display\" to=\"%s\" begin=\"clock.begin+%" PRId64
                "ms\" dur=\"%" PRId64 "ms\"/>",
                display, begin, duration);
}

static void open_film(Film *film, Text *text, const Board *board)
{
    Board empty;
    board_clear(&empty, board->rows, board->columns);
    svg_open(text, board_size(board), FOOTER);
    svg_add_board(text, &empty);
    text_add(text, "<g fill=\"#ffffff\">\n");
    film->defined = 1;
}

static void define_tiles(Film *film, Text *text, const Board *board)
{
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        const int rank = tile_rank(board->cells[cell]);
        if (film->defined >> rank & 1)
            continue;
        film->defined |= (uint64_t)1 << rank;
        text_format(text, "<defs><g id=\"t%d\">\n", rank);
        svg_add_cell(text, board->cells[cell], 0, 0);
        text_add(text, "</g></defs>\n");
    }
}

void film_add(Film *film, Text *text, const Game *game, Direction move)
{
    const Board *board = &game->board;
    if (film->steps == 0)
        open_film(film, text, board);
    define_tiles(film, text, board);
    text_add(text, "<g display=\"none\">");
    add_timing(text, "inline", film->steps++ * film->delay, film->delay);
    for (int cell = 0; cell < board_cell_count(board); cell++)
        if (board->cells[cell] != 0)
            text_format(text, "<use href=\"#t%d\" x=\"%d\" y=\"%d\"/>",
                        tile_rank(board->cells[cell]), svg_offset(cell % board->columns),
                        svg_offset(cell / board->columns));
    add_caption(text, game, move);
    text_add(text, "</g>\n");
}

void film_end(Film *film, Text *text, const Game *game, Direction move)
{
    const int64_t length = film->steps * film->delay;
    text_add(text, "<g>");
    add_timing(text, "none", 0, length);
    text_add_byte(text, '\n');
    svg_add_board(text, &game->board);
    add_caption(text, game, move);
    text_format(text,
                "</g>\n<set id=\"clock\" attributeName=\"opacity\" to=\"1\" begin=\"0s;clock.end\" "
                "dur=\"%" PRId64 "ms\"/>\n</g>\n</svg>\n",
                length + PAUSE);
    film->steps = 0;
}
