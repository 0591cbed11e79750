/* The memory of a search, and the kernels that run it. */
#ifndef FG_ENGINE_H
#define FG_ENGINE_H

#include "budget.h"
#include "escapes.h"
#include "levels.h"
#include "network.h"
#include "ordering.h"
#include "score.h"
#include "table.h"

/* The hot code, compiled several times over: see kernel.h. */
typedef struct {
    /* The score of a move for the side that makes it. If that is at most alpha, the true score is
     * no higher; if it is at least beta, no lower; between them it is exact. */
    int (*score_move)(fg_engine *engine, const board *b, move m, int depth, int alpha, int beta);
    /* Whether `attacker`, FG_GEESE or FG_FOX, can force a win within `plies`. */
    bool (*wins_within)(fg_engine *engine, const board *b, int attacker, int plies);
    int (*evaluate)(fg_engine *engine, const board *b);
    uint64_t (*perft)(const fg_rules *rules, const board *b, int depth, budget *limits);
    /* As score_move and evaluate, but in the terms of distance.h. Only for the classic rules. */
    int (*score_distance)(fg_engine *engine, const board *b, move m, int depth, int alpha,
                          int beta);
    int (*estimate_distance)(fg_engine *engine, const board *b);
} kernel;

extern const kernel fg_kernel_any_rules, fg_kernel_classic;
extern const kernel fg_kernel_any_rules_avx2, fg_kernel_classic_avx2;

enum { ESTIMATE_CACHE_BITS = 16 };

/* The network's estimates, kept from search to search while the rules stay the same. */
typedef struct {
    fg_rules rules;
    uint64_t slots[1 << ESTIMATE_CACHE_BITS];
} estimate_cache;

struct fg_engine {
    network networks[2]; /* the first that it was given, and the one added last */
    network distance_network;
    table *table; /* its own follows it in memory; a helper uses the main thread's */
    const fg_book *book;
    escapes escapes;
    history history;
    estimate_cache estimates;
    bool has_avx2, is_scalar;
    fg_position analysed; /* the position whose analysis is in the table, if any */

    /* The search in progress. */
    const kernel *kernel;
    fg_rules rules;
    budget budget;
    fg_threads threads;
    bool are_helpers_ready;
    int thread_index; /* 0 for the main thread */
    int positional;
    network *active_networks[2]; /* for up to CLASSIC_FLOCK geese, and for more */
    int network_share;           /* a percentage; 0 without a network */
    const fg_book *active_book;  /* NULL unless the level and the rules use it */
    bool estimates_distance; /* it has the distance network, and the level and the rules use it */
    bool overlooks_jumps;
    bool may_be_selective;
    bool selective; /* this iteration uses reductions and futility pruning */
};

/* The root of a search: its position, and the moves to choose from. */
typedef struct {
    board board;
    move moves[FG_MAX_MOVES];
    int total;
} root;

/* Such a budget replaces the level's. */
INLINE bool has_own_budget(const fg_request *request) {
    return request->nodes || request->depth || request->time_ms;
}

/* Checks a request, and readies the engine and the root to search as the level does. */
fg_error fg_begin_search(fg_engine *engine, const fg_position *position, const fg_request *request,
                         const level *l, root *r);

/* Copies the main thread's search settings to a helper. */
void fg_prepare_helper(fg_engine *helper, const fg_engine *main_engine, int thread_index);

INLINE void grow_table(fg_engine *engine) {
    uint64_t thread_count = (uint64_t)engine->threads.helper_count + 1;
    if (!engine->thread_index) grow_for(engine->table, thread_count * engine->budget.nodes);
}

#endif
