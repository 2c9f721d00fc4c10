#include "log/words.h"

#define NO_BREAK_SPACE "\xC2\xA0"

/* Brackets and quotes are among them so that a list such as ["LEFT", "UP"] is a log. */
static bool is_separator(const LogReader *log, int byte)
{
    switch (byte) {
    case ' ':
    case '\t':
    case ',':
    case '\f':
    case '\v':
        return true;
    case '[':
    case ']':
    case '"':
    case '\'':
    case ';':
        return !log->options.is_arguments &&
               log->options.read.keys->directions[byte] == NO_DIRECTION;
    default:
        return false;
    }
}

bool ends_word(const LogReader *log, size_t ahead)
{
    const int byte = input_peek(log->input, ahead);
    if (is_letter(byte) || is_digit(byte))
        return false;
    if (byte == (unsigned char)NO_BREAK_SPACE[0])
        return input_peek(log->input, ahead + 1) == (unsigned char)NO_BREAK_SPACE[1];
    return byte == INPUT_END || byte == '\n' || is_separator(log, byte) ||
           (byte == '#' && !log->options.is_arguments);
}

/* No-break spaces come from web pages, and byte-order marks from files that were joined. */
void skip_separators(const LogReader *log)
{
    Input *input = log->input;
    while (!input_is_far_ahead(input)) {
        if (is_separator(log, input_peek(input, 0)))
            input_take(input);
        else if (!input_skip(input, NO_BREAK_SPACE) && !input_skip(input, "\xEF\xBB\xBF"))
            return;
    }
}

bool find_word(const LogReader *log, bool may_wait)
{
    Input *input = log->input;
    while (may_wait || !span_is_empty(input->unread)) {
        skip_separators(log);
        if (!ends_word(log, 0))
            return true;
        for (int byte = 0; byte != '\n';)
            if ((byte = input_take(input)) == INPUT_END || input_is_far_ahead(input))
                return false;
    }
    return false;
}

Span peek_word(const LogReader *log)
{
    size_t length = 0;
    while (length < WORD_MAX && !ends_word(log, length))
        length++;
    return (Span){log->input->unread.start, log->input->unread.start + length};
}

/* The end of a word that was cut short may be half an arrow, and is not judged. */
bool is_keys(const Keys *keys, Span word)
{
    const size_t unjudged = span_length(word) == WORD_MAX ? ARROW_LENGTH - 1 : 0;
    while (span_length(word) > unjudged)
        if (keys_take(keys, &word) == NO_DIRECTION)
            return false;
    return true;
}

bool is_keyword(const LogReader *log, Span word)
{
    return !log->options.is_arguments &&
           (span_is_any_case(word, "start") || span_is_any_case(word, "expect"));
}

Guess guess_word(const LogReader *log, Span word)
{
    Guess guess = {.word = word};
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        guess_consider(&guess, direction_name(direction));
    for (int index = 0; index < 2 && !log->options.is_arguments; index++)
        guess_consider(&guess, index == 0 ? "start" : "expect");
    return guess;
}

bool refuse_word(const LogReader *log, Span word, Error *error)
{
    const bool has_initials = keys_are_initials(log->options.read.keys);
    if (is_digit(*word.start) && has_initials)
        return refuse(error, PHRASE("%s is not a move", quote(word).text),
                      "programs number the directions in different orders, so say which with "
                      "--keys, as in --keys 0123=URDL");
    const char *keys = span_is_empty(span_trim(word, "wasdWASD"))   ? "wasd"
                       : span_is_empty(span_trim(word, "hjklHJKL")) ? "hjkl"
                                                                    : NULL;
    if (keys != NULL && has_initials)
        return refuse(error, PHRASE("%s is not a move", quote(word).text),
                      PHRASE("to play with those keys, give --keys %s", keys));
    const Guess guess = guess_word(log, word);
    return refuse(
        error, PHRASE("%s is not a move", quote(word).text),
        guess_cure(
            &guess, "",
            has_initials
                ? "write left, up, right, down or their initials, or name other keys with --keys"
                : "write left, up, right, down or the --keys, which replace the initials")
            .text);
}

bool refuse_after_keyword(Span word, Error *error)
{
    return refuse(error, PHRASE("%s is neither a board in line form nor a field", quote(word).text),
                  "put moves on the next line");
}
