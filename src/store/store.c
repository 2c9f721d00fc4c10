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
    if (file_is_same(log, path != NULL ? file_info(path) : file_info_of(STDOUT_FILENO)))
        fail("%s: the log is also where the state would go; write the state to another file", name);
}

static void open_log(Store *store, const Game *game)
{
    logfile_open(&store->log, store->log_path);
    store->is_appending = true;
    /* If neither file was there before, only now can they be seen to be one. */
    store_refuse_alias(store, store->log_path, file_info(store->log_path));
    if (game->moves > 0 && logfile_ends_elsewhere(&store->log, game))
        warn_in(store->log_path,
                &(Error){.text =
                             "it ends at another state, so a new game begins in it and undo "
                             "will stop there; a game file ('2048 new --to log') needs no --log"});
}

void store_begin(Store *store, const Game *game)
{
    sink_claim(&store->state, false);
    if (store->log_path == NULL)
        return;
    if (!store->is_appending)
        open_log(store, game);
    logfile_begin(&store->log, game);
}

/* States that are waiting go first, so that the log can be cut back to them. */
static void write_full_batch(Store *store, const Game *game)
{
    if (store->log.batch.length < WRITE_SIZE)
        return;
    store_flush(store);
    logfile_mark(&store->log, game);
    logfile_write(&store->log);
}

void store_turn(Store *store, const Player *player)
{
    if (!store->is_appending)
        return;
    logfile_turn(&store->log, player);
    write_full_batch(store, player->game);
}

bool store_undo(Store *store, Game *game, int64_t count)
{
    sink_claim(&store->state, false);
    store->is_shortening = true;
    return shortening_prepare(&store->shorter, store->log_path, game, count);
}

static void deliver(Store *store)
{
    if (store->is_appending)
        logfile_write(&store->log);
    sink_write(&store->state);
    /* A file that is being replaced has delivered nothing until its rename. */
    if (store->is_appending && store->state.kind != SINK_REPLACED)
        logfile_keep(&store->log);
}

void store_wrote(Store *store, const Game *game)
{
    if (store->is_appending) {
        logfile_mark(&store->log, game);
        write_full_batch(store, game);
    }
    if (sink_is_full(&store->state) && !store->is_shortening)
        deliver(store);
}

void store_flush(Store *store)
{
    if (sink_is_awaited(&store->state))
        deliver(store);
}

/* A file's new contents are on the disk before the log changes, so that only a rename is left to
 * fail. Any other write may have to wait for a reader, which must not be kept from the log. */
static void close_shortened(Store *store)
{
    const bool is_file = store->state.kind == SINK_REPLACED;
    if (is_file)
        sink_prepare(&store->state);
    shortening_commit(&store->shorter);
    if (!is_file)
        sink_prepare(&store->state);
    guard_hold();
    sink_commit(&store->state);
    shortening_close(&store->shorter);
    guard_release();
}

static void close_appended(Store *store)
{
    logfile_sync(&store->log);
    store_flush(store);
    sink_prepare(&store->state);
    guard_hold();
    sink_commit(&store->state);
    logclose(&store->log);
    guard_release();
}

void store_close(Store *store)
{
    if (store->is_shortening)
        close_shortened(store);
    else if (store->is_appending)
        close_appended(store);
    else
        sink_close(&store->state);
}
