#include "team.h"

typedef struct {
    fg_engine *lead;
    void (*work)(fg_engine *engine, void *task);
    void *task;
} shift;

static void work_as(void *context, int32_t member) {
    const shift *s = context;
    fg_engine *engine = member ? s->lead->team.helpers[member - 1] : s->lead;
    s->work(engine, s->task);
    if (!member) finish_work(engine);
}

void fg_work_together(fg_engine *lead, void (*work)(fg_engine *engine, void *task), void *task) {
    const fg_team *team = &lead->team;
    budget *b = &lead->budget;
    uint64_t max_nodes = b->max_nodes, left = max_nodes > b->nodes ? max_nodes - b->nodes : 0;
    uint64_t share = left / (uint64_t)(team->helper_count + 1);
    bool finished = false;
    b->finished = &finished;
    b->max_nodes = b->nodes + share;
    b->next_poll = 0;

    for (int i = 0; i < team->helper_count; i++) {
        fg_engine *helper = team->helpers[i];
        if (!lead->is_team_ready) fg_follow(helper, lead, i + 1);
        helper->budget = *b;
        helper->budget.nodes = 0;
        helper->budget.max_nodes = share;
        helper->budget.interrupted = NULL; /* these two belong to the caller's thread */
        helper->budget.on_depth = NULL;
    }
    lead->is_team_ready = true;
    team->run_together(work_as, &(shift){lead, work, task}, team->helper_count + 1);

    for (int i = 0; i < team->helper_count; i++)
        b->nodes += team->helpers[i]->budget.nodes;
    b->finished = NULL;
    b->max_nodes = max_nodes;
    b->spent = false;
    poll_budget(b);
}
