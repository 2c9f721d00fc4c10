#include "log/opening.h"

#include "log/words.h"

/* Longer than the first row of any board in line form. */
enum { LINE_PEEK = 1024 };

static void skip_word(const LogReader *log, Span word)
{
    log->input->unread.start = word.end;
    skip_separators(log);
}

/* "start seed=7" opens a game, and "Start game" is a title. */
static Opening look_at_keyword(const LogReader *log, Span word, Error *error)
{
    Input *input = log->input;
    const bool is_start = span_is_any_case(word, "start");
    size_t length = 0;
    skip_word(log, word);
    while (length < LINE_PEEK && input_peek(input, length) >= ' ')
        length++;
    const Span rest = {input->unread.start, input->unread.start + length};
    if (fields_begin(rest) || line_form_begins(rest, &log->options.read))
        return is_start ? OPENS_GAME : OPENS_LOG;
    word = peek_word(log);
    refuse_after_keyword(word, error);
    return is_letter(span_first(word)) && !span_has(word, '=') ? OPENS_TEXT : OPENS_LOG;
}

/* `is_first` lets it go on to the word after a move, since a title may start as "Up to you" does.
 */
static Opening look_at_word(const LogReader *log, bool is_first, Error *error)
{
    const Span word = peek_word(log);
    if (is_keyword(log, word))
        return is_first ? look_at_keyword(log, word, error) : OPENS_LOG;
    if (span_is_any_case(word, "@none") || (is_digit(span_first(word)) && span_has(word, '@')))
        return OPENS_LOG;
    if (direction_find(word) == NO_DIRECTION && !is_keys(log->options.read.keys, word)) {
        refuse_word(log, word, error);
        return span_is_empty(span_trim(word, "01234")) ? OPENS_NUMBER
               : guess_word(log, word).name != NULL    ? OPENS_TYPO
                                                       : OPENS_TEXT;
    }
    if (!is_first || span_length(word) == WORD_MAX)
        return OPENS_LOG;
    skip_word(log, word);
    return look_at_word(log, false, error);
}

Opening log_opening(const LogReader *log, Error *error)
{
    const InputMark mark = input_mark(log->input, input_place(log->input));
    const Opening opening = find_word(log, true) ? look_at_word(log, true, error) : OPENS_LOG;
    error->line = log->input->line;
    input_return(log->input, mark);
    return opening;
}

/* Some programs print a line such as "start seed=7" above their boards, so the word after it must
 * be of a log too. */
static bool goes_on_as_log(const LogReader *log, Error *error)
{
    Span line;
    if (input_line(log->input, &line, error) != NEXT_FOUND || !fields_begin(line) ||
        !find_word(log, true))
        return true;
    const Opening opening = look_at_word(log, false, error);
    error->line = log->input->line;
    return opening == OPENS_LOG || opening == OPENS_TYPO;
}

bool log_opens_game_file(const LogReader *log, Error *error)
{
    const InputMark mark = input_mark(log->input, input_place(log->input));
    const bool is_game = find_word(log, true) && is_keyword(log, peek_word(log)) &&
                         look_at_keyword(log, peek_word(log), error) == OPENS_GAME;
    error->line = 0;
    const bool goes_on = is_game && goes_on_as_log(log, error);
    input_return(log->input, mark);
    return goes_on;
}
