#include "cli/history.h"

#include "base/fail.h"

void history_open(History *history, const char *path, int descriptor)
{
    Error unused;
    source_borrow(&history->source, path, descriptor);
    keys_read(&history->keys, NULL, &unused);
    replay_open(&history->replay, &history->source.input, &history->keys);
    history->replay.log.wants_runs = true;
}

ReplayStage history_next(History *history)
{
    Replay *replay = &history->replay;
    const char *name = history->source.name;
    Error error = {0};
    const ReplayStage stage = replay_next(replay, &error);
    if (replay->log.next != moves_next || history->source.input.encoding > ENCODING_BYTES)
        fail("%s: only a log in our own format, in UTF-8, can be changed; convert it with '2048 "
             "replay %s --log NEW'",
             name, name);
    if (stage == REPLAY_NEEDS_BOARD)
        error_set(&error, "the log has no 'start', so it cannot be changed; add one, or name "
                          "another file with --log");
    if (stage == REPLAY_NEEDS_BOARD || stage == REPLAY_FAILED)
        fail_in(name, &error, text_span(&replay->detail));
    return stage;
}

void history_close(History *history)
{
    replay_close(&history->replay);
    source_close(&history->source);
}
