/* A transcript is what --to log writes: for each game, its history or else a start line, and
 * then its turns. They gather here until they are drained, so a game that fails early leaves
 * nothing in the output. */
#ifndef LOG_TRANSCRIPT_H
#define LOG_TRANSCRIPT_H

#include "base/span.h"
#include "base/text.h"
#include "game/game.h"
#include "log/writer.h"
#include "play/player.h"

#include <stdbool.h>

/* A zeroed one is ready. */
typedef struct {
    LogWriter writer;
    bool is_begun;   /* a game is being written */
    Span history;    /* a log that comes before the text */
    const Game *end; /* the state that it ends at, or NULL if there is none */
    Text text;       /* not yet drained */
} Transcript;

/* The next game comes after this log, which ends at this state. Both are only borrowed. */
void transcript_resume(Transcript *transcript, Span history, const Game *end);

/* Begins a game, unless one is begun. It gets a start line unless the history ends at it. */
void transcript_begin(Transcript *transcript, const Game *game);

void transcript_turn(Transcript *transcript, const Player *player);

/* Moves all that has gathered to the text. */
void transcript_drain(Transcript *transcript, Text *text);

static inline void transcript_end(Transcript *transcript)
{
    transcript->is_begun = false;
}

void transcript_close(Transcript *transcript);

#endif
