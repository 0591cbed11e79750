/* Checks on what callers hand to the interface. */
#ifndef FG_POSITION_H
#define FG_POSITION_H

#include "board.h"

fg_error fg_check_rules(const fg_rules *rules);
fg_error fg_check_position(const fg_position *position);
fg_error fg_check_unfinished(const fg_position *position);

/* Turns a written move into the legal move that it names, or says why there is none. */
fg_error fg_check_move(const fg_position *position, fg_move written, move *legal);

/* The options are counted from 0, in the order in which they print. */
void fg_set_option(fg_rules *rules, int index, int32_t value);

bool fg_same_rules(const fg_rules *a, const fg_rules *b);
bool fg_same_position(const fg_position *a, const fg_position *b);

/* The mover's moves in the order of their text. Returns their number. */
int fg_sorted_moves(const fg_position *position, move moves[FG_MAX_MOVES]);

#endif
