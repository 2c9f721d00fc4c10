#include "log/writer.h"

#include "game/board.h"
#include "game/keys.h"
#include "game/turn.h"
#include "write/plain.h"
#include "write/style.h"

/* A line is ended once it is this long, so that a game file fits a terminal. */
enum { LINE_WIDTH = 72 };

void writer_end_line(LogWriter *writer, Text *text)
{
    text_add_span(text, text_span(&writer->line));
    if (writer->line.length > 0)
        text_add(text, "\n");
    writer->line.length = 0;
    writer->in_initials = false;
}

void writer_close(LogWriter *writer)
{
    text_free(&writer->line);
}

void writer_start(LogWriter *writer, Text *text, const Game *game)
{
    writer_end_line(writer, text);
    start_write(text, game, (Style){0});
}

void writer_turn(LogWriter *writer, Text *text, const Player *player)
{
    const Turn *turn = &player->turn;
    Text *line = &writer->line;
    if (turn->changes_fields)
        writer_start(writer, text, player->game);
    /* Where any move gets a tile, one that slid nothing is still what its tile came after. */
    const bool moved =
        player->slide.moved || (player->game->spawn_always && turn->direction != NO_DIRECTION &&
                                turn->placement_count > 0);
    if (!moved && turn->placement_count == 0)
        return;
    /* After a move on the same line, a placement would be read as that move's tile. */
    if (!moved || line->length >= LINE_WIDTH)
        writer_end_line(writer, text);
    if (moved) {
        if (line->length > 0 && !writer->in_initials)
            text_add(line, " ");
        text_add_byte(line, INITIALS[turn->direction]);
        if (!turn->is_random && turn->placement_count == 0)
            text_add(line, " @none");
    }
    for (int index = 0; index < turn->placement_count; index++) {
        if (line->length > 0)
            text_add(line, " ");
        text_add(line, placement_name(&turn->placements[index]).text);
    }
    writer->in_initials = turn->is_random;
}
