#include "log/transcript.h"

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
        if (transcript->history.end[-1] != '\n')
            text_add(text, "\n");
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
