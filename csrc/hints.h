/* Names what a move achieves. docs/review.md defines each code. */
#ifndef FG_HINTS_H
#define FG_HINTS_H

#include "board.h"

/* `worst` is the lowest score among all the moves of the position. NULL if no code applies. */
const char *fg_hint(const fg_rules *rules, const board *b, move m, int score, int worst);

#endif
