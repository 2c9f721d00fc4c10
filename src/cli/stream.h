/* A stream is states in one format, on their way to one file or to the standard output. */
#ifndef CLI_STREAM_H
#define CLI_STREAM_H

#include "base/text.h"
#include "game/game.h"
#include "game/keys.h"
#include "log/transcript.h"
#include "store/sink.h"
#include "write/formats.h"
#include "write/step.h"
#include "write/style.h"
#include "write/svg.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start with the sink open, and all else zero but what the options ask for. */
typedef struct {
    const Format *format; /* The format, or NULL if there is a template. */
    const char *template; /* The template of --to, or NULL if there is a format. */
    Style style;
    bool is_trace;       /* Every state of a game is written, and not only the last. */
    int64_t count;       /* How many states have been written. */
    bool lists_outcomes; /* The states are those that could follow a board, under `move --all`. */
    const Keys *keys;    /* Those of --keys, or NULL. */
    int64_t games;       /* How many games have been ended. */
    Game held; /* For a table: the last state. Under --trace, its row waits for the next move. */
    bool is_holding;
    Sink sink;
    Transcript transcript; /* The text so far, if the format is a log. */
    Film film;             /* The open document, if the format is a film. */
} Stream;

/* Gives the stream its format. `name` is a format's name or a template; anything else ends the
 * program. */
void stream_choose_format(Stream *stream, const char *name);

static inline bool stream_is_log(const Stream *stream)
{
    return stream->format != NULL && stream->format->is_log;
}

static inline bool stream_is_table(const Stream *stream)
{
    return stream->format != NULL && stream->format->is_table;
}

static inline bool stream_is_film(const Stream *stream)
{
    return stream->format != NULL && stream->format->is_film;
}

/* Whether what the stream writes has the score in it. */
bool stream_holds_score(const Stream *stream);

/* Whether what the stream writes has the last move in it. */
bool stream_holds_move(const Stream *stream);

/* Adds one state to any text, as the stream would write it. The format must be no log or film. */
void stream_format_state(Stream *stream, Text *text, const Game *game, const LastMove *move);

/* Writes one state. A log writes the turns that led to the state instead. */
void stream_write_state(Stream *stream, const Game *game, const LastMove *move);

/* Writes what a format has after the last state of a game. */
void stream_end_game(Stream *stream, const Game *game, const LastMove *move);

void stream_close(Stream *stream);

#endif
