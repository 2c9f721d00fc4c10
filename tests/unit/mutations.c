/* A quick, seeded stand-in for the fuzzer. */
#include "check.h"

#include "base/span.h"
#include "base/text.h"

#include <stdio.h>

enum { SAMPLE_MAX = 4096, ROUNDS = 150 };

/* Replaces a short stretch with nothing, a telling byte, or a piece of the sample. */
static void mutate(Text *text, Span sample)
{
    static const char bytes[] = "\n\r\t ,;/|#@=-.\"[]{}0248LUx\033\xC3\xE2\xFF";
    const Span old = text_span(text);
    const char *start = old.start + pick((int)text->length + 1);
    const char *end = start + pick(old.end - start < 4 ? (int)(old.end - start) + 1 : 4);
    const char *piece = sample.start + pick((int)span_length(sample));
    Text changed = {0};
    text_add_span(&changed, (Span){old.start, start});
    if (pick(2) == 0)
        text_add_byte(&changed, bytes[pick(sizeof bytes)]);
    else if (pick(2) == 0)
        text_add_span(&changed, (Span){piece, piece + pick((int)(sample.end - piece) + 1)});
    text_add_span(&changed, (Span){end, old.end});
    text_free(text);
    *text = changed;
}

void test_mutations(void (*check_input)(Span input), char *const *paths)
{
    for (; *paths != NULL; paths++) {
        char bytes[SAMPLE_MAX];
        FILE *file = fopen(*paths, "rb");
        CHECK(file != NULL);
        const Span sample = {bytes, bytes + fread(bytes, 1, sizeof bytes, file)};
        fclose(file);
        CHECK(!span_is_empty(sample));
        for (int round = 0; round < ROUNDS; round++) {
            Text text = {0};
            text_add_span(&text, sample);
            for (int count = round % 4; count > 0; count--)
                mutate(&text, sample);
            check_input(text_span(&text));
            text_free(&text);
        }
    }
}
