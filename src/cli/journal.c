#include "cli/journal.h"

#include "base/fail.h"
#include "cli/history.h"
#include "os/file.h"

enum { WRITE_SIZE = 1 << 16 };

static void roll_back(void *data)
{
    const Journal *journal = data;
    if (journal->created && journal->kept == 0)
        file_remove(journal->path);
    else if (file_info_of(journal->descriptor).size > journal->kept)
        file_truncate(journal->descriptor, journal->kept);
}

static void read_history(Journal *journal)
{
    History history;
    history_open(&history, journal->path, journal->descriptor);
    while (history_next(&history) != REPLAY_DONE)
        continue;
    journal->has_game = history.replay.games > 0;
    if (journal->has_game)
        game_copy(&journal->game, &history.replay.game);
    /* An editor may have left the last line open. */
    journal->record.column = journal->written > 0 && !history.source.input.at_line_start;
    record_end_line(&journal->record);
    history_close(&history);
}

void journal_open(Journal *journal, const char *path)
{
    memset(journal, 0, offsetof(Journal, game));
    journal->path = path;
    journal->is_regular = file_info(path).kind != FILE_SPECIAL;
    journal->descriptor =
        journal->is_regular ? file_lock(path, &journal->created) : file_create(path);
    if (journal->descriptor < 0)
        fail_to("write", path);
    if (!journal->is_regular)
        return;
    journal->written = journal->marked = journal->kept = file_info_of(journal->descriptor).size;
    guard_add(&journal->guard, roll_back, journal);
    read_history(journal);
}

void journal_begin(Journal *journal, const Game *game)
{
    if (!journal->has_game || !game_equal(&journal->game, game))
        record_start(&journal->record, game);
}

void journal_step(Journal *journal, const Step *step, bool placement_follows)
{
    record_step(&journal->record, step, placement_follows);
    if (journal->record.text.length >= WRITE_SIZE)
        journal_write(journal);
}

void journal_mark(Journal *journal, const Game *game)
{
    record_end_line(&journal->record);
    journal->marked = journal->written + (int64_t)journal->record.text.length;
    journal->has_game = true;
    game_copy(&journal->game, game);
    if (journal->record.text.length >= WRITE_SIZE)
        journal_write(journal);
}

void journal_write(Journal *journal)
{
    Text *text = &journal->record.text;
    const size_t length = text->length - (size_t)journal->record.column;
    if (!file_write(journal->descriptor, text->bytes, length))
        fail_to("write", journal->path);
    journal->written += (int64_t)length;
    text_drop(text, length);
}

void journal_sync(const Journal *journal)
{
    if (journal->is_regular && !file_sync(journal->descriptor))
        fail_to("write", journal->path);
}

void journal_keep(Journal *journal)
{
    guard_hold();
    journal->kept = journal->marked;
    guard_release();
}

void journal_close(Journal *journal)
{
    guard_remove(&journal->guard);
    text_free(&journal->record.text);
    file_close(journal->descriptor);
}
