#include "threads.h"

typedef struct {
    fg_engine *main_engine;
    void (*work)(fg_engine *engine, void *task);
    void *task;
} parallel_job;

static void run_job(void *context, int32_t thread_index) {
    const parallel_job *job = context;
    fg_engine *engine =
        thread_index ? job->main_engine->threads.helpers[thread_index - 1] : job->main_engine;
    job->work(engine, job->task);
    if (!thread_index) stop_all_threads(engine);
}

void fg_run_on_all_threads(fg_engine *main_engine, void (*work)(fg_engine *engine, void *task),
                           void *task) {
    const fg_threads *threads = &main_engine->threads;
    budget *b = &main_engine->budget;
    uint64_t max_nodes = b->max_nodes, left = max_nodes > b->nodes ? max_nodes - b->nodes : 0;
    uint64_t share = left / (uint64_t)(threads->helper_count + 1);
    bool finished = false;
    b->finished = &finished;
    b->max_nodes = b->nodes + share;
    b->next_poll = 0;

    for (int i = 0; i < threads->helper_count; i++) {
        fg_engine *helper = threads->helpers[i];
        if (!main_engine->are_helpers_ready) fg_prepare_helper(helper, main_engine, i + 1);
        helper->budget = *b;
        helper->budget.nodes = 0;
        helper->budget.max_nodes = share;
        helper->budget.interrupted = NULL; /* these two belong to the caller's thread */
        helper->budget.on_depth = NULL;
    }
    main_engine->are_helpers_ready = true;
    threads->run_parallel(run_job, &(parallel_job){main_engine, work, task},
                          threads->helper_count + 1);

    for (int i = 0; i < threads->helper_count; i++)
        b->nodes += threads->helpers[i]->budget.nodes;
    b->finished = NULL;
    b->max_nodes = max_nodes;
    b->spent = false;
    poll_budget(b);
}
