/* What the commands share: their options, their input and output, and the loop between those. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "cli/stream.h"
#include "log/log.h"
#include "os/system.h"
#include "store/store.h"
#include "write/write.h"

#include <limits.h>

/* options.c: the one table of options, and the command line read by it. */

/* In the order in which help lists them. */
typedef enum {
    OPTION_SEED,
    OPTION_SCORE,
    OPTION_SIZE,
    OPTION_TARGET,
    OPTION_FOUR,
    OPTION_SPAWN,
    OPTION_NO_SPAWN,
    OPTION_TILES,
    OPTION_COUNT,
    OPTION_KEYS,
    OPTION_NEW,
    OPTION_EFFORT,
    OPTION_ALL,
    OPTION_TRACE,
    OPTION_UNTIL,
    OPTION_STRICT,
    OPTION_DELAY,
    OPTION_TASK,
    OPTION_WITH,
    OPTION_INPUT,
    OPTION_RANDOM,
    OPTION_CHECK,
    OPTION_EXACT,
    OPTION_TIMEOUT,
    OPTION_JOBS,
    OPTION_ISOLATE,
    OPTION_NO_ISOLATE,
    OPTION_REPORT,
    OPTION_FEEDBACK,
    OPTION_RUN,
    OPTION_FROM,
    OPTION_TO,
    OPTION_OUTPUT,
    OPTION_IN_PLACE,
    OPTION_QUIET,
    OPTION_EXIT_ZERO,
    OPTION_COLOR,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_END,
} Option;

typedef uint64_t OptionSet;
#define TAKES(name) ((OptionSet)1 << OPTION_##name)

#define TAKES_ALWAYS (TAKES(QUIET) | TAKES(COLOR) | TAKES(HELP) | TAKES(VERSION))
#define TAKES_RULES (TAKES(SEED) | TAKES(TARGET) | TAKES(FOUR) | TAKES(SPAWN))
#define TAKES_READING (TAKES(SIZE) | TAKES(FROM) | TAKES(KEYS))
#define TAKES_FILTERING \
    (TAKES_READING | TAKES(TO) | TAKES(OUTPUT) | TAKES(IN_PLACE) | TAKES(EXIT_ZERO))
#define TAKES_MOVING (TAKES_FILTERING | TAKES_RULES | TAKES(SCORE) | TAKES(NO_SPAWN))
#define TAKES_WATCHING (TAKES(TRACE) | TAKES(UNTIL) | TAKES(DELAY))
#define TAKES_CASES (TAKES(SEED) | TAKES(SIZE) | TAKES(KEYS) | TAKES(INPUT) | TAKES(RANDOM))

/* The text is held in place: pointers would have to be relocated each time the program starts. */
typedef struct {
    char letter, name[12]; /* the short form or 0, and the long one */
    char value[32];        /* a placeholder, or choices|like|these; empty for a flag */
    char help[60];
    int64_t least, most; /* if it is a number */
} OptionRow;

extern const OptionRow option_table[OPTION_END];

typedef struct {
    const char *program;            /* the name that it was started by */
    bool plays_games;               /* the command plays whole games, which an animation can show */
    OptionSet given;                /* a bit for each */
    const char *values[OPTION_END]; /* NULL where none was given */
    int64_t numbers[OPTION_END];    /* the values of those that are numbers */
    Fields fields;                  /* from the options that are named as fields are */
    Keys keys;                      /* those of --keys, or else the initials */
    char **operands;                /* ends in NULL */
    int operand_count;
    int first_after_dashes; /* the index of the first operand after --, or -1 */
} Options;

/* Reads and checks the arguments, moving the operands to the front of them. */
void options_read(Options *options, int count, char **arguments);

static inline bool options_have(const Options *options, Option option)
{
    return options->given >> option & 1;
}

/* Whether the option was given with this value. */
static inline bool options_say(const Options *options, Option option, const char *value)
{
    return options->values[option] != NULL && strcmp(options->values[option], value) == 0;
}

/* The option's number, or `otherwise` if it was not given. */
static inline int64_t options_number(const Options *options, Option option, int64_t otherwise)
{
    return options_have(options, option) ? options->numbers[option] : otherwise;
}

