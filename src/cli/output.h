/* Writes states as the options ask: format, destination, trace, animation and log. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/sink.h"
#include "cli/terminal.h"

typedef struct {
    const Options *options;
    const char *input;    /* the path that boards are read from, or NULL for stdin */
    const Format *format; /* unless there is a template */
    const char *template;
    Style style;
    const char *log; /* to append to, or NULL */
    bool traces, animates;
    bool echoes;  /* the states go to a file, and a person is shown the last */
    bool in_move; /* a move is still getting its placements */
    bool unshown; /* the trace and the animation have not seen the last step */
    int64_t count;
    Animation animation;
    Sink sink;
    Journal journal;
    Game last;
} Output;

/* `usual` is the format for a pipe when --to is not given. Call it before opening the input. */
void output_open(Output *output, const Options *options, const char *input, const char *usual);

/* Fails if the log is a file that this call also reads boards from or writes them to. */
void output_refuse_alias(const Output *output, const char *name, FileInfo log, bool reads_boards);

/* Whether output_step must be told of every step. */
bool output_follows_steps(const Output *output);

/* A game that is played goes through these three. One that is not needs only the last. */
void output_begin(Output *output, const Game *game);
void output_step(Output *output, const Game *game, const Step *step, bool changed,
                 bool placement_follows);
void output_end(Output *output, const Game *game);

void output_close(Output *output);

#endif
