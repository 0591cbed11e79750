/* Writes the engine's answers into the open reply, with the API's field names. */
#ifndef FOXGEESE_WASM_REPLIES_H
#define FOXGEESE_WASM_REPLIES_H

#include "../foxgeese.h"

/* `index` is the move's place in the request's list, or -1. */
void reply_problem(fg_error error, int32_t index);
void reply_info(const char *version);
void reply_position(const fg_position *position);
void reply_state(const fg_position *position);
void reply_best_move(const fg_position *position, const fg_result *result, double time_ms);
void reply_analysis(const fg_analysis *analysis);

#endif
