#include "write/json.h"

#include "game/fields.h"
#include "game/game.h"
#include "write/plain.h"

void lists_write(Text *text, const Board *board)
{
    text_add(text, "[[");
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (cell > 0)
            text_add(text, cell % board->columns == 0 ? "],[" : ",");
        /* A graded program's answer may hold any integer. */
        if (board->cells[cell] < 0)
            text_add(text, "-");
        text_add_number(
            text, (uint64_t)(board->cells[cell] < 0 ? -board->cells[cell] : board->cells[cell]));
    }
    text_add(text, "]]");
}

/* The seed is a string because most JSON readers round numbers over 2^53. */
static void add_fields(Text *text, const Game *game, Field first, Field last)
{
    for (Field field = first; field <= last; field++) {
        const bool is_string = field == FIELD_SEED || field == FIELD_SPAWN || field == FIELD_STATUS;
        if (field == FIELD_SIZE)
            continue;
        text_add(text, ",\"");
        text_add(text, field_name(field));
        text_add(text, "\":");
        if ((field == FIELD_SEED && !game->has_seed) ||
            (field == FIELD_TARGET && game->target == NO_TARGET)) {
            text_add(text, "null");
            continue;
        }
        if (is_string)
            text_add(text, "\"");
        field_write(text, field, game);
        if (is_string)
            text_add(text, "\"");
    }
}

/* Leaves the object open. */
static void add_object(Text *text, const Game *game)
{
    text_add(text, "{\"board\":");
    lists_write(text, &game->board);
    add_fields(text, game, FIELD_SCORE, FIELD_STATUS);
    text_add(text, ",\"max\":");
    text_add_number(text, (uint64_t)board_max(&game->board));
    text_add(text, ",\"legal\":[");
    legal_write(text, &game->board, "\"", ",");
    text_add_byte(text, ']');
}

void json_write(Text *text, const Game *game, Style style)
{
    (void)style;
    add_object(text, game);
    text_add(text, "}\n");
}

static void add_last(Text *text, const LastMove *move)
{
    if (move->role != MOVE_PLAYED) {
        text_add(text, ",\"last\":null");
        return;
    }
    text_add(text, ",\"last\":{\"move\":\"");
    text_add(text, direction_name(move->direction));
    text_add(text, "\",\"points\":");
    text_add_number(text, (uint64_t)move->points);
    text_add(text, ",\"tile\":\"");
    text_add_span(text, text_span(&move->tile));
    text_add(text, "\"}");
}

void json_write_step(Text *text, const Step *step)
{
    const LastMove *move = step->move;
    add_object(text, step->game);
    if (move->role == MOVE_ADVISED && move->direction == NO_DIRECTION)
        text_add(text, ",\"move\":null");
    else if (move->role == MOVE_ADVISED)
        text_format(text, ",\"move\":\"%s\"", direction_name(move->direction));
    if (step->is_one_of_many)
        add_last(text, move);
    if (move->chance > 0)
        text_format(text, ",\"chance\":%.6g", move->chance);
    text_add(text, "}\n");
}

void web_write(Text *text, const Game *game, Style style)
{
    (void)style;
    const Board *board = &game->board;
    text_format(text, "{\"grid\":{\"size\":%d,\"cells\":[[", board->columns);
    for (int x = 0; x < board->columns; x++) {
        for (int y = 0; y < board->rows; y++) {
            const Tile tile = board->cells[y * board->columns + x];
            text_add(text, y > 0 ? "," : x > 0 ? "],[" : "");
            if (tile == 0)
                text_add(text, "null");
            else
                text_format(text, "{\"position\":{\"x\":%d,\"y\":%d},\"value\":%lld}", x, y,
                            (long long)tile);
        }
    }
    text_add(text, "]]}");
    add_fields(text, game, FIELD_SCORE, FIELD_SCORE);
    const char *won = game_status(game) == STATUS_WON ? "true" : "false";
    text_format(text, ",\"over\":%s,\"won\":%s,\"keepPlaying\":%s",
                board_is_dead(board) ? "true" : "false", won, won);
    add_fields(text, game, FIELD_MOVES, FIELD_STATUS);
    text_add(text, "}\n");
}
