#include "store/shortening.h"

#include "base/fail.h"
#include "store/source.h"

static bool take_back(Shortening *log, Game *game, int64_t count)
{
    Source source;
    Ending ending;
    source_borrow(&source, log->path, log->old);
    const Span text = input_all(&source.input);
    source_read_history(&source, &ending, "");
    const bool ends_at_game = ending.games > 0 && game_equal(&ending.game, game);
    if (ends_at_game) {
        log->count = history_undo(text, &ending, count, &log->text);
        game_copy(game, &ending.game);
    }
    source_close(&source);
    return ends_at_game;
}

bool shortening_prepare(Shortening *log, const char *path, Game *game, int64_t count)
{
    Replacement *shorter = &log->replacement;
    *log = (Shortening){.path = path};
    if (file_info(path).kind == FILE_SPECIAL)
        fail("%s: the log is not a regular file, so no move can be taken out of it", path);
    if ((log->old = file_lock(path, NULL)) < 0)
        fail_to("change", path);
    if (!take_back(log, game, count))
        return false;
    if (log->count > 0 && !(replace_begin(shorter, path) &&
                            file_write(shorter->descriptor, log->text.bytes, log->text.length) &&
                            file_sync(shorter->descriptor)))
        fail_to("write", path);
    return true;
}

/* It may be a rename that failed, so this uses none: the old log is written over the shorter one.
 */
static void put_back(void *data)
{
    const Shortening *log = data;
    const int shorter = log->replacement.descriptor;
    if (file_try_lock(shorter, log->path, log->left) && file_rewind(log->old) &&
        file_rewind(shorter) && file_copy(log->old, shorter) &&
        file_truncate(shorter, file_info_of(log->old).size))
        file_sync(shorter);
}

void shortening_commit(Shortening *log)
{
    if (log->count > 0) {
        log->left = file_info_of(log->replacement.descriptor);
        guard_add(&log->guard, put_back, log);
        if (!replace_commit(&log->replacement))
            fail_to("write", log->path);
        file_unlock(log->replacement.descriptor);
    }
    file_unlock(log->old);
}

void shortening_close(Shortening *log)
{
    guard_remove(&log->guard);
    if (log->count > 0)
        close(log->replacement.descriptor);
    close(log->old);
    text_free(&log->text);
}
