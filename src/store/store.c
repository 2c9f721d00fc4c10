#include "store/store.h"

#include "base/fail.h"

void store_open(Store *store, const char *path, bool is_quiet, const char *log_path)
{
    sink_open(&store->state, path, is_quiet);
    store->log_path = log_path;
    store->is_appending = store->is_shortening = false;
}

void store_refuse_alias(const Store *store, const char *name, FileInfo log)
{
    const char *path = store->state.path;
    if (file_is_same(log, path != NULL ? file_info(path) : file_info_of(STANDARD_OUTPUT)))
        fail("%s: the log is also where the state would go; write the state to another file", name);
}

void store_begin(Store *store, const Game *game)
{
    sink_claim(&store->state, false);
    if (store->log_path == NULL)
        return;
    if (!store->is_appending) {
        logfile_open(&store->log, store->log_path);
        store->is_appending = true;
        /* If neither file was there before, only now can they be seen to be one. */
        store_refuse_alias(store, store->log_path, file_info(store->log_path));
    }
    logfile_begin(&store->log, game);
}

void store_turn(Store *store, const Player *player)
{
    if (store->is_appending)
        logfile_turn(&store->log, player);
}

UndoResult store_undo(Store *store, Game *game, int64_t count)
{
    sink_claim(&store->state, false);
    sink_open(&store->shorter, store->log_path, false);
    const UndoResult result = undo_moves(&store->shorter, game, count);
    store->is_shortening = result == UNDO_DONE;
    return result;
}

static void deliver(Store *store)
{
    if (store->is_appending)
        sink_write(&store->log.sink);
    sink_write(&store->state);
    /* A file that is being replaced has delivered nothing until its rename. */
    if (store->is_appending && store->state.kind != SINK_REPLACED)
        logfile_keep(&store->log);
}

void store_wrote(Store *store, const Game *game)
{
    if (store->is_appending)
        logfile_mark(&store->log, game);
    if (sink_is_full(&store->state))
        deliver(store);
}

void store_flush(Store *store)
{
    if (sink_is_awaited(&store->state))
        deliver(store);
}

void store_close(Store *store)
{
    if (!store->is_appending && !store->is_shortening) {
        sink_close(&store->state);
        return;
    }
    if (store->is_appending)
        logfile_sync(&store->log);
    store_flush(store);
    sink_prepare(&store->state);
    guard_hold();
    sink_commit(&store->state);
    if (store->is_appending)
        logfile_close(&store->log);
    else
        sink_commit(&store->shorter);
    guard_release();
}
