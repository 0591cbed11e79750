/* Counts nodes and watches the clock. */
#ifndef FG_BUDGET_H
#define FG_BUDGET_H

#include "bitboard.h"
#include "foxgeese.h"

enum {
    NODES_BETWEEN_POLLS = 1024,
    NODES_BETWEEN_POLLS_WITH_HELPERS = 256,
    MS_BETWEEN_INTERRUPT_CHECKS = 100
};

typedef struct {
    uint64_t nodes, max_nodes;
    uint64_t reported_nodes; /* an analysis has counted these, and the time up to `reported_at` */
    uint64_t next_poll;      /* UINT64_MAX during the first ply, which always finishes */
    double deadline, next_interrupt_check, reported_at;
    double (*clock)(void);
    int32_t (*interrupted)(void);
    int32_t (*on_depth)(void *listener, const fg_result *so_far);
    void *listener;
    const volatile uint8_t *stop;
    bool *finished; /* shared by the threads of a search; any may set it */
    int max_depth;
    bool spent;
} budget;

/* An interruption moves the deadline to now, since the caller reports it only once. */
INLINE bool is_time_up(budget *b) {
    double now = b->clock();
    if (b->interrupted && now >= b->next_interrupt_check && now < b->deadline) {
        b->next_interrupt_check = now + MS_BETWEEN_INTERRUPT_CHECKS;
        if (b->interrupted()) b->deadline = now;
    }
    return now >= b->deadline;
}

static __attribute__((noinline, unused)) bool poll_budget(budget *b) {
    b->spent = b->spent || b->nodes >= b->max_nodes || (b->stop && *b->stop) ||
               (b->finished && __atomic_load_n(b->finished, __ATOMIC_RELAXED)) || is_time_up(b);
    uint64_t next =
        b->nodes + (b->finished ? NODES_BETWEEN_POLLS_WITH_HELPERS : NODES_BETWEEN_POLLS);
    b->next_poll = b->spent ? 0 : next < b->max_nodes ? next : b->max_nodes;
    return b->spent;
}

/* False once the budget is spent. Whatever a search returns after that means nothing. */
INLINE bool visit_node(budget *b) {
    if (b->nodes >= b->next_poll && poll_budget(b)) return false;
    b->nodes++;
    return true;
}

#endif
