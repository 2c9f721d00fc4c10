/* Plays each recorded game again, and weighs each move's risk against that of the others. */
#include "base/error.h"
#include "base/escape.h"
#include "base/span.h"
#include "base/text.h"
#include "cli/boards.h"
#include "cli/command.h"
#include "cli/options.h"
#include "cli/terminal.h"
#include "commands/commands.h"
#include "game/board.h"
#include "game/game.h"
#include "log/format.h"
#include "log/replay.h"
#include "os/fail.h"
#include "play/player.h"
#include "read/options.h"
#include "solve/risk.h"
#include "store/progress.h"
#include "store/sink.h"
#include "store/source.h"
#include "write/box.h"
#include "write/json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

/* A move is listed if the safest had at least this much less risk. The rest allows for rounding. */
#define NEEDLESS_RISK (0.05 - 1e-9)

/* One move, and what could have been played instead. */
typedef struct {
    Game before;
    int64_t game; /* The number of its game in the file, from 1. */
    Direction move, best;
    double risk, best_risk;
} Weighing;

typedef struct {
    const Options *options;
    int ahead;
    bool is_json;
    RiskCache *cache;
    Sink sink;
    Progress progress;
    Source source;  /* The file at hand. */
    int64_t listed; /* How many moves have been listed. */
    Weighing worst; /* Of those, the one with the most needless risk. */
} Review;

/* Returns whether the move is to be listed. If it is, all its fields are set. */
static bool weigh(Review *review, Weighing *weighing)
{
    const bool lists_all = options_have(review->options, OPTION_ALL);
    weighing->best = weighing->move;
    weighing->best_risk = weighing->risk =
        risk_of_move(review->cache, &weighing->before, weighing->move, review->ahead);
    if (weighing->risk < NEEDLESS_RISK && !lists_all)
        return false;
    for (Direction other = LEFT; other <= DOWN && weighing->best_risk > 0; other++) {
        const double risk = risk_of_move(review->cache, &weighing->before, other, review->ahead);
        if (risk >= 0 && risk < weighing->best_risk - 1e-12) {
            weighing->best = other;
            weighing->best_risk = risk;
        }
    }
    return lists_all || weighing->risk - weighing->best_risk >= NEEDLESS_RISK;
}

/* A risk is never rounded to a certainty. */
static Phrase in_words(double risk)
{
    const int percent = (int)(100 * risk + 0.5);
    if (risk == 0)
        return (Phrase){"no"};
    return percent == 0                        ? (Phrase){"under 1%"}
           : percent == 100 && risk < 1 - 1e-9 ? (Phrase){"over 99%"}
                                               : phrase("%d%%", percent);
}

static void add_sentence(Text *text, const Review *review, const Weighing *weighing)
{
    if (review->options->operand_count > 1) {
        escape_terminal(text, span_of(review->source.name));
        text_add(text, ": ");
    }
    if (weighing->game > 1)
        text_format(text, "game %" PRId64 ", ", weighing->game);
    text_format(text, "move %" PRId64 ": %s had %s risk of losing", weighing->before.moves + 1,
                direction_name(weighing->move), in_words(weighing->risk).text);
    if (weighing->best != weighing->move)
        text_format(text, ", where %s had %s risk", direction_name(weighing->best),
                    in_words(weighing->best_risk).text);
    text_add(text, ".\n");
}

static void add_object(Text *text, const Weighing *weighing)
{
    text_add(text, "{\"board\":");
    lists_write(text, &weighing->before.board);
    text_format(text,
                ",\"moves\":%" PRId64
                ",\"move\":\"%s\",\"risk\":%.6g,\"best\":\"%s\",\"best_risk\":%.6g}\n",
                weighing->before.moves + 1, direction_name(weighing->move), weighing->risk,
                direction_name(weighing->best), weighing->best_risk);
}

static void review_move(Review *review, Weighing *weighing)
{
    if (progress_is_due(&review->progress))
        progress_show(&review->progress, "game %" PRId64 ": move %" PRId64, weighing->game,
                      weighing->before.moves + 1);
    if (!weigh(review, weighing))
        return;
    if (review->is_json)
        add_object(&review->sink.text, weighing);
    else
        add_sentence(&review->sink.text, review, weighing);
    if (review->listed++ == 0 ||
        weighing->risk - weighing->best_risk > review->worst.risk - review->worst.best_risk)
        review->worst = *weighing;
    progress_clear(&review->progress);
    sink_flush(&review->sink);
}

