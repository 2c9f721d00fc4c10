#include "store/logfile.h"

#include "base/fail.h"
#include "os/replace.h"
#include "store/source.h"
#include "write/format.h"

static void roll_back(void *data)
{
    const LogFile *log = data;
    if (!file_try_lock(log->descriptor, log->path, log->left))
        return;
    if (log->created[0] != '\0' && log->kept == 0)
        unlink(log->created);
    else if (log->left.size > log->kept)
        file_truncate(log->descriptor, log->kept);
}

/* Waits for the lock, and returns whether the file is as this call left it. It is opened anew,
 * since an undo may have put another in its place. */
static bool lock(LogFile *log)
{
    bool is_created;
    const int descriptor = file_lock(log->path, &is_created);
    if (descriptor < 0)
        fail_to("write", log->path);
    const FileInfo now = file_info_of(descriptor);
    const bool is_unchanged = file_is_unchanged(log->left, now);
    guard_hold();
    if (log->descriptor >= 0)
        close(log->descriptor);
    log->descriptor = descriptor;
    if (!is_unchanged) {
        log->left = now;
        log->kept = now.size;
        if (!is_created || !file_real_path(log->path, log->created))
            log->created[0] = '\0';
    }
    guard_release();
    return is_unchanged;
}

static void find_end(LogFile *log)
{
    Source source;
    Ending ending;
    source_borrow(&source, log->path, log->descriptor);
    source_read_history(&source, &ending, "");
    if (input_is_utf16(&source.input))
        fail("%s: only a log in UTF-8 can be added to; convert it with '2048 show -i %s'",
             log->path, log->path);
    if ((log->has_game = ending.games > 0)) {
        game_copy(&log->game, &ending.game);
        game_copy(&log->written, &ending.game);
    }
    source_close(&source);
}

void logfile_open(LogFile *log, const char *path)
{
    *log = (LogFile){
        .path = path, .descriptor = -1, .is_regular = file_info(path).kind != FILE_SPECIAL};
    if (!log->is_regular) {
        if ((log->descriptor = file_create(path)) < 0)
            fail_to("write", path);
        return;
    }
    lock(log);
    guard_add(&log->guard, roll_back, log);
    replace_tidy(path);
    find_end(log);
    file_unlock(log->descriptor);
}

bool logfile_ends_elsewhere(const LogFile *log, const Game *game)
{
    return log->has_game && !game_equal(&log->game, game);
}

void logfile_begin(LogFile *log, const Game *game)
{
    if (!log->has_game || logfile_ends_elsewhere(log, game))
        writer_start(&log->writer, &log->batch, game);
}

void logfile_turn(LogFile *log, const Player *player)
{
    writer_turn(&log->writer, &log->batch, player);
}

void logfile_mark(LogFile *log, const Game *game)
{
    writer_end_line(&log->writer, &log->batch);
    log->marked = log->batch.length;
    log->has_game = true;
    game_copy(&log->game, game);
}

static void add_to_regular(LogFile *log, Span batch)
{
    const bool is_unchanged = lock(log);
    Text text = {0};
    Span rest = batch;
    /* An editor may have left the last line open. */
    if (log->left.size > 0 && !is_one_of(file_byte_at(log->descriptor, log->left.size - 1), "\r\n"))
        text_add_byte(&text, '\n');
    if (!is_unchanged && !span_skip(&rest, "start"))
        start_write(&text, &log->written, (Style){0});
    text_add_span(&text, batch);
    guard_hold();
    const bool is_written = file_write(log->descriptor, text.bytes, text.length);
    log->left = file_info_of(log->descriptor);
    if (!is_written)
        fail_to("write", log->path);
    guard_release();
    file_unlock(log->descriptor);
    text_free(&text);
}

void logfile_write(LogFile *log)
{
    if (log->marked == 0)
        return;
    if (log->is_regular)
        add_to_regular(log, (Span){log->batch.bytes, log->batch.bytes + log->marked});
    else if (!file_write(log->descriptor, log->batch.bytes, log->marked))
        fail_to("write", log->path);
    text_drop(&log->batch, log->marked);
    log->marked = 0;
    game_copy(&log->written, &log->game);
}

void logfile_sync(LogFile *log)
{
    logfile_write(log);
    if (log->is_regular && !file_sync(log->descriptor))
        fail_to("write", log->path);
}

void logfile_keep(LogFile *log)
{
    guard_hold();
    log->kept = log->left.size;
    guard_release();
}

void logclose(LogFile *log)
{
    guard_remove(&log->guard);
    writer_close(&log->writer);
    text_free(&log->batch);
    close(log->descriptor);
}
