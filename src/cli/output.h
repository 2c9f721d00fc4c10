/* Sends states where the options ask: to a file, to the standard output, or to both. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/options.h"
#include "cli/stream.h"
#include "cli/terminal.h"
#include "game/board.h"
#include "game/game.h"
#include "play/player.h"
#include "store/sink.h"
#include "write/step.h"

#include <stdbool.h>
#include <stddef.h>

/* What the standard output is used for. The options decide that once, when the output is opened. */
typedef enum {
    STDOUT_UNUSED,   /* The states go to a file, and nothing is printed. */
    STDOUT_STATES,   /* States are printed. Under -i, the file also gets each game's last state. */
    STDOUT_FLIPBOOK, /* --delay draws each state over the one before, on a terminal. */
    STDOUT_PREVIEW,  /* States go to a file, and a terminal is shown the very last one. */
} StdoutUse;

typedef struct {
    const Options *options;
    Stream file;    /* The stream to the file of -i or -o. Its path is NULL if there is none. */
    Stream printed; /* The stream to stdout. A flipbook and a preview use its format too. */
    StdoutUse stdout_use;
    Stream *written[2];        /* The streams that states are written to, the file first. */
    int written_count;         /* How many there are: 0 if there is only a flipbook. */
    bool is_shown_on_terminal; /* A person sees the board, in no format of their own choice. */
    bool needs_move;           /* Some stream writes the last move, so `move` is kept up. */
    bool has_unshown_tile;     /* A tile was placed after the last state that was shown. */
    Flipbook flipbook;
    LastMove move; /* The move that goes with the state being written. */
    Game last;     /* The state after the last turn, if the move or a preview needs it. */
} Output;

/* Opens the output. Call this before opening the input, so that a file is locked before it is read.
 * `input` is the path that boards are read from, or NULL for stdin. `usual` is the format for
 * stdout when --to is not given; NULL means a state, or a box on a terminal. Under -i, the caller
 * sets the format of `file` once it has read the first board. */
void output_open(Output *output, const Options *options, const char *input, const char *usual);

/* The sink of the file if there is one, or else that of the standard output. */
static inline Sink *output_sink(Output *output)
{
    return output->file.sink.path != NULL ? &output->file.sink : &output->printed.sink;
}

/* Whether anything that is written has the score in it. */
bool output_holds_score(const Output *output);

/* Whether output_turn must be told of every turn. */
bool output_follows_turns(const Output *output);

/* For a game that is played, call output_begin, then output_turn after each turn, then output_end.
 * For a game that is only shown, call output_end alone. */
void output_begin(Output *output, const Game *game);
void output_turn(Output *output, const Player *player);
void output_end(Output *output, const Game *game);

/* Sets the move that goes with a game that is only shown: the move that the input states, or a
 * hint. */
static inline void output_name_move(Output *output, Direction direction, MoveRole role)
{
    output->move.direction = direction;
    output->move.role = role;
}

/* Puts the file in its place, and only then prints what is still to be printed. */
void output_close(Output *output);

#endif
