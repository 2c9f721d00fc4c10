#include "store/logfile.h"

#include "base/fail.h"
#include "store/review.h"

static void roll_back(void *data)
{
    const LogFile *log = data;
    if (log->is_created && log->kept == 0)
        file_remove(log->sink.path);
    else if (file_info_of(log->sink.descriptor).size > log->kept)
        file_truncate(log->sink.descriptor, log->kept);
}

static void find_end(LogFile *log)
{
    Review review;
    review_open(&review, log->sink.path, log->sink.descriptor);
    for (; review_start(&review); log->has_game = true)
        review_finish(&review);
    if (log->has_game)
        game_copy(&log->game, &review.replay.game);
    /* An editor may have left the last line open. */
    text_repeat(&log->sink.text, "\n", log->first_size > 0 && !review.source.input.at_line_start);
    review_close(&review);
}

void logfile_open(LogFile *log, const char *path)
{
    log->is_regular = file_info(path).kind != FILE_SPECIAL;
    log->is_created = log->has_game = false;
    log->writer = (LogWriter){0};
    sink_open(&log->sink, path, false);
    sink_append(&log->sink,
                log->is_regular ? file_lock(path, &log->is_created) : file_create(path));
    log->first_size = log->marked = log->kept = file_info_of(log->sink.descriptor).size;
    if (log->is_regular) {
        guard_add(&log->guard, roll_back, log);
        find_end(log);
    }
}

void logfile_begin(LogFile *log, const Game *game)
{
    if (!log->has_game || !game_equal(&log->game, game))
        writer_start(&log->writer, &log->sink.text, game);
}

void logfile_turn(LogFile *log, const Player *player)
{
    writer_turn(&log->writer, &log->sink.text, player);
    sink_wrote(&log->sink);
}

void logfile_mark(LogFile *log, const Game *game)
{
    writer_end_line(&log->writer, &log->sink.text);
    log->marked = log->first_size + log->sink.written + (int64_t)log->sink.text.length;
    log->has_game = true;
    game_copy(&log->game, game);
    sink_wrote(&log->sink);
}

void logfile_sync(LogFile *log)
{
    sink_write(&log->sink);
    if (log->is_regular && !file_sync(log->sink.descriptor))
        fail_to("write", log->sink.path);
}

void logfile_keep(LogFile *log)
{
    guard_hold();
    log->kept = log->marked;
    guard_release();
}

void logfile_close(LogFile *log)
{
    guard_remove(&log->guard);
    writer_close(&log->writer);
    sink_close(&log->sink);
}
