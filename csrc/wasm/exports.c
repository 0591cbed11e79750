/* The engine as a WebAssembly module. The page's device backend calls these exports.
 *
 * The page runs one instance for the rules and the replies, and each worker runs one for searches.
 * A job is copied between them as plain bytes: they are instances of the same module, so its
 * pointers hold in both. An instance has one thread, and these globals are the
 * memory that the engine expects its caller to own. */
#include "../book.h"
#include "../definitions.h"
#include "../levels.h"
#include "host.h"
#include "replies.h"

/* tools/build_wasm.py supplies these. */
extern const char embedded_version[];
extern const uint8_t embedded_network[];
extern const size_t embedded_network_length;

static char input[FG_MAX_INPUT_BYTES];
static fg_position position;

static struct {
    fg_position position;
    fg_request request;
    int32_t is_analysis;
    volatile uint8_t stop;
    fg_error error;
    double time_ms;
    fg_result result;
    fg_analysis analysis;
} job;

static fg_engine *engine;
static fg_book book;

static void report(fg_error error, int32_t index) {
    if (error) reply_problem(error, index);
}

static size_t within_input(size_t length) {
    return length < sizeof input ? length : sizeof input;
}

/* ---- The rules. Text arrives in `input`. ----------------------------------------------------- */

char *EXPORT(input_address)(void) {
    return input;
}

size_t EXPORT(input_size)(void) {
    return sizeof input;
}

void EXPORT(set_rules)(size_t length) {
    fg_rules rules;
    fg_error error = fg_rules_parse(input, within_input(length), &rules);
    report(error ? error : fg_position_start(&rules, &position), -1);
}

void EXPORT(set_position)(size_t length) {
    fg_rules rules = position.rules;
    report(fg_position_parse(input, within_input(length), &rules, &position), -1);
}

void EXPORT(play)(size_t length, int32_t index) {
    fg_move move;
    fg_error error = fg_move_parse(input, within_input(length), &move);
    report(error ? error : fg_play(&position, move), index);
}

void EXPORT(write_info)(void) {
    reply_info(embedded_version);
}

void EXPORT(write_position)(void) {
    reply_position(&position);
}

void EXPORT(write_state)(void) {
    reply_state(&position);
}

/* What a search at this level needs, besides the module's own network. */
void EXPORT(write_needs)(int32_t level_number) {
    const level *l = fg_level(level_number);
    reply_text("network", fg_network_to_add(&position.rules));
    reply_flag("book", l && l->proves && fg_book_covers(&position.rules));
}

/* ---- Searches -------------------------------------------------------------------------------- */

void *EXPORT(job_address)(void) {
    return &job;
}

size_t EXPORT(job_size)(void) {
    return sizeof job;
}

/* `nodes` is a double because a 64-bit integer would have to be a BigInt. With `resume`, the job
 * must hold the earlier analysis. */
void EXPORT(start_job)(int32_t is_analysis, int32_t level, int32_t time_ms, int32_t depth,
                       double nodes, uint32_t seed, int32_t resume) {
    job.position = position;
    job.is_analysis = is_analysis;
    job.stop = 0;
    job.error = 0;
    job.request = (fg_request){
        .nodes = (uint64_t)nodes,
        .depth = depth,
        .time_ms = time_ms,
        .time_limit_ms = FG_TIME_LIMIT_MS,
        .level = level,
        .seed = seed,
        .resume = resume,
        .clock = host_clock,
        .stop = &job.stop,
    };
}

size_t EXPORT(engine_size)(void) {
    return fg_engine_size(FG_HASH_MB);
}

/* `memory` is engine_size() bytes of fresh pages. */
fg_error EXPORT(init_engine)(fg_engine *memory) {
    engine = memory;
    return fg_engine_init(engine, FG_HASH_MB, embedded_network, embedded_network_length,
                          FG_SIMD_BEST);
}

/* Its file is in `input`. */
fg_error EXPORT(add_network)(size_t length) {
    return fg_engine_add_network(engine, (const uint8_t *)input, within_input(length));
}

fg_error EXPORT(add_distance_network)(size_t length) {
    return fg_engine_add_distance_network(engine, (const uint8_t *)input, within_input(length));
}

/* Its file is in `input`. A worker calls this at most once. */
fg_error EXPORT(add_book)(size_t length) {
    fg_error error = fg_book_init(&book, (const uint8_t *)input, within_input(length));
    if (!error) fg_engine_use_book(engine, &book);
    return error;
}

static fg_error analyse(void) {
    fg_error error = fg_begin_analysis(engine, &job.position, &job.request, &job.analysis);
    if (error) return error;
    do
        host_progress();
    while (fg_deepen_analysis(engine, &job.analysis));
    return 0;
}

void EXPORT(run_job)(void) {
    double start = host_clock();
    job.error =
        job.is_analysis ? analyse() : fg_search(engine, &job.position, &job.request, &job.result);
    job.time_ms = host_clock() - start;
}

/* JavaScript calls this from host_clock, while run_job is still running. */
void EXPORT(stop_job)(void) {
    job.stop = 1;
}

void EXPORT(write_job)(void) {
    if (job.error) {
        reply_problem(job.error, -1);
    } else if (job.is_analysis) {
        reply_analysis(&job.analysis);
    } else {
        reply_best_move(&job.position, &job.result, job.time_ms);
    }
}
