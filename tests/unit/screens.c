/* The screen, against what a terminal shows. */
#include "check.h"

#include "base/span.h"
#include "base/text.h"
#include "grade/run/screen.h"

#include <stdio.h>
#include <string.h>

static Text render(Span bytes, size_t step)
{
    Screen *screen = screen_create();
    Text text = {0};
    for (Span part = {bytes.start, bytes.start}; part.end < bytes.end; screen_feed(screen, part))
        part =
            (Span){part.end, (size_t)(bytes.end - part.end) > step ? part.end + step : bytes.end};
    CHECK(screen->scrollback.length <= SCROLLBACK_MAX);
    CHECK(screen->cursor.row >= 0 && screen->cursor.row < SCREEN_ROWS);
    text_add_span(&text, text_span(&screen->scrollback));
    text_add_byte(&text, '~');
    screen_write(screen, &text);
    screen_free(screen);
    return text;
}

void check_screen(Span input)
{
    Text whole = render(input, SIZE_MAX), cut = render(input, 1);
    CHECK(strcmp(text_string(&whole), text_string(&cut)) == 0);
    CHECK(!span_has(text_span(&whole), '\033'));
    text_free(&whole);
    text_free(&cut);
}

/* Each has the bytes, and then the scrollback, a ~ and the screen. */
static const char *const examples[][2] = {
    {"ab\ncd\r\ne", "~ab\n  cd\ne\n"},
    {"abc\b\bX\tY\rZ", "~ZXc     Y\n"},
    {"\033[2;3Ha\033[Hb\033[;2fc", "~bc\n  a\n"},
    {"\033[2Ba\033[Ab\033[2Cc\033[5Dd", "~\ndb  c\na\n"},
    {"a\033[2Eb\033[Fc\033[4Gd\033[1de", "~a   e\nc  d\nb\n"},
    {"\033[9A\033[9Da\033[99999999999999999999999999999999999999A", "~a\n"},
    {"abcd\033[2G\033[K\r\nabcd\033[2G\033[1K\r\nabcd\033[2Kx", "~a\n  cd\n    x\n"},
    {"ab\r\ncd\r\nef\033[2;2H\033[J", "~ab\nc\n"},
    {"ab\r\ncd\r\nef\033[2;1H\033[1J", "~\n d\nef\n"},
    {"old\033[2J\033[3Jnew\033[H\033[Jlast\033cend", "old\n   new\nlast\n~end\n"},
    {"abcde\033[2G\033[2X\r\nabcde\033[2G\033[2P\r\nabc\033[2G\033[2@", "~a  de\nade\na  bc\n"},
    {"-\033[3b", "~----\n"},
    {"a\r\nb\r\nc\033[2;1H\033[L", "~a\n\nb\nc\n"},
    {"a\r\nb\r\nc\033[2;1H\033[M", "~a\nc\n"},
    {"a\r\nb\r\nc\r\nd\033[2;3r\033[3;1H\nx", "~a\nc\nx\nd\n"},
    {"a\r\nb\r\nc\r\nd\033[2;3r\033[2;1H\033Mx", "~a\nx\nb\nd\n"},
    {"a\r\nb\033[S", "a\n~b\n"},
    {"a\033[Tb\033Dc\033Ed", "~ b\na c\nd\n"},
    {"a\0337\r\nb\0338c\033[s\033[3;1Hd\033[ue", "~ace\nb\nd\n"},
    {"\033(0lqkx\033(Blq", "~+-+|lq\n"},
    {"\033[1;31ma\033[0m\033[?25l\033]0;title\ab\033]0;x\033\\c\033=d", "~abcd\n"},
    {"\xE5\x88\x86\xE2\x94\x82\033[5Ga\xE9z", "~\xE5\x88\x86\xE2\x94\x82 a\xC3\xA9z\n"},
    {"a\033[?1049hb\033[?1049lc", " b\n~ac\n"},
    {"a\033[?1049hb\033[?1049l\033[?25;1049hc", " b\n~ c\n"},
    {"\033[48:5:7ma\033[38:2::1:2:3mb\xEF\xB8\x8F\033[4Gc", "~ab c\n"},
    {"abc\r\tx\r\nabc\r\033[?9009h\tx", "~abc     x\n        x\n"},
    {"\033[1;256Hab\033[H\033[K", "~\nb\n"},
    {"\033[20G\033[Za\033[2Zb\033[9Zc\033[3Id", "~c       b       a       d\n"},
    {"\033[3g\033[3G\033H\033[6G\033H\r\ta\tb\033[3G\033[g\r\n\tc", "~  a  b\n     c\n"},
    {"ad\b\033[4hbc\033[4le", "~abce\n"},
    {"\033[?7l\033[1;256Hab\033[H\033[Kc", "~c\n"},
    {"\033)0q\016qa~\017q", "~q-#.q\n"},
    {"\033(0\0337\033(B\0338q", "~-\n"},
    {"ab\r\033[4h\033(0\033[!pq", "~qb\n"},
    {"\033[2;3r\033[2;1H\033[9Aa\033[9Bb", "~\na\n b\n"},
    {"⬜\033[3Ga✓\033[5Gb", "~⬜a✓b\n"},
    {"上下\033[2Ga\r\n上下\033[3Gb\033[G\033[X", "~ a下\n  b \n"},
#ifdef __GLIBC__
    {"\033[=936z\xC9\xCF\xA1\xF6\033[5Ga", "~上■a\n"},
    {"\033[=437z\xC9\xCD\xBB\033[=1251z\xC4\xE0\033[=7z上", "~╔═╗Да上\n"},
#endif
};

void test_screen(void)
{
    static const char *const pieces[] = {
        "\033[",    "\033",       "\033]",       "\033(",     "\n",       "\r",
        "\b",       "\t",         ";",           "9",         "99",       "2",
        "\xE5",     "\x88",       "\033[?1049h", "\033[?47l", "\033[6n",  "\033[4h",
        "\033[?7l", "\033[=936z", "\033[=z",     "上",        "\033[999C"};
    for (size_t index = 0; index < sizeof examples / sizeof *examples; index++) {
        Text text = render(span_of(examples[index][0]), SIZE_MAX);
        if (strcmp(text_string(&text), examples[index][1]) != 0)
            fprintf(stderr, "example %zu shows:\n%s", index + 1, text.bytes);
        CHECK(strcmp(text.bytes, examples[index][1]) == 0);
        check_screen(span_of(examples[index][0]));
        text_free(&text);
    }
    Screen *asked = screen_create();
    screen_feed(asked, span_of("\r\nab\033[6n"));
    CHECK(strcmp(text_string(&asked->replies), "\033[2;3R") == 0);
    screen_free(asked);
    Text noise = {0};
    for (int round = 0; round < 200; round++, noise.length = 0) {
        for (int count = 0; count < 2000; count++) {
            if (pick(3) == 0)
                text_add_byte(&noise, '0' + pick('z' - '0'));
            else
                text_add(&noise, pieces[pick((int)(sizeof pieces / sizeof *pieces))]);
        }
        check_screen(text_span(&noise));
    }
    text_repeat(&noise, "\033[90;200Hx\033[2J", 9000);
    check_screen(text_span(&noise));
    text_free(&noise);
}
