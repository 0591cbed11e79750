/* Models of people, to measure the levels with. Each looks a few plies ahead, has its own
 * evaluation and sometimes errs. They share only the rules with the engine. */
#ifndef FOXGEESE_BENCH_MODELS_H
#define FOXGEESE_BENCH_MODELS_H

#include "foxgeese.h"

#include <stdbool.h>

/* Counted from 0; NULL after the last. */
const char *model_name(int32_t index);
int32_t model_plies(int32_t index);
bool model_is_held_out(int32_t index);

/* Any one of the moves that seem best, unless it errs. */
fg_move model_move(int32_t index, const fg_position *position, uint64_t random);

#endif
