/* Plays whole games among levels and models, which in Python would take hours. */
#include "board.h"
#include "models.h"

typedef struct {
    int32_t level, nodes; /* the level is 0 for a model */
    int32_t model;
} participant;

typedef fg_error search_function(fg_engine *, const fg_position *, const fg_request *, fg_result *);

/* No cap on time is ever reached, so the games are the same on any machine. */
static double stopped_clock(void) {
    return 0;
}

static uint64_t next_random(uint64_t *state) {
    *state = *state * UINT64_C(6364136223846793005) + 1442695040888963407;
    return (*state ^ *state >> 32) * UINT64_C(0x9e3779b97f4a7c15);
}

/* Plays until `position` is finished, and returns the plies, or -1 if a search fails. `search` is
 * the library's own fg_search. */
int32_t play_game(search_function *search, fg_engine *engine, fg_position *position,
                  const participant *geese, const participant *fox, uint64_t seed) {
    board b = board_of(position);
    int32_t plies = 0;
    for (; ending_of(&position->rules, &b) == GOING_ON; plies++) {
        const participant *mover = b.mover == FG_GEESE ? geese : fox;
        uint64_t random = next_random(&seed);
        fg_request request = {.level = mover->level,
                              .nodes = (uint64_t)mover->nodes,
                              .seed = (uint32_t)(random >> 32),
                              .clock = stopped_clock};
        fg_result result;
        if (!mover->level) {
            result.move = model_move(mover->model, position, random);
        } else if (search(engine, position, &request, &result)) {
            return -1;
        }
        b = after(&position->rules, &b, (move)result.move);
        *position = (fg_position){b.geese, b.fox, b.mover, b.quiet, position->rules};
    }
    return plies;
}
