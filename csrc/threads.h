/* Several threads on one search. Each has an engine of its own, and all share the main
 * thread's table. */
#ifndef FG_THREADS_H
#define FG_THREADS_H

#include "engine.h"

#ifdef __wasm__
enum { HAS_THREADS = false }; /* leaves the code for threads out of the module */
#else
enum { HAS_THREADS = true };
#endif

/* Whether the search has helper threads, and is long enough to be worth starting them. */
INLINE bool should_start_helpers(const fg_engine *engine) {
    enum { MIN_NODES = 500 };
    return HAS_THREADS && engine->threads.helper_count && engine->budget.nodes >= MIN_NODES;
}

/* Runs `work` on every thread, each with an equal share of the nodes that are left. All stop when
 * the main thread's work returns, or when any calls stop_all_threads. Their nodes are then added to
 * the main thread's count. */
void fg_run_on_all_threads(fg_engine *main_engine, void (*work)(fg_engine *engine, void *task),
                           void *task);

/* True for the first caller only. */
INLINE bool stop_all_threads(fg_engine *engine) {
    return !__atomic_exchange_n(engine->budget.finished, true, __ATOMIC_RELAXED);
}

#endif
