/* Sets up an engine, and picks the kernel for the rules and the processor. */
#include "engine.h"
#include "errors.h"
#include "networks.h"
#include "position.h"

#ifdef __x86_64__
#include <cpuid.h>
#endif

static bool processor_has_avx2(void) {
#ifdef __x86_64__
    const unsigned basics = bit_POPCNT | bit_OSXSAVE | bit_AVX;
    const unsigned extensions = bit_BMI | bit_BMI2 | bit_AVX2;
    const unsigned vector_registers = 6;
    unsigned a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & basics) != basics) return false;
    __asm__ volatile("xgetbv"
                     : "=a"(a), "=d"(d)
                     : "c"(0)); /* the registers that the system saves */
    if ((a & vector_registers) != vector_registers) return false;
    return __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & extensions) == extensions;
#else
    return false;
#endif
}

/* Once the fox has its starting point, how the game began makes no difference. */
static fg_rules once_begun(const fg_rules *rules) {
    fg_rules same = *rules;
    same.fox_first = same.fox_places = false;
    return same;
}

static bool is_classic(const fg_rules *rules) {
    fg_rules played = once_begun(rules);
    return fg_same_rules(&played, &(fg_rules)FG_PRESET_CLASSIC);
}

/* The classic kernel plays a placing only at the root of a search. */
static const kernel *kernel_for(bool classic, bool has_avx2) {
#ifdef __x86_64__
    if (has_avx2) return classic ? &fg_kernel_classic_avx2 : &fg_kernel_any_rules_avx2;
#else
    (void)has_avx2;
#endif
    return classic ? &fg_kernel_classic : &fg_kernel_any_rules;
}

static uint32_t capacity_for(int32_t table_mb) {
    uint64_t slots = ((uint64_t)max(0, min(table_mb, FG_MAX_HASH_MB)) << 20) / sizeof(table_slot);
    return slots ? (uint32_t)bit(highest(slots)) : TABLE_FIRST_SIZE;
}

static table *own_table(fg_engine *engine) {
    return (table *)(engine + 1);
}

size_t fg_engine_size(int32_t table_mb) {
    return sizeof(fg_engine) + sizeof(table) + capacity_for(table_mb) * sizeof(table_slot);
}

static void forget_estimates(fg_engine *engine) {
    engine->estimates.rules = (fg_rules){0}; /* matches no rules, which clears the cache */
    engine->analysed = (fg_position){0};
}

static fg_error load_network(fg_engine *engine, int slot, const uint8_t *weights, size_t length) {
    if (!fg_load_network(&engine->networks[slot], weights, length)) return ERROR_BAD_NETWORK;
    forget_estimates(engine);
    return SUCCESS;
}

fg_error fg_engine_add_distance_network(fg_engine *engine, const uint8_t *weights, size_t length) {
    if (!fg_load_distance_network(&engine->distance_network, weights, length))
        return ERROR_BAD_NETWORK;
    forget_estimates(engine);
    return SUCCESS;
}

fg_error fg_engine_add_network(fg_engine *engine, const uint8_t *weights, size_t length) {
    return load_network(engine, 1, weights, length);
}

fg_error fg_engine_init(fg_engine *engine, int32_t table_mb, const uint8_t *weights, size_t length,
                        int32_t simd) {
    fg_error error = load_network(engine, 0, weights, length);
    if (error) return error;
    engine->distance_network.rules = (fg_rules){0};
    own_table(engine)->capacity = capacity_for(table_mb);
    engine->is_scalar = simd == FG_SIMD_NONE;
    engine->has_avx2 = simd == FG_SIMD_BEST && processor_has_avx2();
    return SUCCESS;
}

int32_t fg_book_covers(const fg_rules *rules) {
    fg_rules at_usual_size = *rules; /* a larger flock can come down to that */
    at_usual_size.geese = CLASSIC_FLOCK;
    return is_classic(&at_usual_size);
}

void fg_engine_use_book(fg_engine *engine, const fg_book *book) {
    engine->book = book;
}

static network *network_for(fg_engine *engine, int geese) {
    const fg_rules *trained_on = fg_network_rules(&engine->rules, geese);
    for (int i = 0; trained_on && i < COUNT_OF(engine->networks); i++)
        if (fg_same_rules(trained_on, &engine->networks[i].rules)) return &engine->networks[i];
    return NULL;
}

static void prepare_evaluation(fg_engine *engine, const fg_rules *rules, const level *l) {
    engine->rules = *rules;
    engine->kernel = kernel_for(is_classic(rules), engine->has_avx2);
    engine->positional = l->positional;
    network *usual = network_for(engine, CLASSIC_FLOCK), *large = network_for(engine, rules->geese);
    engine->active_networks[0] = usual;
    engine->active_networks[1] = large ? large : usual;
    engine->network_share = usual ? l->network : 0;
    if (engine->network_share && !fg_same_rules(rules, &engine->estimates.rules)) {
        engine->estimates.rules = *rules;
        for (int i = 0; i < COUNT_OF(engine->estimates.slots); i++)
            engine->estimates.slots[i] = 0;
    }
}

static bool has_distance_network(const fg_engine *engine) {
    fg_rules played = once_begun(&engine->rules);
    return fg_same_rules(&played, &engine->distance_network.rules);
}

