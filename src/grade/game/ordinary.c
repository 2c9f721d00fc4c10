#include "grade/game/ordinary.h"

#include "grade/game/policy.h"

News ordinary_compare(const Ordinary *ordinary, const Phrases *phrases, Step *earlier)
{
    Phrases news;
    news.count = 0;
    phrases_add(&news, phrases, &ordinary->roomy);
    if (news.count == 0)
        return NEWS_NONE;
    for (const CrowdedTurn *turn = ordinary->crowded;
         turn < ordinary->crowded + ordinary->crowded_count; turn++) {
        if (!phrases_have_all(&turn->phrases, &news))
            continue;
        if (earlier != NULL)
            *earlier = turn->fault;
        return NEWS_OLD;
    }
    return NEWS_FRESH;
}

void ordinary_add(Ordinary *ordinary, const Step *step, const Console *console)
{
    const Phrases *phrases = &console->sight.phrases;
    /* The screen before the key counts too, since the turn may begin by clearing it away. */
    if (board_is_roomy(&step->before) && board_is_roomy(&step->after)) {
        phrases_add(&ordinary->roomy, phrases, NULL);
    } else if (ordinary->crowded_count < CROWDED_MAX &&
               ordinary_compare(ordinary, phrases, NULL) == NEWS_FRESH) {
        CrowdedTurn *turn = &ordinary->crowded[ordinary->crowded_count++];
        *turn = (CrowdedTurn){*phrases, *step};
        fault_complete(&turn->fault, console);
    }
}
