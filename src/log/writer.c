#include "log/log.h"
#include "write/write.h"

enum { LINE_WIDTH = 72 };

void writer_end_line(LogWriter *writer, Text *text)
{
    text_add_span(text, text_span(&writer->line));
    text_repeat(text, "\n", writer->line.length > 0);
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
        text_repeat(line, " ", line->length > 0 && !writer->in_initials);
        text_add_byte(line, INITIALS[turn->direction]);
        text_repeat(line, " @none", !turn->is_random && turn->placement_count == 0);
    }
    for (int index = 0; index < turn->placement_count; index++) {
        text_repeat(line, " ", line->length > 0);
        text_add(line, placement_name(&turn->placements[index]).text);
    }
    writer->in_initials = turn->is_random;
}

void transcript_resume(Transcript *transcript, Span history, const Game *end)
{
    transcript->history = history;
    transcript->end = end;
}

void transcript_begin(Transcript *transcript, const Game *game)
{
    if (!transcript->is_begun && (transcript->end == NULL || !game_equal(transcript->end, game)))
        writer_start(&transcript->writer, &transcript->text, game);
    transcript->is_begun = true;
}

void transcript_turn(Transcript *transcript, const Player *player)
{
    writer_turn(&transcript->writer, &transcript->text, player);
}

void transcript_drain(Transcript *transcript, Text *text)
{
    if (transcript->end != NULL) {
        text_add_span(text, transcript->history);
        text_repeat(text, "\n", transcript->history.end[-1] != '\n');
        transcript->end = NULL;
    }
    writer_end_line(&transcript->writer, &transcript->text);
    text_add_span(text, text_span(&transcript->text));
    transcript->text.length = 0;
}

void transcript_close(Transcript *transcript)
{
    writer_close(&transcript->writer);
    text_free(&transcript->text);
}
