/* A program in play, and what is known of it. step.c and ending.c judge it. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "grade/game/ordinary.h"
#include "grade/game/score.h"
#include "log/writer.h"

/* Start zeroed, but for the console and the log. */
typedef struct {
    Console console;
    Menus menus;
    Controls controls;
    Tally tally;
    Ordinary ordinary;
    int losses, wins; /* games that came to each end */
    int stops;        /* games that ended at any but a dead board that was seen */
    Text *log;
    LogWriter writer;

    /* Of the present game. */
    Game game;         /* as the program shows it */
    bool is_under_way; /* its board has changed, and so is no picture beside a menu */
    bool first_says_won, says_won;
    Scores scores;

    /* Of the present step. */
    Step step;
    Board slid; /* what the board should be, before its new tile */
    Slide slide;

    /* The same for the step before, if its board may have been read half drawn. */
    bool has_doubt;
    Board doubted;
} Match;

static inline const Task *match_task(const Match *match)
{
    return match->console.runner->task;
}

/* Starts a game. Returns false if no board shows. */
bool match_begin(Match *match);

/* Goes on from a board that no legal step has led to. */
void match_resume(Match *match, const Board *board);

/* Counts the present step as a fault. The mistake is only for the verdict wrong. */
void match_accuse(Match *match, Aspect aspect, Verdict verdict, Mistake mistake);

/* The whole timeout until the group has failed, so that it is never failed in haste. */
int64_t match_patience(const Match *match, Aspect aspect);

/* Presses the key, and judges what comes of it. Returns whether the game goes on. */
bool step_play(Match *match, Direction direction);

/* The aspect that is at stake if the game is over at this board: ASPECT_WIN or ASPECT_ENDS. */
Aspect ending_aspect(const Match *match, const Board *board);

/* Whether the second board is the first of a new game. */
bool ending_begins_again(const Board *before, const Board *after);

/* Judges the step's board, which is won or dead, or one that may have been and was not seen. */
void ending_judge(Match *match, Aspect aspect, bool is_seen);

/* For a program that has stopped, or is in trouble, though a move is left. */
void ending_blame(Match *match);

#endif