void fg_prepare_helper(fg_engine *helper, const fg_engine *main_engine, int thread_index) {
    level same_level = {.positional = main_engine->positional,
                        .network = main_engine->network_share};
    prepare_evaluation(helper, &main_engine->rules, &same_level);
    helper->estimates_distance = main_engine->estimates_distance && has_distance_network(helper);
    helper->overlooks_jumps = main_engine->overlooks_jumps;
    helper->may_be_selective = main_engine->may_be_selective;
    helper->history = main_engine->history;
    helper->escapes.is_ready = false;
    helper->analysed = (fg_position){0};
    helper->table = main_engine->table;
    helper->threads = main_engine->threads;
    helper->thread_index = thread_index;
}

static fg_error check_request(const fg_request *request) {
    if (request->depth < 0 || request->depth > FG_MAX_DEPTH) return ERROR_DEPTH_RANGE;
    if (request->time_ms < 0 || request->time_limit_ms < 0) return ERROR_TIME_RANGE;
    if (request->only_count < 0 || request->only_count > FG_MAX_MOVES) return ERROR_ONLY_RANGE;
    const fg_threads *threads = &request->threads;
    if (threads->helper_count < 0 ||
        (threads->helper_count && !(threads->helpers && threads->run_parallel)))
        return ERROR_BAD_THREADS;
    return request->clock ? SUCCESS : ERROR_NO_CLOCK;
}

static fg_error set_up_root(const fg_position *position, const fg_request *request, root *r) {
    r->board = board_of(position);
    r->total = fg_sorted_moves(position, r->moves);
    if (!request->only_count) return SUCCESS;

    move only[FG_MAX_MOVES];
    for (int i = 0; i < request->only_count; i++) {
        fg_error error = fg_check_move(position, request->only[i], &only[i]);
        if (error) return error;
    }
    int kept = 0;
    for (int i = 0; i < r->total; i++) {
        bool listed = false;
        for (int j = 0; j < request->only_count; j++)
            listed |= only[j] == r->moves[i];
        if (listed) r->moves[kept++] = r->moves[i];
    }
    r->total = kept;
    return SUCCESS;
}

static budget budget_for(const fg_request *request) {
    int time_ms = min(request->time_ms ? request->time_ms : INT32_MAX,
                      request->time_limit_ms ? request->time_limit_ms : INT32_MAX);
    double now = request->clock();
    return (budget){
        .max_nodes = request->nodes ? request->nodes : UINT64_MAX,
        .max_depth = request->depth ? request->depth : FG_MAX_DEPTH,
        .deadline = now + time_ms,
        .next_interrupt_check = now + MS_BETWEEN_INTERRUPT_CHECKS,
        .reported_at = now,
        .next_poll = UINT64_MAX,
        .clock = request->clock,
        .interrupted = request->interrupted,
        .on_depth = request->on_depth,
        .listener = request->listener,
        .stop = request->stop,
    };
}

static budget budget_at_level(fg_request request, const level *l) {
    if (!has_own_budget(&request)) {
        request.nodes = (uint64_t)l->nodes;
        request.depth = l->depth;
        request.time_ms = l->time_ms;
    }
    return budget_for(&request);
}

fg_error fg_begin_search(fg_engine *engine, const fg_position *position, const fg_request *request,
                         const level *l, root *r) {
    fg_error error = check_request(request);
    if (!error) error = fg_check_unfinished(position);
    if (!error) error = set_up_root(position, request, r);
    if (error) return error;

    bool uses_book = l->proves && !request->exhaustive && fg_book_covers(&position->rules);
    fg_rules rules = position->rules;
    if (uses_book && count(position->geese) <= CLASSIC_FLOCK) rules.geese = CLASSIC_FLOCK;
    prepare_evaluation(engine, &rules, l);
    engine->overlooks_jumps = false;
    engine->may_be_selective = l->prunes && !request->exhaustive;
    engine->active_book = uses_book && !must_place(&rules, &r->board) ? engine->book : NULL;
    engine->estimates_distance = uses_book && has_distance_network(engine);
    engine->budget = budget_at_level(*request, l);
    engine->table = own_table(engine);
    engine->threads = request->threads;
    engine->are_helpers_ready = false;
    engine->thread_index = 0;
    if (!request->resume || l != &fg_analysis_level ||
        !fg_same_position(position, &engine->analysed)) {
        engine->history = (history){0};
        engine->escapes.is_ready = false;
        start_generation(engine->table);
    }
    engine->analysed = (fg_position){0};
    return SUCCESS;
}

fg_error fg_evaluate(fg_engine *engine, const fg_position *position, int32_t level_number,
                     int32_t *score) {
    const level *l = fg_level(level_number);
    fg_error error = l ? fg_check_position(position) : ERROR_UNKNOWN_LEVEL;
    if (error) return error;
    board b = board_of(position);
    if (must_place(&position->rules, &b)) b.mover = FG_FOX;
    prepare_evaluation(engine, &position->rules, l);
    *score = engine->kernel->evaluate(engine, &b);
    return SUCCESS;
}

fg_error fg_perft(const fg_position *position, const fg_request *request, uint64_t *leaves) {
    fg_error error = check_request(request);
    if (!error) error = fg_check_position(position);
    if (error) return error;
    board b = board_of(position);
    budget limits = budget_for(request);
    limits.next_poll = 0;
    bool is_plain = is_classic(&position->rules) && !must_place(&position->rules, &b);
    const kernel *k = kernel_for(is_plain, processor_has_avx2());
    uint64_t total = k->perft(&position->rules, &b, request->depth, &limits);
    if (limits.spent) return ERROR_UNFINISHED_COUNT;
    *leaves = total;
    return SUCCESS;
}
