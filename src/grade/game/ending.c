/* A game has stopped when it exits, shows no board, begins again, or ignores its moves. At a won or
 * a dead board it must stop or show new text, at once or by the next key. Anywhere else it must not
 * stop, nor show all the text that it has for an end. */
#include "grade/game/match.h"
#include "grade/game/policy.h"

enum { OPENING_TILES_MAX = 4 };

Aspect ending_aspect(const Match *match, const Board *board)
{
    const Tile target = match_task(match)->rules.target;
    return target != NO_TARGET && board_max(board) >= target ? ASPECT_WIN : ASPECT_ENDS;
}

/* It must have lost more than a faulty slide would. */
bool ending_begins_again(const Board *before, const Board *after)
{
    return board_max(after) <= 4 && board_tile_count(after) <= OPENING_TILES_MAX &&
           board_tile_count(before) > board_tile_count(after) + 2 && board_max(before) > 4;
}

void ending_blame(Match *match)
{
    const Console *console = &match->console;
    const Sight *sight = &console->sight;
    const bool is_win = match->says_won && !match->first_says_won;
    const bool is_unreadable = console_is_alive(console) && !sight->is_board_on_screen && !is_win &&
                               (sight_is_garbled(sight) || board_is_roomy(&match->slid));
    const Verdict trouble = console_trouble(console);
    match->stops++;
    match_accuse(match, ASPECT_GOES_ON,
                 trouble != VERDICT_PASS ? trouble
                 : is_unreadable         ? VERDICT_UNREADABLE
                                         : VERDICT_WRONG,
                 is_win ? MISTAKE_FALSE_WIN : MISTAKE_FALSE_LOSS);
}

static bool has_stopped(const Match *match)
{
    const Sight *sight = &match->console.sight;
    return match->console.runner->child->end == CHILD_EXITED ||
           (sight->is_board_on_screen ? ending_begins_again(&match->step.before, &sight->board)
                                      : !sight->scrolls);
}

/* The turn that reached the end, as the next is watched. */
typedef struct {
    const Ordinary *ordinary;
    Phrases phrases;
} LastTurn;

static News news_of(const LastTurn *last, const Sight *sight, Step *earlier)
{
    Phrases phrases = last->phrases;
    phrases_add(&phrases, &sight->phrases, NULL);
    return ordinary_compare(last->ordinary, &phrases, earlier);
}

static bool shows_end(Sight *sight, const void *last)
{
    return news_of(last, sight, NULL) == NEWS_FRESH;
}

/* Returns whether the key was a legal move, and was ignored. */
static bool press_once_more(Match *match, Aspect aspect, const LastTurn *last)
{
    Console *console = &match->console;
    const Board *board = &match->step.after;
    Direction direction = LEFT;
    while (direction < DOWN && !board_can_slide(board, direction))
        direction++;
    const bool is_known = match->tally.mistakes[MISTAKE_FALSE_LOSS].count > 0;
    controls_press(&match->controls, console, direction);
    console_watch(console,
                  (Watch){is_known ? console_patience(console) : match_patience(match, aspect),
                          .hope = shows_end, .context = last, .is_last = true});
    match->tally.keys++;
    return board_can_slide(board, direction) &&
           (!console->sight.has_board || board_equal(&console->sight.board, board));
}

void ending_judge(Match *match, Aspect aspect, bool is_seen)
{
    Console *console = &match->console;
    const LastTurn last = {&match->ordinary, console->sight.phrases};
    const bool is_asked = aspect == ASPECT_ENDS || match_task(match)->checks[CHECK_STATUS];
    bool is_excused =
        !is_seen || !is_asked || has_stopped(match) || shows_end(&console->sight, &last);
    if (!is_excused && console_is_alive(console))
        is_excused = press_once_more(match, aspect, &last) || has_stopped(match);

    Step earlier;
    const News news = news_of(&last, &console->sight, &earlier);
    const ChildEnd end = console->runner->child->end;
    if (end == CHILD_SIGNALLED || end == CHILD_FLOODED ||
        (end == CHILD_TIMED_OUT && news != NEWS_FRESH)) {
        match_accuse(match, is_asked ? aspect : ASPECT_ENDS, console_trouble(console),
                     MISTAKE_NONE);
    } else if (!is_excused && news == NEWS_OLD && aspect == ASPECT_ENDS) {
        earlier.verdict = VERDICT_WRONG;
        earlier.mistake = MISTAKE_FALSE_LOSS;
        tally_add(&match->tally, ASPECT_GOES_ON, &earlier);
    } else if (!is_excused && news == NEWS_NONE) {
        match_accuse(match, aspect, VERDICT_WRONG,
                     aspect == ASPECT_ENDS ? MISTAKE_MISSED_LOSS : MISTAKE_MISSED_WIN);
    }
    match->tally.is_reached[aspect] = true;
    match->wins += aspect == ASPECT_WIN;
    match->losses += aspect == ASPECT_ENDS && is_seen;
    match->stops += aspect == ASPECT_WIN || !is_seen;
}
