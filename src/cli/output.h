/* Writes states as the options ask: format, destination, trace and delay. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/terminal.h"
#include "log/transcript.h"
#include "store/store.h"
#include "write/film.h"
#include "write/template.h"

typedef struct {
    const Options *options;
    const Format *format; /* unless there is a template */
    const char *template;
    Style style;
    bool traces;
    bool flips;       /* --delay draws each state over the last */
    bool tells_moves; /* it is a film, or the template has a field of the last move */
    bool draws;       /* a person at a terminal sees the board */
    bool echoes;      /* the states go to a file, and a person is shown the last */
    bool hints;       /* the move is advice for the board, which JSON then has too */
    bool unshown;     /* the trace and the flipbook have not seen the last turn */
    int64_t count;    /* of states written */
    Flipbook flipbook;
    Sink sink;
    Transcript transcript; /* if the format is a log */
    Film film;             /* if the format is one */
    LastMove move;
    Board board; /* as the last turn left it, if the output tells moves */
    Game last;   /* if it echoes */
} Output;

/* Call it before opening `input`, the path that boards are read from or NULL for stdin. `usual` is
 * the format for stdout when --to is not given; NULL means a state, or a box on a terminal. */
void output_open(Output *output, const Options *options, const char *input, const char *usual);

static inline bool output_is_log(const Output *output)
{
    return output->format != NULL && output->format->is_log;
}

/* If the format is a log, the next game comes after this one, which ends at this state. */
static inline void output_resume(Output *output, Span history, const Game *end)
{
    transcript_resume(&output->transcript, history, end);
}

/* Whether output_turn must be told of every turn. */
bool output_follows_turns(const Output *output);

/* A game that is played goes through these three. One that is not needs only the last. */
void output_begin(Output *output, const Game *game);
void output_turn(Output *output, const Player *player);
void output_end(Output *output, const Game *game);

/* For one that is not played: what {move} is to be. */
static inline void output_name_move(Output *output, Direction direction)
{
    output->move.direction = direction;
}

/* For a command that writes text of its own: add to this. */
static inline Text *output_text(Output *output)
{
    return &output->sink.text;
}

void output_close(Output *output);

#endif
