#include "grade/game/tally.h"

static void count(Faults *faults, const Step *fault)
{
    if (faults->count++ == 0 ||
        board_tile_count(&fault->before) < board_tile_count(&faults->example.before))
        faults->example = *fault;
}

/* Without the blank lines around it, and without the indent that all its lines share. */
static void copy_screen(char shown[SHOWN_MAX], const Screen *screen)
{
    Text whole = {0}, text = {0};
    size_t indent = SCREEN_COLUMNS;
    screen_write(screen, &whole);
    for (Span rest = text_span(&whole); !span_is_empty(rest);) {
        const Span line = span_cut(&rest, '\n'), words = span_trim(line, " ");
        if (!span_is_empty(words) && (size_t)(words.start - line.start) < indent)
            indent = (size_t)(words.start - line.start);
    }
    for (Span rest = text_span(&whole); !span_is_empty(rest);) {
        const Span line = span_cut(&rest, '\n'), words = span_trim(line, " ");
        if (!span_is_empty(words))
            text_add_span(&text, (Span){line.start + indent, words.end});
        text_add_byte(&text, '\n');
    }
    Span kept = span_trim(text_span(&text), "\n");
    int lines = 0;
    for (const char *at = kept.start; at < kept.end; at++)
        lines += *at == '\n';
    while (lines-- >= SHOWN_LINES || span_length(kept) >= SHOWN_MAX)
        span_cut(&kept, '\n');
    memcpy(shown, kept.start, span_length(kept));
    shown[span_length(kept)] = '\0';
    text_free(&whole);
    text_free(&text);
}

void fault_complete(Step *fault, const Console *console)
{
    fault->end = console->runner->child->end;
    fault->code = console->runner->child->code;
    fault->scrolls = console->sight.scrolls;
    fault->shown[0] = '\0';
    if (console->sight.screen != NULL)
        copy_screen(fault->shown, console->sight.screen);
}

void tally_add(Tally *tally, Aspect aspect, const Step *fault)
{
    if (aspect < ASPECT_COUNT)
        count(&tally->aspects[aspect], fault);
    if (fault->verdict == VERDICT_WRONG)
        count(&tally->mistakes[fault->mistake], fault);
    count(&tally->verdicts[fault->verdict], fault);
}