/* The template of --from, or NULL. */
static inline const char *options_template(const Options *options)
{
    const char *from = options->values[OPTION_FROM];
    return from != NULL && strchr(from, '{') != NULL ? from : NULL;
}

/* What the options say to the lower folders. */
ReadOptions options_for_reading(const Options *options);
LogOptions options_for_logs(const Options *options);
PlayOptions options_for_playing(const Options *options);

/* Sets a flag for each of the names, which end in NULL, that --check lists. */
void options_checks(const Options *options, const char *const *names, bool *flags);

/* The operand, or NULL if there are not that many. */
static inline const char *options_operand(const Options *options, int index)
{
    return index < options->operand_count ? options->operands[index] : NULL;
}

/* What a command is. Each is defined in its own file in commands/ and listed in main.c. */

enum { ANY_NUMBER = INT_MAX };

typedef struct {
    const char *name, *operands; /* as its usage shows them */
    const char *summary;         /* one short line */
    const char *details;         /* lines that follow it in the command's own help */
    const char *example;
    int least_operands, most_operands;
    OptionSet options;                  /* beside TAKES_ALWAYS */
    int (*run)(const Options *options); /* returns the exit status */
} Command;

/* The seed for a game that was given none. */

/* It is below 2^32, so that it is short to type and any language can hold it. `number` keeps
 * the games of one call apart where the clock is coarse. */
static inline void seed_if_missing(Game *game, int64_t number)
{
    if (!game->has_seed)
        game->seed = random_draw(system_entropy(), (uint64_t)number) >> 32;
    game->has_seed = true;
}

/* terminal.c: what is done only for a person at a terminal: colour, --delay and progress. */

/* The style that the options, the environment and the destination allow. */
Style terminal_style(const Options *options, bool is_terminal);

/* Pictures on stdout, each drawn over the last. A zeroed one is ready. */
typedef struct {
    int64_t delay; /* milliseconds for each picture */
    int height;    /* of the picture on the screen, or 0 */
    Guard guard;   /* shows the cursor again */
} Flipbook;

void flipbook_draw(Flipbook *flipbook, Span picture);

/* Leaves the last picture on the screen. */
void flipbook_end(Flipbook *flipbook);

/* One line on stderr that is rewritten, if that is a terminal and the work is taking long. */
typedef struct {
    bool is_wanted; /* stderr is a terminal */
    bool is_shown;  /* the line is on it */
    int64_t due;    /* when to show it next, by system_now */
    Guard guard;    /* clears the line */
} Progress;

void progress_open(Progress *progress);

/* Whether it is time to show the line again. */
bool progress_is_due(const Progress *progress);

void progress_show(Progress *progress, const char *format, ...) LIKE_PRINTF(2);

/* Clears the line, for other output or at the end. */
void progress_clear(Progress *progress);

/* boards.c: the boards in a file or on stdin, with the options applied. A fault ends the program.
 */

typedef struct {
    const Options *options;
    const char *advice; /* a further cure for input with no board, or NULL */
    bool keeps_history; /* set it before the first board to get `history` */
    int64_t count;      /* of the boards so far */
    Source source;
    ReadOptions read;
    Reader *reader;
    Frame frame; /* the last that was read */

    /* A game file is a log, which stands for the one state that it ends at. */
    bool is_known; /* `is_game_file` has been worked out */
    bool is_game_file;
    Error as_log;      /* where an input that began as one stopped being one, or line 0 */
    Span history;      /* all its text, until the boards are closed */
    HistoryEnd ending; /* where it ends */
} Boards;

/* Fails for a file of boards that could not be opened. */
_Noreturn void boards_refuse_file(const char *path);

/* Opens a file that is to hold boards. The sink is flushed before each wait for input. */
void boards_open_source(Source *source, const ReadOptions *read, const char *path, Sink *sink,
                        const char *advice);

/* The same, to be read in this way. */
void boards_open(Boards *boards, const Options *options, ReadOptions read, const char *path,
                 Sink *sink, const char *advice);

