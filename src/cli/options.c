#include "cli/options.h"

#include "base/error.h"
#include "base/guess.h"
#include "base/number.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "os/fail.h"
#include "read/layout.h"
#include "solve/risk.h"

#include <inttypes.h>
#include <string.h>

const OptionRow option_table[OPTION_END] = {
    [OPTION_SEED] = {'s', "seed", "N", "seed of the random tiles, 0 to 2^64-1", 0, 0},
    [OPTION_SCORE] = {0, "score", "N", "the score so far, in place of any that is read", 0, 0},
    [OPTION_SIZE] = {0, "size", "RxC", "rows and columns, or N for a square", 0, 0},
    [OPTION_TARGET] = {0, "target", "N", "the tile that wins, or none (default 2048)", 0, 0},
    [OPTION_FOUR] = {0, "four", "PERCENT", "chance that a new tile is a 4 (default 10)", 0, 0},
    [OPTION_SPAWN] = {0, "spawn", "moved|always", "with always, add a tile even if nothing slid", 0,
                      0},
    [OPTION_NO_SPAWN] = {0, "no-spawn", "", "add no random tile after a move", 0, 0},
    [OPTION_TILES] = {0, "tiles", "N", "how many tiles to start with (default 2)", 0,
                      BOARD_MAX_CELLS},
    [OPTION_COUNT] = {'n', "count", "N", "how many games to start (default 1)", 1, INT64_MAX},
    [OPTION_KEYS] = {0, "keys", "MAP", "keys for the moves: wasd, hjkl, or as 0123=URDL", 0, 0},
    [OPTION_NEW] = {0, "new", "", "play the log on a new game", 0, 0},
    [OPTION_EFFORT] = {0, "effort", "N", "how hard to search, from 0 to 9 (default 4)", 0, 9},
    [OPTION_AHEAD] = {0, "ahead", "N", "how many moves to look ahead, up to 8 (default 6)", 1,
                      AHEAD_MAX},
    [OPTION_ALL] = {0, "all", "", "print every legal move with its value", 0, 0},
    [OPTION_TRACE] = {0, "trace", "", "write the first state and the one after each move", 0, 0},
    [OPTION_UNTIL] = {0, "until", "N", "stop each game at N moves in all, or when 'won'", 0,
                      INT64_MAX},
    [OPTION_STRICT] = {0, "strict", "", "fail unless each move slides and gets one 2 or 4", 0, 0},
    [OPTION_DELAY] = {0, "delay", "MS", "time for each move, on a terminal or an animation", 0,
                      3600000},
    [OPTION_TASK] = {0, "task", "slide|game|bot", "what the submissions are (default slide)", 0, 0},
    [OPTION_WITH] = {0, "with", "PATH", "your own file or folder, which supplies the program", 0,
                     0},
    [OPTION_MAIN] = {0, "main", "PATTERN", "the file that is the program, as in 'v2/*.py'", 0, 0},
    [OPTION_INPUT] = {0, "input", "FORMAT", "what a program reads: a format, or a template", 0, 0},
    [OPTION_CASES] = {0, "cases", "PATH", "add your own cases: a log, or a folder of logs", 0, 0},
    [OPTION_WEIGHT] = {0, "weight", "PATTERN=N,...",
                       "what the groups that match are worth (default 1)", 0, 0},
    [OPTION_RANDOM] = {0, "random", "N", "add N random cases, made from --seed (default 1)", 0,
                       1000000},
    [OPTION_CHECK] = {0, "check", "LIST", "what else the programs must do, as above", 0, 0},
    [OPTION_EXACT] = {0, "exact", "", "the output must be exactly what --to grid prints", 0, 0},
    [OPTION_TIMEOUT] = {0, "timeout", "SECONDS",
                        "for a case or a bot's move (2), or a game's key (5)", 0, 0},
    [OPTION_JOBS] = {'j', "jobs", "N", "grade N submissions at once (default: the cores)", 1, 256},
    [OPTION_ISOLATE] = {0, "isolate", "", "isolate a COMMAND that has no submissions too", 0, 0},
    [OPTION_NO_ISOLATE] = {0, "no-isolate", "", "run submissions with all your rights", 0, 0},
    [OPTION_REPORT] = {0, "report", "text|csv|groups|json|gradescope",
                       "the form of the report (default text)", 0, 0},
    [OPTION_FEEDBACK] = {0, "feedback", "DIR", "write a note for each: a/b gets DIR/a_b.txt", 0, 0},
    [OPTION_RUN] = {0, "run", "", "only build it, and run it once on stdin", 0, 0},
    [OPTION_FROM] = {'f', "from", "FORM", "read hex, bitboard, exponents, or by a template", 0, 0},
    [OPTION_TO] = {'t', "to", "FORMAT", "write a format, or a template like '{score}'", 0, 0},
    [OPTION_OUTPUT] = {'o', "output", "FILE", "write to FILE, whole or not at all", 0, 0},
    [OPTION_IN_PLACE] = {'i', "in-place", "", "write back to the FILE that was read", 0, 0},
    [OPTION_QUIET] = {'q', "quiet", "", "print nothing on stdout", 0, 0},
    [OPTION_EXIT_ZERO] = {0, "exit-zero", "", "exit with 0 unless there is an error", 0, 0},
    [OPTION_COLOR] = {0, "color", "auto|always|never", "when to use colour (default auto)", 0, 0},
    [OPTION_HELP] = {'h', "help", "", "print this help", 0, 0},
    [OPTION_VERSION] = {0, "version", "", "print the version", 0, 0},
};

