#include "store/undo.h"

#include "base/fail.h"
#include "store/review.h"

typedef struct {
    const char *path;
    int lock;
    int64_t games;       /* in the log */
    int64_t first_moves; /* the count of moves at the start of the last */
} Survey;

static bool ends_at(Survey *survey, const Game *game)
{
    Review review;
    review_open(&review, survey->path, survey->lock);
    for (; review_start(&review); survey->games++) {
        survey->first_moves = review.replay.game.moves;
        review_finish(&review);
    }
    const bool is_same = survey->games > 0 && game_equal(&review.replay.game, game);
    review_close(&review);
    return is_same;
}

/* Takes the game back to this count of moves. Returns the offset of the first that is undone. */
static int64_t go_back(const Survey *survey, Game *game, int64_t moves)
{
    Review review;
    int64_t games = 0;
    review_open(&review, survey->path, survey->lock);
    while (review_start(&review) && ++games < survey->games)
        review_finish(&review);
    do {
        if (games == survey->games)
            game_copy(game, &review.replay.game);
        if (games != survey->games || !review_turn(&review))
            fail("%s: the log changed while it was being read; try again", survey->path);
    } while (review.replay.game.moves <= moves);
    const int64_t offset = review.replay.entry.offset;
    review_close(&review);
    return offset;
}

/* Copies the log up to the offset. Of what comes after, only comments are kept. */
static void shorten(const Survey *survey, int64_t offset, Sink *shorter)
{
    Source source;
    bool in_comment = false, line_is_open = false;
    sink_replace(shorter);
    source_borrow(&source, survey->path, survey->lock);
    for (int byte; (byte = input_take(&source.input)) != INPUT_END; offset--) {
        in_comment = byte == '#' || (in_comment && byte != '\n');
        if (offset > 0 || in_comment || (byte == '\n' && line_is_open)) {
            text_add_byte(&shorter->text, byte);
            line_is_open = byte != '\n';
            sink_wrote(shorter);
        }
    }
    text_repeat(&shorter->text, "\n", line_is_open);
    source_close(&source);
    sink_prepare(shorter);
}

UndoResult undo_moves(Sink *shorter, Game *game, int64_t count)
{
    Survey survey = {.path = shorter->path};
    if (file_info(survey.path).kind == FILE_SPECIAL)
        fail("%s: the log is not a regular file, so no move can be taken out of it", survey.path);
    if ((survey.lock = file_lock(survey.path, NULL)) < 0)
        fail_to("change", survey.path);
    if (!ends_at(&survey, game))
        return UNDO_OTHER_STATE;
    if (game->moves == survey.first_moves)
        return UNDO_NO_MOVE;
    const int64_t moves =
        game->moves - survey.first_moves > count ? game->moves - count : survey.first_moves;
    shorten(&survey, go_back(&survey, game, moves), shorter);
    return UNDO_DONE;
}
