/* Several threads on one search. Each has an engine of its own, and all share the lead's table. */
#ifndef FG_TEAM_H
#define FG_TEAM_H

#include "engine.h"

#ifdef __wasm__
enum { HAS_THREADS = false }; /* so the module is spared their code */
#else
enum { HAS_THREADS = true };
#endif

/* Whether the search has helpers, and has become long enough to be worth their start. */
INLINE bool wants_help(const fg_engine *engine) {
    enum { NODES_ALONE = 500 };
    return HAS_THREADS && engine->team.helper_count && engine->budget.nodes >= NODES_ALONE;
}

/* Runs `work` on the lead and on each helper at once, each with an equal share of the nodes that
 * are left. Every budget is spent as soon as the lead's work returns, or any of them calls
 * finish_work. Afterwards the lead has counted the nodes of all, and its budget is its own again.
 */
void fg_work_together(fg_engine *lead, void (*work)(fg_engine *engine, void *task), void *task);

/* True for the one caller that was first. */
INLINE bool finish_work(fg_engine *engine) {
    return !__atomic_exchange_n(engine->budget.finished, true, __ATOMIC_RELAXED);
}

#endif
