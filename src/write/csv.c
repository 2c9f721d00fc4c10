#include "write/csv.h"

#include "base/escape.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "write/plain.h"

static void add_header(Text *text, const Step *step)
{
    const Board *board = &step->game->board;
    text_add(text, "game,moves,score");
    for (int cell = 0; cell < board_cell_count(board); cell++)
        text_format(text, ",r%dc%d", cell / board->columns + 1, cell % board->columns + 1);
    text_format(text, ",move,points,status%s\n", step->move->chance > 0 ? ",last,chance" : "");
}

static void add_move(Text *text, const Step *step)
{
    const Direction direction = step->move->direction;
    if (step->keys != NULL && step->keys->words[direction][0] != '\0')
        escape_csv(text, span_of(step->keys->words[direction]));
    else
        text_add(text, direction_name(direction));
}

static void add_count(Text *text, int64_t count)
{
    text_add_number(text, (uint64_t)count);
    text_add_byte(text, ',');
}

void csv_write_step(Text *text, const Step *step)
{
    const Game *game = step->game;
    const LastMove *move = step->move;
    if (step->is_first)
        add_header(text, step);
    add_count(text, step->game_number);
    add_count(text, game->moves);
    add_count(text, game->score);
    cells_write(text, &game->board, ',', ',');
    text_add_byte(text, ',');
    if (move->role != MOVE_PLAYED && move->direction != NO_DIRECTION) {
        Board slid;
        board_copy(&slid, &game->board);
        add_move(text, step);
        text_add_byte(text, ',');
        add_count(text, board_slide(&slid, move->direction).points);
    } else {
        text_add(text, ",,");
    }
    text_add(text, status_name(game_status(game)));
    if (move->chance > 0) {
        text_add_byte(text, ',');
        add_move(text, step);
        text_format(text, ",%.6g", move->chance);
    }
    text_add_byte(text, '\n');
}