static Option find_long(Span name)
{
    Guess guess = {.word = name};
    for (Option option = 0; option < OPTION_END; option++)
        if (span_is(name, option_table[option].name))
            return option;
    for (Option option = 0; option < OPTION_END; option++)
        guess_consider(&guess, option_table[option].name);
    fail("%s is not an option; %s", quote((Span){name.start - 2, name.end}).text,
         guess_cure(&guess, "--", "'2048 help COMMAND' lists them").text);
}

static Option find_short(char letter, const char *argument)
{
    for (Option option = 0; option < OPTION_END; option++)
        if (option_table[option].letter == letter)
            return option;
    fail("%s is not an option; '2048 help COMMAND' lists them, and -- ends them",
         quote(span_of(argument)).text);
}

static void check_choice(const OptionRow *row, const char *value)
{
    for (Span choices = span_of(row->value); !span_is_empty(choices);)
        if (span_is(span_cut(&choices, '|'), value))
            return;
    fail("--%s: %s is not one of %s", row->name, quote(span_of(value)).text, row->value);
}

static void check_from(const char *value)
{
    static const char *const forms[] = {"hex", "bitboard", "exponents"};
    Guess guess = {.word = span_of(value)};
    Error error;
    if (span_has(guess.word, '{')) {
        if (!layout_check(value, &error))
            fail_in("--from", &error, span_of(""));
        return;
    }
    for (size_t index = 0; index < sizeof forms / sizeof *forms; index++) {
        if (span_is(guess.word, forms[index]))
            return;
        guess_consider(&guess, forms[index]);
    }
    fail("--from: %s is not hex, bitboard, exponents or a template; %s", quote(guess.word).text,
         guess_cure(&guess, "", "any other form is detected, so leave it out").text);
}

static void set_value(Options *options, Option option, const char *value)
{
    const OptionRow *row = &option_table[option];
    const Field field = field_find(span_of(row->name));
    Error error;
    uint64_t number;
    if (value == NULL)
        fail("'--%s' needs a value, %s%s", row->name, row->value,
             row->most != 0 || field != FIELD_COUNT
                 ? "; the shell reads 7>FILE as a redirection, so put a space before >"
                 : "");
    options->values[option] = value;
    if (option == OPTION_CASES || option == OPTION_WEIGHT) {
        if (options->repeat_count == REPEATS_MAX)
            fail("--cases and --weight may be given %d times in all; put the logs in a folder, or "
                 "the weights in one list",
                 REPEATS_MAX);
        options->repeats[options->repeat_count++] = (OptionUse){option, options->values[option]};
    }
    if (field != FIELD_COUNT) {
        if (!field_read(&options->fields, field, span_of(value), &error))
            fail_in(PHRASE("--%s", row->name), &error, span_of(""));
    } else if (option == OPTION_FROM) {
        check_from(value);
    } else if (option == OPTION_UNTIL && strcmp(value, "won") == 0) {
        options->numbers[option] = INT64_MAX;
    } else if (row->most != 0) {
        if (!number_read(span_of(value), (uint64_t)row->most, &number) ||
            (int64_t)number < row->least)
            fail("--%s: %s is not a whole number from %" PRId64 " to %" PRId64, row->name,
                 quote(span_of(value)).text, row->least, row->most);
        options->numbers[option] = (int64_t)number;
    } else if (span_has(span_of(row->value), '|')) {
        check_choice(row, value);
    } else if (value[0] == '\0') {
        fail("--%s: the value is empty; give %s", row->name, row->value);
    }
}