static void review_file(Review *review, const char *path)
{
    LogOptions log = options_for_logs(review->options);
    Replay replay;
    Weighing weighing = {.game = 0};
    Error error;
    Next next = NEXT_NONE;
    log.needs_start = true;
    log.read.scores = SCORES_IGNORED;
    boards_open_source(&review->source, &log.read, path, &review->sink, NULL);
    replay_open(&replay, &review->source.input, &log, &(PlayOptions){.no_spawn = log.no_spawn});
    while (next != NEXT_FAILED && (next = replay_start(&replay, &error)) == NEXT_FOUND) {
        weighing.game++;
        for (game_copy(&weighing.before, &replay.game);
             (next = replay_turn(&replay, &error)) == NEXT_FOUND;
             game_copy(&weighing.before, &replay.game)) {
            weighing.move = replay.player.turn.direction;
            if (weighing.move != NO_DIRECTION && replay.player.slide.moved)
                review_move(review, &weighing);
        }
    }
    if (next == NEXT_FAILED)
        source_fail(&review->source, &error, text_span(&replay.detail));
    if (weighing.game == 0)
        source_fail(
            &review->source,
            &(Error){0, "there is no game to review",
                     "give a log with a line such as 'start seed=7', or a board for each step"},
            span_of(""));
    replay_close(&replay);
    source_close(&review->source);
}

/* For a person at a terminal. */
static void add_closing(Review *review)
{
    const Weighing *worst = &review->worst;
    Text *text = &review->sink.text;
    if (worst->risk - worst->best_risk < NEEDLESS_RISK) {
        text_format(text, "No move ran a needless risk of losing within %d moves.\n",
                    review->ahead);
        return;
    }
    text_format(text,
                "\nA risk is the chance of losing within %d moves. The worst was move %" PRId64
                ",\nwhich went %s on this board, where %s was safer:\n",
                review->ahead, worst->before.moves + 1, direction_name(worst->move),
                direction_name(worst->best));
    box_write(text, &worst->before, terminal_style(review->options, true));
}

static int run(const Options *options)
{
    Review review = {options, (int)options_number(options, OPTION_AHEAD, AHEAD_USUAL),
                     options_say(options, OPTION_TO, "json"), .cache = risk_cache_create()};
    if (options_have(options, OPTION_TO) && !review.is_json)
        fail("--to: a review is sentences or json; give json, or leave --to out");
    sink_open(&review.sink, NULL, options_have(options, OPTION_QUIET));
    progress_open(&review.progress);
    for (int index = 0; index < options_file_count(options); index++)
        review_file(&review, options_operand(options, index));
    progress_clear(&review.progress);
    if (!review.is_json && isatty(STDOUT_FILENO))
        add_closing(&review);
    sink_close(&review.sink);
    free(review.cache);
    return 0;
}

static const OptionHelp option_helps[] = {
    {OPTION_ALL, "list every move, and not only the needless risks"},
    {OPTION_NO_SPAWN, "the game was recorded without new tiles"},
    {OPTION_TO, "with json, print an object for each move"},
    {OPTION_END, NULL},
};

const Command review_command = {
    .name = "review",
    .operands = "[FILE...]",
    .summary = "find the risky moves in a recorded game",
    .details = "List the risky moves of a recorded game for which there was a safer choice.\n"
               "A move's risk is the chance of losing within --ahead moves, if the safest moves\n"
               "follow it. FILE is a log, or a board for each step.\n",
    .example = "2048 auto --effort 1 --to log game | 2048 review",
    .most_operands = ANY_NUMBER,
    .options = TAKES_READING | TAKES(SEED) | TAKES(FOUR) | TAKES(SPAWN) | TAKES(NO_SPAWN) |
               TAKES(AHEAD) | TAKES(ALL) | TAKES(TO),
    .most_used = TAKES(AHEAD) | TAKES(ALL) | TAKES(TO),
    .writes_no_boards = true,
    .option_helps = option_helps,
    .run = run,
};
