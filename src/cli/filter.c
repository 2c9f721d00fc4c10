#include "cli/filter.h"

#include "base/error.h"
#include "cli/stream.h"
#include "log/transcript.h"
#include "os/fail.h"
#include "os/file.h"
#include "read/reader.h"
#include "store/sink.h"
#include "store/source.h"
#include "write/formats.h"

#include <string.h>
#include <unistd.h>

#define IN_PLACE_CURE "to replace it with a plain state, give '--to state -o FILE' in place of -i"

/* Gives the file of -i the format that its board was read in. Fails if no format would write the
 * board back as it was. */
static void keep_format(Filter *filter)
{
    const Boards *boards = &filter->boards;
    const bool is_ours = boards->frame.format != NULL && boards->read.from != FROM_EXPONENTS;
    const Format *format = is_ours ? format_find(boards->frame.format) : NULL;
    if (format == NULL || format->is_table ||
        (boards->count > 1 && format != filter->output.file.format)) {
        Error error;
        refuse(&error, "-i would change the form of this board, or drop some of its keys",
               IN_PLACE_CURE);
        boards_fail(boards, &error);
    }
    filter->output.file.format = format;
}

/* Fails if the file of -i has text, such as a comment, that rewriting its boards would lose. */
static void refuse_dropped_text(const Filter *filter)
{
    const ReadNotes *notes = reader_notes(filter->boards.reader);
    const bool keeps_borders = strcmp(filter->output.file.format->name, "box") == 0;
    const int64_t line =
        notes->text_line != 0 || keeps_borders ? notes->text_line : notes->border_line;
    if (line != 0)
        source_fail(&filter->boards.source,
                    &(Error){line, "-i would drop text on this line that is no part of a board",
                             IN_PLACE_CURE},
                    span_of(""));
}

/* Whether the file that is written is the one that is being read. */
static bool replaces_input(const Filter *filter)
{
    const char *path = filter->output.file.sink.path;
    return options_have(filter->options, OPTION_IN_PLACE) ||
           (path != NULL &&
            file_is_same(file_info(path), file_info_of(filter->boards.source.descriptor)));
}

void filter_pass_on_history(Filter *filter, Span history)
{
    Output *output = &filter->output;
    const Game *end = &filter->boards.ending.game;
    if (filter->history_use != HISTORY_LEFT_OUT || replaces_input(filter))
        transcript_resume(&output->file.transcript, history, end);
    if (filter->history_use != HISTORY_LEFT_OUT)
        transcript_resume(&output->printed.transcript, history, end);
}

/* Passes a game file's history on to the output, and fails if -o would overwrite the history
 * unasked. */
static void keep_history(Filter *filter)
{
    const Stream *file = &filter->output.file;
    if (!stream_is_log(file) && !options_have(filter->options, OPTION_TO) && replaces_input(filter))
        fail(
            "%s: -o would drop the history in this game file; give -i to keep it, or --to state to "
            "allow that",
            file->sink.path);
    if (filter->boards.keeps_history)
        filter_pass_on_history(filter, filter->boards.history);
}

void filter_open(Filter *filter, const Options *options, const char *input, const char *usual,
                 Action *action, void *context)
{
    filter->options = options;
    filter->action = action;
    filter->context = context;
    filter->history_use = HISTORY_PASSED_ON;
    filter->any_game_changed = false;
    output_open(&filter->output, options, input, usual);
    filter->read = options_for_reading(options);
    if (!output_holds_score(&filter->output))
        filter->read.scores = SCORES_IGNORED;
}

int filter_each(Filter *filter, const char *path, const char *advice)
{
    Output *output = &filter->output;
    const bool is_in_place = options_have(filter->options, OPTION_IN_PLACE);
    int status = 0;
    boards_open(&filter->boards, filter->options, filter->read, path, output_sink(output), advice);
    filter->boards.keeps_history = is_in_place || stream_is_log(&output->file) ||
                                   stream_is_log(&output->printed) ||
                                   filter->history_use == HISTORY_NEEDED;
    for (Game *game; (game = boards_next(&filter->boards)) != NULL;) {
        if (is_in_place)
            keep_format(filter);
        if (filter->boards.is_game_file)
            keep_history(filter);
        status = filter->action(filter, game);
    }
    if (is_in_place)
        refuse_dropped_text(filter);
    boards_close(&filter->boards);
    return status;
}

void filter_close(Filter *filter, const char *unchanged)
{
    const Boards *boards = &filter->boards;
    output_close(&filter->output);
    if (!filter->output.is_shown_on_terminal || boards->count != 1 || !isatty(STDERR_FILENO))
        return;
    if (!filter->any_game_changed && unchanged != NULL)
        remark("%s", unchanged);
    else if (filter->any_game_changed && filter->output.file.sink.path == NULL &&
             boards->source.descriptor != STDIN_FILENO &&
             file_info(boards->source.name).kind == FILE_REGULAR)
        remark("this was not saved; -i writes it back to %s", boards->source.name);
}

int filter_run(const Options *options, const char *path, const char *usual, Action *action,
               void *context, const char *advice)
{
    Filter filter;
    filter_open(&filter, options, path, usual, action, context);
    const int status = filter_each(&filter, path, advice);
    filter_close(&filter, NULL);
    return status;
}

int filter_each_operand(Filter *filter)
{
    int status = 0;
    for (int index = 0; index < options_file_count(filter->options); index++) {
        sink_flush(output_sink(&filter->output));
        status = filter_each(filter, options_operand(filter->options, index), NULL);
    }
    output_close(&filter->output);
    return status;
}

void filter_play(Filter *filter, Player *player, const Turn *turn)
{
    Error error;
    if (player_play(player, turn, &error) == NEXT_FAILED)
        boards_fail(&filter->boards, &error);
    filter->any_game_changed |= player->changed;
    output_turn(&filter->output, player);
}
