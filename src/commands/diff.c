#include "base/escape.h"
#include "base/fail.h"
#include "cli/boards.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "write/compare.h"

#include <inttypes.h>

static void add_place(Text *text, const Boards *boards)
{
    escape_terminal(text, span_of(boards->source.name));
    text_format(text, ":%" PRId64, boards->frame.line);
}

static void add_extra(Text *text, const Boards *boards, const char *title)
{
    text_format(text, "board %" PRId64 " is only in ", boards->count);
    add_place(text, boards);
    text_add_byte(text, '\n');
    compare_write(text, &(Panel){title, &boards->frame.game.board}, 1, false);
}

/* Returns whether the two boards that were last read differ. */
static bool add_difference(Text *text, const Boards *expected, const Boards *actual, bool color)
{
    const Frame *first = &expected->frame, *second = &actual->frame;
    const bool scores_differ = fields_have(&first->fields, FIELD_SCORE) &&
                               fields_have(&second->fields, FIELD_SCORE) &&
                               first->game.score != second->game.score;
    if (!scores_differ && board_equal(&first->game.board, &second->game.board))
        return false;
    text_format(text, "board %" PRId64 " differs: ", expected->count);
    add_place(text, expected);
    text_add(text, " and ");
    add_place(text, actual);
    text_add_byte(text, '\n');
    compare_write(text,
                  (Panel[]){{"expected", &first->game.board}, {"actual", &second->game.board}}, 2,
                  color);
    if (scores_differ)
        text_format(text, "    the score should be %" PRId64 ", and it is %" PRId64 "\n",
                    first->game.score, second->game.score);
    return true;
}

static int run(const Options *options)
{
    if (means_stdin(options->operands[0]) && means_stdin(options->operands[1]))
        fail("both files are '-'; name a file for one of them");
    const bool color = terminal_style(options, file_is_terminal(STANDARD_OUTPUT)).color;
    Store store;
    Sink *sink = &store.state;
    Boards expected, actual;
    bool differs = false;
    store_open(&store, NULL, options_have(options, OPTION_QUIET), NULL);
    boards_open(&expected, options, options->operands[0], &store, NULL);
    boards_open(&actual, options, options->operands[1], &store, NULL);
    for (;; sink_wrote(sink)) {
        const bool has_expected = boards_next(&expected) != NULL,
                   has_actual = boards_next(&actual) != NULL;
        if (!has_expected && !has_actual)
            break;
        if (has_expected != has_actual)
            add_extra(&sink->text, has_expected ? &expected : &actual,
                      has_expected ? "expected" : "actual");
        differs |=
            has_expected != has_actual || add_difference(&sink->text, &expected, &actual, color);
    }
    boards_close(&expected);
    boards_close(&actual);
    store_close(&store);
    return differs;
}

const Command diff_command = {
    .name = "diff",
    .operands = "EXPECTED ACTUAL",
    .summary = "compare boards, not bytes",
    .details = "Compare the boards in two files, whatever their forms, and show each pair that\n"
               "differs. Scores count only where both give one. Exit with 1 if any differ.\n",
    .example = "2048 show --to json game | 2048 diff game -",
    .least_operands = 2,
    .most_operands = 2,
    .options = TAKES_READING,
    .run = run,
};
