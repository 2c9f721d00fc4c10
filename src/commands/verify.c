#include "base/escape.h"
#include "base/fail.h"
#include "cli/command.h"
#include "cli/filter.h"
#include "play/infer.h"

#include <inttypes.h>

/* Returns whether the last board that was read follows from the one before. */
static bool check_step(const Boards *boards, const Game *before, bool had_score, Text *text)
{
    const Frame *frame = &boards->frame;
    const Board *board = &frame->game.board;
    const bool same_size = size_equal(board_size(board), board_size(&before->board));
    const Spawning spawning = options_have(boards->options, OPTION_NO_SPAWN) ? SPAWN_NEVER
                              : before->spawn_always                         ? SPAWN_ALWAYS
                                                                             : SPAWN_IF_MOVED;
    const Finding finding =
        same_size ? verify_step(before, &frame->game,
                                had_score && fields_have(&frame->fields, FIELD_SCORE), spawning)
                  : (Finding){MISTAKE_UNCLASSIFIED, LEFT};
    if (finding.mistake == MISTAKE_NONE)
        return true;
    escape_terminal(text, span_of(boards->source.name));
    text_format(text, ":%" PRId64 ": %s", frame->line, mistake_name(finding.mistake));
    if (finding.mistake != MISTAKE_UNCLASSIFIED && finding.mistake != MISTAKE_WRONG_SCORE)
        text_format(text, ", if the move was %s", direction_name(finding.direction));
    text_format(text, ": %s\n",
                !same_size ? "The board has another size than the one before."
                : finding.mistake == MISTAKE_UNCLASSIFIED ? "No one move leads to this board."
                                                          : mistake_sentence(finding.mistake));
    return false;
}

typedef struct {
    bool has_fault, had_score;
    Game before;
} Verifier;

static int check_board(Filter *filter, Game *game)
{
    Verifier *verifier = filter->context;
    if (filter->boards.count > 1)
        verifier->has_fault |= !check_step(&filter->boards, &verifier->before, verifier->had_score,
                                           output_text(&filter->output));
    game_copy(&verifier->before, game);
    verifier->had_score = fields_have(&filter->boards.frame.fields, FIELD_SCORE);
    return verifier->has_fault;
}

static int run(const Options *options)
{
    const char *path = options_operand(options, 0);
    Verifier verifier = {0};
    Filter filter;
    filter_open(&filter, options, path, NULL, check_board, &verifier);
    const int status = filter_each(&filter, path, NULL);
    if (filter.boards.count < 2)
        boards_fail(
            &filter.boards,
            &(Error){.text =
                         "there is only one board; verify needs two or more, in the order played"});
    output_close(&filter.output);
    return status;
}

const Command verify_command = {
    .name = "verify",
    .operands = "[FILE]",
    .summary = "check that a series of boards is a legal game",
    .details = "Check that each board equals the one before, or follows from it by a slide and\n"
               "one new 2 or 4. Print a line for each that does not, and then exit with 1.\n",
    .example = "2048 auto --until 20 --trace --to grid game | 2048 verify",
    .most_operands = 1,
    .options = TAKES_READING | TAKES(SPAWN) | TAKES(NO_SPAWN),
    .run = run,
};
