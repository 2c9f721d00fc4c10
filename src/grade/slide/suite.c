#include "grade/slide/suite.h"

#include "base/error.h"
#include "game/turn.h"
#include "read/score.h"

#include <stdlib.h>
#include <string.h>

static CaseGroup *add_group(Suite *suite, CaseGroup group)
{
    suite->groups = reallocate(suite->groups, ((size_t)suite->group_count + 1) * sizeof group);
    suite->groups[suite->group_count] = group;
    suite->case_count += group.count;
    return &suite->groups[suite->group_count++];
}

void suite_add_built_in(Suite *suite, int random_count, const bool checks[CHECK_COUNT])
{
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        for (Direction direction = LEFT; direction <= DOWN; direction++) {
            const int count = rule == RULE_RANDOM
                                  ? (random_count + DOWN - (int)direction) / DIRECTION_COUNT
                                  : rule_case_count(rule, direction, suite->size);
            if (count == 0)
                continue;
            CaseGroup *group =
                add_group(suite, (CaseGroup){GROUP_OF_RULE, .rule = rule, .direction = direction,
                                             .count = count});
            text_format(&group->name, "%s-%s", rule_name(rule), direction_name(direction));
        }
    }
    for (Check check = CHECK_SPAWN; check <= CHECK_EXIT; check++) {
        for (Direction direction = LEFT; direction <= DOWN && checks[check]; direction++) {
            CaseGroup *group = add_group(
                suite, (CaseGroup){GROUP_OF_CHECK, .check = check, .direction = direction});
            text_format(&group->name, "%s-%s", check_name(check), direction_name(direction));
        }
    }
}

void suite_add_group(Suite *suite, Span name)
{
    CaseGroup *group = add_group(suite, (CaseGroup){GROUP_OF_TEACHER, .direction = NO_DIRECTION});
    text_format(&group->name, "%.*s", (int)span_length(name), name.start);
}

void suite_add_case(Suite *suite, const Game *start, const Direction *moves, int move_count)
{
    CaseGroup *group = &suite->groups[suite->group_count - 1];
    const size_t size = (size_t)move_count * sizeof *moves;
    group->cases = reallocate(group->cases, ((size_t)group->count + 1) * sizeof(StoredCase));
    StoredCase *test = &group->cases[group->count++];
    game_copy(&test->game, start);
    test->move_count = move_count;
    test->moves = memcpy(reallocate(NULL, size), moves, size);
    suite->case_count++;
}

static void make_built_in(const Suite *suite, const CaseGroup *group, Case *test)
{
    Game *game = &test->game;
    game_reset(game);
    board_clear(&game->board, suite->size.rows, suite->size.columns);
    rule_make_board(group->rule, group->direction, test->number, suite->seed, &game->board);
    test->move_count = 1;
    test->moves = &group->direction;
    /* It is a score that the tiles could have earned. A board of 2s has earned none. */
    game->score = (int64_t)score_range(&game->board).most;
    if (game->score == 0)
        game->score = 4;
}

void suite_make(const Suite *suite, int index, Case *test)
{
    const CaseGroup *group = suite->groups;
    for (test->number = index; test->number >= group->count; group++)
        test->number -= group->count;
    test->group = (int)(group - suite->groups);
    if (group->kind == GROUP_OF_RULE) {
        make_built_in(suite, group, test);
    } else {
        const StoredCase *stored = &group->cases[test->number];
        game_copy(&test->game, &stored->game);
        test->move_count = stored->move_count;
        test->moves = stored->moves;
    }
    if (!test->game.has_seed)
        test->game.seed = (uint64_t)index + 1;
    test->game.has_seed = true;
    if (!suite->has_scores)
        test->game.score = 0;
}

int suite_group_for(const Suite *suite, int case_group, Check check)
{
    const CaseGroup *own = &suite->groups[case_group];
    if (check == CHECK_SLIDE || own->kind == GROUP_OF_TEACHER)
        return case_group;
    for (int index = case_group; index < suite->group_count; index++) {
        const CaseGroup *group = &suite->groups[index];
        if (group->kind == GROUP_OF_CHECK && group->check == check &&
            group->direction == own->direction)
            return index;
    }
    return -1;
}

void suite_free(Suite *suite)
{
    for (CaseGroup *group = suite->groups; suite->group_count-- > 0; group++) {
        for (int number = 0; group->cases != NULL && number < group->count; number++)
            free(group->cases[number].moves);
        free(group->cases);
        text_free(&group->name);
    }
    free(suite->groups);
}

bool case_play(const Case *test, int move_count, bool adds_tiles, Game *game)
{
    bool has_changed = false;
    game_copy(game, &test->game);
    for (int index = 0; index < move_count; index++) {
        Slide slide;
        turn_play(&(Turn){test->moves[index], .is_random = adds_tiles}, game, &slide, &(Error){0});
        has_changed |= slide.moved;
    }
    return has_changed;
}
