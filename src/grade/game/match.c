#include "grade/game/match.h"

void match_resume(Match *match, const Board *board)
{
    board_copy(&match->game.board, board);
    writer_start(&match->writer, match->log, &match->game);
    scores_begin(&match->scores, text_span(&match->console.sight.text));
    match->has_doubt = false;
}

bool match_begin(Match *match)
{
    const Sight *sight = &match->console.sight;
    if (!menus_pass(&match->menus, &match->console))
        return false;
    match->tally.games++;
    match->tally.size = sight->size;
    game_reset(&match->game);
    match->game.target = match_task(match)->rules.target;
    match->game.spawn_always = match_task(match)->rules.spawn_always;
    match->is_under_way = false;
    match->first_says_won = says_won(text_span(&sight->text));
    match_resume(match, &sight->board);
    return true;
}

void match_accuse(Match *match, Aspect aspect, Verdict verdict, Mistake mistake)
{
    match->step.verdict = verdict;
    match->step.mistake = mistake;
    fault_complete(&match->step, &match->console);
    tally_add(&match->tally, aspect, &match->step);
    writer_end_line(&match->writer, match->log);
    text_format(match->log, "# %s, at %s\n",
                verdict == VERDICT_WRONG ? mistake_name(mistake) : verdict_name(verdict),
                direction_name(match->step.direction));
}

int64_t match_patience(const Match *match, Aspect aspect)
{
    return match->tally.aspects[aspect].count == 0 ? match_task(match)->timeout
                                                   : console_patience(&match->console);
}
