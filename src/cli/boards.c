#include "cli/boards.h"

#include "base/escape.h"
#include "base/input.h"
#include "base/text.h"
#include "game/board.h"
#include "game/fields.h"
#include "os/fail.h"
#include "os/file.h"
#include "read/layout.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

void boards_refuse_file(const char *path)
{
    Text word = {0};
    if (errno != ENOENT)
        fail_to("open", path);
    escape_shell(&word, span_of(path));
    if (strchr(path, ',') != NULL && path[strspn(path, "0123456789,/[] ")] == '\0')
        fail("%s: there is no such file; to give it as a board, start the command with echo %s |",
             path, text_string(&word));
    fail("%s: cannot open: %s; '2048 new --to log -o %s' starts a game there", path,
         strerror(ENOENT), text_string(&word));
}

/* Refuses a file that is also stdout. The program would read its own output until the disk is
 * full. */
static void refuse_own_output(const Source *source, const Sink *sink)
{
    if (sink->path == NULL && sink->kind != SINK_QUIET &&
        file_is_same(file_info_of(STDOUT_FILENO), file_info_of(source->descriptor)))
        fail("%s: it is also the standard output; to update a file use -i, because > empties it "
             "before it is read, and >> feeds the output back in",
             source->name);
}

void boards_open_source(Source *source, const ReadOptions *read, const char *path, Sink *sink,
                        const char *advice)
{
    if (read->template != NULL && !layout_has_board(read->template))
        fail("--from: the template reads no board, and only replay takes a list of moves; give it "
             "{cells}, {exponents} or {grid}");
    if (path == NULL && isatty(STDIN_FILENO))
        fail("there is no board to read; name a FILE or pipe one in ('2048 new' starts "
             "one), or give - to type it%s%s",
             advice != NULL ? "; " : "", advice != NULL ? advice : "");
    if (!source_open(source, path))
        boards_refuse_file(source->name);
    source->sink = sink;
    refuse_own_output(source, sink);
}

void boards_open(Boards *boards, const Options *options, ReadOptions read, const char *path,
                 Sink *sink, const char *advice)
{
    boards->options = options;
    boards->advice = advice;
    boards->count = boards->log_error.line = 0;
    boards->keeps_history = boards->is_kind_known = boards->is_game_file = false;
    boards_open_source(&boards->source, &read, path, sink, advice);
    read.can_wait |= file_info_of(boards->source.descriptor).kind == FILE_REGULAR;
    boards->read = read;
    boards->reader = reader_open(&boards->source.input, &read);
}

bool boards_are_game_file(Boards *boards)
{
    const ReadOptions *read = &boards->read;
    if (!boards->is_kind_known)
        boards->is_game_file = read->template == NULL && read->from == FROM_DETECTED &&
                               history_is_game_file(&boards->source.input, &boards->log_error);
    boards->is_kind_known = true;
    return boards->is_game_file;
}

/* An error in a log may suggest an option, but only replay reads a log with options. If the user
 * has given one, this says why it had no effect. */
static void add_options_cure(const Boards *boards, Error *error)
{
    if (boards->options->given & (TAKES(KEYS) | TAKES(SEED) | TAKES(SIZE)))
        error_add_cure(error, "a game file ignores that option, so convert it first: give the "
                              "option to '2048 replay FILE --to log'");
}

/* Plays the whole game file, and gives its last state as the input's only board. */
static Next read_game_file(Boards *boards, Error *error)
{
    const Game *game = &boards->ending.game;
    Frame *frame = &boards->frame;
    Size size;
    if (boards->count > 0)
        return NEXT_NONE;
    if (boards->keeps_history)
        boards->history = input_all(&boards->source.input);
    Text detail = {0};
    if (!history_read(&boards->source.input, &boards->ending, error, &detail)) {
        add_options_cure(boards, error);
        source_fail(&boards->source, error, text_span(&detail));
    }
    text_free(&detail);
    frame_begin(frame, boards->ending.line, "log");
    frame->fields = (Fields){.given = 1 << FIELD_SCORE | 1 << FIELD_SIZE,
                             .score = (uint64_t)game->score,
                             .size = board_size(&game->board)};
    game_copy(&frame->game, game);
    return size_wanted(&frame->fields, &boards->read, &size, error) ? NEXT_FOUND
                                                                    : error_at(error, frame->line);
}

Game *boards_next(Boards *boards)
{
    Error error;
    const Next next = boards_are_game_file(boards)
                          ? read_game_file(boards, &error)
                          : reader_next(boards->reader, &boards->frame, &error);
    if (next == NEXT_FOUND) {
        boards->count++;
        /* Options such as --seed override the fields that came with the board. */
        fields_apply(&boards->options->fields, &boards->frame.game);
        return &boards->frame.game;
    }
    if (next == NEXT_NONE)
        return NULL;
    if (boards->count == 0 && boards->log_error.line != 0) {
        error = boards->log_error;
        add_options_cure(boards, &error);
    } else if (reader_notes(boards->reader)->has_no_board && boards->advice != NULL) {
        error_add_cure(&error, boards->advice);
    }
    source_fail(&boards->source, &error, span_of(""));
}

void boards_fail(const Boards *boards, Error *error)
{
    frame_refuse(&boards->frame, boards->frame.line, error);
    source_fail(&boards->source, error, span_of(""));
}

void boards_close(Boards *boards)
{
    reader_close(boards->reader);
    source_close(&boards->source);
}
