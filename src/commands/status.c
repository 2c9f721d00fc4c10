#include "cli/boards.h"
#include "cli/command.h"

static int run(const Options *options)
{
    Sink sink;
    Boards boards;
    Status status = STATUS_PLAYING;
    sink_open(&sink, options, NULL);
    boards_open(&boards, options, options_operand(options, 0), &sink, NULL);
    for (const Game *game; (game = boards_next(&boards)) != NULL; sink_wrote(&sink)) {
        status = game_status(game);
        text_add(&sink.text, status_name(status));
        text_add_byte(&sink.text, '\n');
    }
    boards_close(&boards);
    sink_close(&sink);
    return status == STATUS_WON ? OUTCOME_WON : status == STATUS_LOST ? OUTCOME_LOST : 0;
}

const Command status_command = {
    .name = "status",
    .operands = "[FILE]",
    .summary = "print playing, won or lost",
    .details = "Print playing, won or lost for each board, and exit with 0, 3 or 4.\n",
    .example = "2048 status -q game && echo 'your move'",
    .most_operands = 1,
    .options = TAKES_READING | TAKES(TARGET) | TAKES(EXIT_ZERO),
    .run = run,
};
