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
    bool is_begun;   /* A game is being written. */
    Span history;    /* A log that is written before `text`. */
    const Game *end; /* The state that the history ends at, or NULL if there is no history. */
    Text text;       /* The lines that have not been drained yet. */
} Transcript;

/* The next game comes after this log, which ends at this state. Both are only borrowed. */
void transcript_resume(Transcript *transcript, Span history, const Game *end);

/* Begins a game, unless one is begun. The game gets a start line unless the history ends in just
 * this state, which is why a new --seed adds one to a game file. */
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