/* These return how many arguments they used after the first: 1 if `next` was a value. */
static int read_long(Options *options, const char *argument, const char *next)
{
    Span value = span_of(argument + 2);
    const bool has_value = span_has(value, '=');
    const Option option = find_long(span_cut(&value, '='));
    options->given |= (OptionSet)1 << option;
    if (option_table[option].value[0] != '\0') {
        set_value(options, option, has_value ? value.start : next);
        return !has_value;
    }
    if (has_value)
        fail("'--%s' takes no value; remove %s", option_table[option].name,
             quote((Span){value.start - 1, value.end}).text);
    return 0;
}

static int read_cluster(Options *options, const char *argument, const char *next)
{
    for (const char *letter = argument + 1; *letter != '\0'; letter++) {
        const Option option = find_short(*letter, argument);
        options->given |= (OptionSet)1 << option;
        if (option_table[option].value[0] != '\0') {
            set_value(options, option, letter[1] != '\0' ? letter + 1 : next);
            return letter[1] == '\0';
        }
    }
    return 0;
}

void options_read(Options *options, int count, char **arguments)
{
    *options = (Options){.operands = arguments, .first_after_dashes = -1};
    for (int index = 0; index < count; index++) {
        char *argument = arguments[index];
        const char *next = index + 1 < count ? arguments[index + 1] : NULL;
        if (options->first_after_dashes >= 0 || argument[0] != '-' || argument[1] == '\0')
            arguments[options->operand_count++] = argument;
        else if (argument[1] != '-')
            index += read_cluster(options, argument, next);
        else if (argument[2] != '\0')
            index += read_long(options, argument, next);
        else
            options->first_after_dashes = options->operand_count;
    }
    arguments[options->operand_count] = NULL;
    Error error;
    if (!keys_read(&options->keys, options->values[OPTION_KEYS], &error))
        fail_in("--keys", &error, span_of(""));
}

ReadOptions options_for_reading(const Options *options)
{
    return (ReadOptions){
        .size = options->fields.size,
        .from = options_say(options, OPTION_FROM, "hex")         ? FROM_HEX
                : options_say(options, OPTION_FROM, "bitboard")  ? FROM_BITBOARD
                : options_say(options, OPTION_FROM, "exponents") ? FROM_EXPONENTS
                                                                 : FROM_DETECTED,
        .template = options_template(options),
        .keys = &options->keys,
        .scores = options_have(options, OPTION_SCORE) ? SCORES_IGNORED : SCORES_NEEDED,
    };
}

LogOptions options_for_logs(const Options *options)
{
    return (LogOptions){
        .read = options_for_reading(options),
        .overrides = options->fields,
        .no_spawn = options_have(options, OPTION_NO_SPAWN),
    };
}

PlayOptions options_for_playing(const Options *options)
{
    return (PlayOptions){
        .no_spawn = options_have(options, OPTION_NO_SPAWN),
        .strict = options_have(options, OPTION_STRICT),
        .until_won = options_say(options, OPTION_UNTIL, "won"),
        .has_until = options_have(options, OPTION_UNTIL),
        .until = options->numbers[OPTION_UNTIL],
    };
}

void options_checks(const Options *options, const char *const *names, int count, bool *flags)
{
    for (Span rest =
             span_of(options_have(options, OPTION_CHECK) ? options->values[OPTION_CHECK] : "");
         !span_is_empty(rest);) {
        const Span word = span_trim(span_cut(&rest, ','), " ");
        Text list = {0};
        int index = 0;
        for (; index < count && (names[index] == NULL || !span_is(word, names[index])); index++)
            if (names[index] != NULL)
                text_format(&list, "%s%s", list.length > 0 ? "," : "", names[index]);
        if (index == count)
            fail("--check: %s is not a check; the choices are %s", quote(word).text,
                 text_string(&list));
        flags[index] = true;
        text_free(&list);
    }
}