/* Looks ahead to tell, unless that is known. */
bool boards_are_game_file(Boards *boards);

/* The next game, which the caller may change, or NULL after the last. */
Game *boards_next(Boards *boards);

/* Fails at the line of the last board. */
_Noreturn void boards_fail(const Boards *boards, Error *error);

void boards_close(Boards *boards);

/* output.c: sends states where the options ask: to a file, to the standard output, or to both. */

/* What the standard output is used for. The options decide that once, when the output is opened. */
typedef enum {
    STDOUT_UNUSED,   /* The states go to a file, and nothing is printed. */
    STDOUT_STATES,   /* They are printed. Under -i, the file gets the last of each game as well. */
    STDOUT_FLIPBOOK, /* --delay draws each state over the one before, on a terminal. */
    STDOUT_PREVIEW,  /* They go to a file, and a terminal is shown the very last. */
} StdoutUse;

typedef struct {
    const Options *options;
    Stream file;    /* used under -i and -o */
    Stream printed; /* Its format also serves a flipbook and a preview. */
    StdoutUse stdout_use;
    Stream *written[2];        /* those of the two that states are written to, the file first */
    int written_count;         /* 0 if there is only a flipbook */
    bool is_shown_on_terminal; /* A person sees the board, in no format of their own choice. */
    bool needs_move;           /* Some stream writes the last move, so `move` is kept up. */
    bool has_unshown_tile;     /* A tile was placed after the last state that was shown. */
    Flipbook flipbook;
    LastMove move;
    Game last; /* The state after the last turn, if the move or a preview needs it. */
} Output;

/* Call it before opening `input`, the path that boards are read from or NULL for stdin. `usual` is
 * the format for stdout when --to is not given; NULL means a state, or a box on a terminal. Under
 * -i, the caller gives `file` its format when it has read the first board. */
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

/* A game that is played goes through these three. One that is not needs only the last. */
void output_begin(Output *output, const Game *game);
void output_turn(Output *output, const Player *player);
void output_end(Output *output, const Game *game);

/* For a game that is not played: the move that is stated with it, or advised. */
static inline void output_name_move(Output *output, Direction direction, MoveRole role)
{
    output->move.direction = direction;
    output->move.role = role;
}

/* Puts the file in its place, and only then prints what is still to be printed. */
void output_close(Output *output);

/* filter.c: reads each board of a file, and lets a command act on it. Only diff and verify, which
 * compare boards, have loops of their own. */

typedef struct Filter Filter;

/* May change the game and tell the output of it. Returns the exit status for this board. */
typedef int Action(Filter *filter, Game *game);

/* What becomes of the history in a game file. It is always kept if its own file is written. */
typedef enum {
    HISTORY_PASSED_ON, /* to an output that is a log */
    HISTORY_LEFT_OUT,
    HISTORY_NEEDED, /* by the action, whatever the output */
} HistoryUse;

struct Filter {
    const Options *options;
    Action *action;
    void *context;          /* the command's own */
    ReadOptions read;       /* as the options say, unless the command changes it */
    HistoryUse history_use; /* passed on, unless the command changes it */
    bool has_changed;       /* some game was */
    Output output;
    Boards boards;
};

/* `input` and `usual` are as for output_open. */
void filter_open(Filter *filter, const Options *options, const char *input, const char *usual,
                 Action *action, void *context);

/* Acts on each board in the file, and returns the last status. `advice` is added to the error for
 * no board. */
int filter_each(Filter *filter, const char *path, const char *advice);

/* Closes the output. A person who sees one board is then told what it does not show: that a change
 * was not saved or, in these words, that there was none. */
void filter_close(Filter *filter, const char *unchanged);

/* Opens a filter, acts on each board in the file, and closes its output. */
int filter_run(const Options *options, const char *path, const char *usual, Action *action,
               void *context);

/* Has this log come before the game in each output that is a log. The filter does so with a game
 * file's own text, so only an action that changes that text need call it. */
void filter_pass_on_history(Filter *filter, Span history);

/* For an action: plays a turn, and tells the output. */
void filter_play(Filter *filter, Player *player, const Turn *turn);

#endif
