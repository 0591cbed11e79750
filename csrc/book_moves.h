/* What a search and an analysis take from the book. Without an active book, these do nothing. */
#ifndef FG_BOOK_MOVES_H
#define FG_BOOK_MOVES_H

#include "engine.h"

/* Where the book knows the best of the root's moves, it drops the others. The geese keep only one,
 * which `random` picks. True if that leaves nothing for a search to decide. */
bool fg_keep_book_moves(const fg_engine *engine, root *r, uint64_t random);

/* Adds what the book knows of the result's move. */
void fg_correct_result(const fg_engine *engine, const board *b, fg_result *result);

/* The same for each move of an analysis, so that the scores put the book's best moves first. */
void fg_correct_analysis(const fg_engine *engine, const board *b, fg_move_analysis *entries,
                         int total);

#endif
