#include "cli/output.h"

#include "base/fail.h"
#include "cli/source.h"
#include "write/template.h"

static void choose_format(Output *output, const char *name)
{
    output->format = format_find(name);
    if (output->format != NULL)
        return;
    if (!span_has(span_of(name), '{')) {
        Guess guess = {.word = span_of(name)};
        for (const Format *format = formats; format->name != NULL; format++)
            guess_consider(&guess, format->name);
        fail("--to: %s is not a format; %s", quote(guess.word).text,
             guess_cure(&guess, "", "--help lists them, and a template has a {field}").text);
    }
    Text trial = {0};
    Error error;
    output->template = name;
    game_reset(&output->last);
    board_clear(&output->last.board, BOARD_USUAL_SIDE, BOARD_USUAL_SIDE);
    const bool valid = template_expand(&trial, name, TEMPLATE_LINES, &output->last, NULL, &error);
    text_free(&trial);
    if (!valid)
        fail("--to: %s", error.text);
}

static const char *choose_path(const Options *options, const char *input)
{
    const char *path = options->values[OPTION_OUTPUT];
    if (!options_have(options, OPTION_IN_PLACE))
        return means_stdin(path) ? NULL : path;
    if (path != NULL)
        fail("'-i' and '-o' both say where to write; give one");
    if (means_stdin(input))
        fail("'-i' needs a FILE to write back to; name the one that holds the board");
    if (file_info(input).kind == FILE_MISSING)
        fail_to("open", input);
    return input;
}

static FileInfo input_info(const Output *output)
{
    return means_stdin(output->input) ? file_info_of(STANDARD_INPUT) : file_info(output->input);
}

void output_refuse_alias(const Output *output, const char *name, FileInfo log, bool reads_boards)
{
    const char *path = output->sink.path;
    if (file_is_same(log, path != NULL ? file_info(path) : file_info_of(STANDARD_OUTPUT)))
        fail("%s: the log is also where the state would go; write the state to another file", name);
    if (reads_boards && file_is_same(log, input_info(output)))
        fail("%s: the log is also where the board comes from; keep them in two files", name);
}

void output_open(Output *output, const Options *options, const char *input, const char *usual)
{
    const char *path = choose_path(options, input);
    const bool is_watched =
        !options_have(options, OPTION_QUIET) && file_is_terminal(STANDARD_OUTPUT);
    memset(output, 0, offsetof(Output, sink));
    output->options = options;
    output->input = input;
    output->log = options->values[OPTION_LOG];
    output->traces = options_have(options, OPTION_TRACE);
    output->animates = is_watched && options_have(options, OPTION_DELAY);
    output->animation.delay = options_number(options, OPTION_DELAY, 0);
    output->echoes = is_watched && path != NULL && !output->animates;
    output->style = terminal_style(options, is_watched && path == NULL);
    choose_format(output, options_have(options, OPTION_TO) ? options->values[OPTION_TO]
                          : path != NULL                   ? "state"
                          : is_watched                     ? "box"
                                                           : usual);
    sink_open(&output->sink, options, path);
    if (output->log != NULL && means_stdin(output->log))
        fail("--log: '-' is not a file; name one");
    if (output->log != NULL)
        output_refuse_alias(output, output->log, file_info(output->log), true);
    /* Any other file is locked only when there is a state for it, so a pipeline cannot deadlock. */
    if (path != NULL && (path == input || file_is_same(file_info(path), input_info(output))))
        sink_claim(&output->sink, true);
}

bool output_follows_steps(const Output *output)
{
    return output->traces || output->animates || output->log != NULL;
}

static void add_state(Output *output, Text *text, const Game *game)
{
    Error error;
    if (output->template != NULL) {
        template_expand(text, output->template, TEMPLATE_LINES, game, NULL, &error);
        return;
    }
    if (!format_check(output->format, &game->board, &error)) {
        sink_flush(&output->sink);
        fail("%s", error.text);
    }
    if (output->format->between != NULL && output->count > 0 && text == &output->sink.text)
        text_add(text, output->format->between);
    output->format->write(text, game, output->style);
}

static void draw_frame(Output *output, const Game *game)
{
    Text frame = {0};
    if (output->sink.path == NULL)
        add_state(output, &frame, game);
    else
        box_write(&frame, game, terminal_style(output->options, true));
    animation_draw(&output->animation, text_span(&frame));
    text_free(&frame);
}

static void write_state(Output *output, const Game *game)
{
    Sink *sink = &output->sink;
    const bool is_on_screen = output->animates && sink->path == NULL;
    sink_claim(sink, false);
    if (!is_on_screen)
        add_state(output, &sink->text, game);
    if (sink->journal != NULL)
        journal_mark(sink->journal, game);
    if (output->echoes)
        game_copy(&output->last, game);
    output->count++;
    sink_wrote(sink);
}

static void show(Output *output, const Game *game)
{
    if (output->animates)
        draw_frame(output, game);
    if (output->traces)
        write_state(output, game);
    output->unshown = false;
}

void output_begin(Output *output, const Game *game)
{
    /* Always the state's lock and then the log's, so that two calls cannot deadlock. */
    sink_claim(&output->sink, false);
    if (output->log != NULL && output->sink.journal == NULL) {
        journal_open(&output->journal, output->log);
        output->sink.journal = &output->journal;
        /* If neither file was there before, only now can they be seen to be one. */
        output_refuse_alias(output, output->log, file_info(output->log), false);
    }
    if (output->log != NULL)
        journal_begin(&output->journal, game);
    show(output, game);
}

void output_step(Output *output, const Game *game, const Step *step, bool changed,
                 bool placement_follows)
{
    if (output->log != NULL && changed)
        journal_step(&output->journal, step, placement_follows);
    /* A tile that belongs to no move is shown with the next one. */
    output->in_move |= step->kind != STEP_PLACE;
    output->unshown = true;
    if (output->in_move && !placement_follows) {
        output->in_move = false;
        show(output, game);
    }
}

void output_end(Output *output, const Game *game)
{
    if (output->unshown)
        show(output, game);
    animation_end(&output->animation);
    if (!output->traces)
        write_state(output, game);
}

void output_close(Output *output)
{
    sink_close(&output->sink);
    if (output->echoes) {
        sink_open(&output->sink, output->options, NULL);
        box_write(&output->sink.text, &output->last, terminal_style(output->options, true));
        sink_close(&output->sink);
    }
}
