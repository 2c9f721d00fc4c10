/* The one table of options, and the command line as it is read by that table. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "game/fields.h"
#include "game/keys.h"
#include "log/format.h"
#include "play/player.h"
#include "read/options.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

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
    OPTION_AHEAD,
    OPTION_ALL,
    OPTION_TRACE,
    OPTION_UNTIL,
    OPTION_STRICT,
    OPTION_DELAY,
    OPTION_TASK,
    OPTION_WITH,
    OPTION_MAIN,
    OPTION_INPUT,
    OPTION_CHECK,
    OPTION_CASES,
    OPTION_RANDOM,
    OPTION_WEIGHT,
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
#define TAKES_ASSIGNING                                                                      \
    (TAKES(SEED) | TAKES(SIZE) | TAKES(KEYS) | TAKES(INPUT) | TAKES(RANDOM) | TAKES(CHECK) | \
     TAKES(CASES) | TAKES(WEIGHT))

/* The text is held in place: pointers would have to be relocated each time the program starts. */
typedef struct {
    char letter, name[12]; /* the short form or 0, and the long one */
    char value[32];        /* a placeholder, or choices|like|these; empty for a flag */
    char help[60];
    int64_t least, most; /* if it is a number */
} OptionRow;

extern const OptionRow option_table[OPTION_END];

/* One use of an option that may be given several times. */
enum { REPEATS_MAX = 32 };
typedef struct {
    Option option;
    const char *value;
} OptionUse;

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
    int repeat_count;
    OptionUse repeats[REPEATS_MAX]; /* each --cases and --weight, in order */
    int first_after_dashes;         /* the index of the first operand after --, or -1 */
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

/* Sets a flag for each of so many names that --check lists. A name may be NULL. */
void options_checks(const Options *options, const char *const *names, int count, bool *flags);

/* How many files a command reads that takes several. With no operand, the one is stdin. */
static inline int options_file_count(const Options *options)
{
    return options->operand_count > 0 ? options->operand_count : 1;
}

/* The operand, or NULL if there are not that many. */
static inline const char *options_operand(const Options *options, int index)
{
    return index < options->operand_count ? options->operands[index] : NULL;
}

#endif
