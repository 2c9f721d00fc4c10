#include "store/review.h"

#include "base/fail.h"

void review_open(Review *review, const char *path, int descriptor)
{
    Error unused;
    source_borrow(&review->source, path, descriptor);
    keys_read(&review->keys, NULL, &unused);
    replay_open(&review->replay, &review->source.input, &(LogOptions){.read.keys = &review->keys},
                &(PlayOptions){0});
}

void review_close(Review *review)
{
    replay_close(&review->replay);
    source_close(&review->source);
}

static bool check(const Review *review, Next next, const Error *error)
{
    if (next == NEXT_FAILED)
        fail_in(review->source.name, error, text_span(&review->replay.detail));
    return next == NEXT_FOUND;
}

bool review_start(Review *review)
{
    Replay *replay = &review->replay;
    const char *name = review->source.name;
    Error error;
    Next next = replay_start(replay, &error);
    if ((!replay->log.format->is_written && next != NEXT_FAILED) ||
        input_is_utf16(&review->source.input))
        fail("%s: only a log in our own format, in UTF-8, can be changed; convert it with '2048 "
             "replay %s --log NEW'",
             name, name);
    if (next == NEXT_NONE && replay_needs_game(replay)) {
        error_set(&error, "the log has no 'start', so it cannot be changed; add one, or name "
                          "another file with --log");
        next = error_at(&error, replay->entry.line);
    }
    return check(review, next, &error);
}

bool review_turn(Review *review)
{
    Error error;
    return check(review, replay_turn(&review->replay, &error), &error);
}

void review_finish(Review *review)
{
    Error error;
    check(review, replay_finish(&review->replay, &error) ? NEXT_NONE : NEXT_FAILED, &error);
}
