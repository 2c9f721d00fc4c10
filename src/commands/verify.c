#include "base/escape.h"
#include "cli/boards.h"
#include "cli/command.h"
#include "play/infer.h"

#include <inttypes.h>

/* Returns whether the last board that was read follows from the one before. */
static bool check_step(const Boards *boards, const Game *before, bool had_score, Text *text)
{
    const Found *found = &boards->found;
    const Board *board = &found->game.board;
    const bool same_size =
        board->rows == before->board.rows && board->columns == before->board.columns;
    const Spawning spawning = options_have(boards->options, OPTION_NO_SPAWN) ? SPAWN_NEVER
                              : before->spawn_always                         ? SPAWN_ALWAYS
                                                                             : SPAWN_IF_MOVED;
    const Finding finding =
        same_size ? verify_step(before, &found->game,
                                had_score && fields_have(&found->fields, FIELD_SCORE), spawning)
                  : (Finding){MISTAKE_UNCLASSIFIED, LEFT};
    if (finding.mistake == MISTAKE_NONE)
        return true;
    escape_terminal(text, span_of(boards->source.name));
    text_format(text, ":%" PRId64 ": %s", found->line, mistake_name(finding.mistake));
    if (finding.mistake != MISTAKE_UNCLASSIFIED && finding.mistake != MISTAKE_WRONG_SCORE)
        text_format(text, ", if the move was %s", direction_name(finding.direction));
    text_format(text, ": %s\n",
                !same_size ? "The board has another size than the one before."
                : finding.mistake == MISTAKE_UNCLASSIFIED ? "No one move leads to this board."
                                                          : mistake_sentence(finding.mistake));
    return false;
}

static int run(const Options *options)
{
    Sink sink;
    Boards boards;
    Game before = {0};
    bool legal = true, had_score = false;
    sink_open(&sink, options, NULL);
    boards_open(&boards, options, options_operand(options, 0), &sink, NULL);
    for (const Game *game; (game = boards_next(&boards)) != NULL; sink_wrote(&sink)) {
        if (boards.count > 1)
            legal &= check_step(&boards, &before, had_score, &sink.text);
        game_copy(&before, game);
        had_score = fields_have(&boards.found.fields, FIELD_SCORE);
    }
    if (boards.count < 2)
        boards_fail(
            &boards,
            &(Error){.text =
                         "there is only one board; verify needs two or more, in the order played"});
    boards_close(&boards);
    sink_close(&sink);
    return !legal;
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
