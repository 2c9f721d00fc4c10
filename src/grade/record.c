#include "grade/record.h"

#include "base/error.h"
#include "game/turn.h"
#include "play/infer.h"
#include "play/player.h"

void record_start(GameRecord *record, const Game *rules, const Board *board)
{
    if (record->log == NULL)
        return;
    game_copy(&record->game, rules);
    board_copy(&record->game.board, board);
    record->game.has_seed = false;
    record->game.seed = 0;
    writer_start(&record->writer, record->log, &record->game);
}

void record_step(GameRecord *record, const Board *before, Direction direction, const Board *after)
{
    Player player = {.game = &record->game};
    Placement tiles[BOARD_MAX_CELLS];
    if (record->log == NULL || !board_is_valid(before) || !board_is_valid(after))
        return;
    if (!board_equal(before, &record->game.board))
        record_start(record,
                     &(Game){.spawn_always = record->game.spawn_always,
                             .four = record->game.four,
                             .target = record->game.target},
                     before);
    const int count = infer_placements(before, direction, after, tiles);
    const Turn turn = {.direction = direction, .placement_count = count, .placements = tiles};
    player_play(&player, &turn, &(Error){0});
    writer_turn(&record->writer, record->log, &player);
}

void record_remark(GameRecord *record, const char *name, Direction direction)
{
    if (record->log == NULL)
        return;
    writer_end_line(&record->writer, record->log);
    text_format(record->log, "# %s, at %s\n", name, direction_name(direction));
}

void record_close(GameRecord *record)
{
    if (record->log != NULL)
        writer_end_line(&record->writer, record->log);
    writer_close(&record->writer);
}
