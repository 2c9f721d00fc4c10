#include "log/record.h"

#include "game/keys.h"
#include "write/format.h"

enum { LINE_WIDTH = 72 };

void record_end_line(Record *record)
{
    text_repeat(&record->text, "\n", record->column > 0);
    record->column = 0;
    record->after_move = record->wants_tiles = false;
}

void record_start(Record *record, const Game *game)
{
    record_end_line(record);
    text_add(&record->text, "start ");
    line_write(&record->text, game, (Style){0});
}

void record_step(Record *record, const Step *step, bool placement_follows)
{
    Text *text = &record->text;
    const bool is_move = step->kind != STEP_PLACE;
    /* After a move on the same line, a placement would be read as that move's tile. */
    if (is_move ? record->column >= LINE_WIDTH : !record->wants_tiles)
        record_end_line(record);
    const size_t before = text->length;
    text_repeat(text, " ", record->column > 0 && !(is_move && record->after_move));
    if (is_move)
        text_add_byte(text, INITIALS[step->direction]);
    else
        text_format(text, "%lld@r%dc%d", (long long)step->tile, step->row + 1, step->column + 1);
    if (step->kind == STEP_SLIDE && !placement_follows)
        text_add(text, " @none");
    record->column += (int)(text->length - before);
    record->after_move = step->kind == STEP_MOVE;
    record->wants_tiles = placement_follows;
}
