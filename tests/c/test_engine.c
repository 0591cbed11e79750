/* Drives the whole C interface, for the sanitizers to watch.
 * The arguments are the files of the network, the book and the distance network. */
#include "book.h"
#include "engine.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define CHECK(condition) check(condition, #condition, __LINE__)

enum { HARD = 10 };

static uint8_t weights[150000], book_file[150000], distance_weights[150000];
static size_t weights_length, book_length, distance_length;

static void check(int holds, const char *what, int line) {
    if (holds) return;
    fprintf(stderr, "test_engine.c:%d: failed: %s\n", line, what);
    abort();
}

static double clock_ms(void) {
    return (double)clock() * 1e3 / CLOCKS_PER_SEC;
}

static fg_engine *new_engine(int simd) {
    fg_engine *engine = aligned_alloc(64, fg_engine_size(FG_HASH_MB));
    if (!engine) abort();
    memset(engine, 0, fg_engine_size(FG_HASH_MB));
    CHECK(fg_engine_init(engine, FG_HASH_MB, weights, weights_length - 1, simd));
    CHECK(!fg_engine_init(engine, FG_HASH_MB, weights, weights_length, simd));
    CHECK(!fg_engine_add_distance_network(engine, distance_weights, distance_length));
    return engine;
}

static fg_position start_of(const char *text) {
    fg_rules rules;
    fg_position position;
    CHECK(!fg_rules_parse(text, strlen(text), &rules));
    CHECK(!fg_position_start(&rules, &position));
    return position;
}

static void check_round_trip(const fg_position *position) {
    char text[FG_TEXT_SIZE];
    fg_rules rules;
    fg_position again;
    fg_rules_print(&position->rules, text);
    CHECK(!fg_rules_parse(text, strlen(text), &rules));
    fg_position_print(position, text);
    CHECK(!fg_position_parse(text, strlen(text), &rules, &again));
    CHECK(again.geese == position->geese && again.fox == position->fox);
    CHECK(again.mover == position->mover && again.quiet == position->quiet);
}

static uint64_t perft(const fg_position *position, int32_t depth) {
    uint64_t leaves = 0;
    CHECK(!fg_perft(position, &(fg_request){.depth = depth, .clock = clock_ms}, &leaves));
    return leaves;
}

/* The same count, with its first ply made by fg_play. */
static uint64_t perft_by_playing(const fg_position *position, int32_t depth) {
    fg_state state;
    uint64_t leaves = 0;
    CHECK(!fg_describe(position, &state));
    for (int i = 0; i < state.move_count; i++) {
        fg_position next = *position;
        CHECK(!fg_play(&next, state.moves[i]));
        leaves += perft(&next, depth - 1);
    }
    return leaves;
}

/* The line is legal, and if it is as long as a proof then it ends the game. */
static void check_line(fg_position position, const fg_result *result) {
    fg_state state;
    for (int i = 0; i < result->pv_length; i++)
        CHECK(!fg_play(&position, result->pv[i]));
    CHECK(!fg_describe(&position, &state));
    CHECK(!result->win_in || result->pv_length != abs(result->win_in) || state.winner);
}

/* Plays one game, the levels taking turns, and returns a digest of its moves. */
static uint64_t play_game(fg_engine *engine, const char *rules, uint32_t seed) {
    fg_position position = start_of(rules);
    uint64_t digest = 0;
    for (uint32_t ply = 0; ply < 150; ply++) {
        fg_state state;
        fg_result result;
        fg_analysis analysis;
        check_round_trip(&position);
        CHECK(!fg_describe(&position, &state));
        CHECK(perft(&position, 1) == (uint64_t)state.move_count);
        CHECK(perft(&position, 4) == perft_by_playing(&position, 4));

        fg_request request = {.nodes = 1500,
                              .level = (int32_t)(1 + (ply / 2 + seed) % HARD),
                              .seed = seed,
                              .clock = clock_ms};
        if (state.reason) {
            fg_error error = fg_search(engine, &position, &request, &result);
            CHECK(error && !strcmp(fg_error_code(error), "game-over"));
            break;
        }
        CHECK(!fg_analyse(engine, &position, &request, &analysis));
        CHECK(analysis.count == state.move_count);
        CHECK(!fg_prove(engine, &position, &request, &result));
        check_line(position, &result);
        CHECK(!fg_search(engine, &position, &request, &result));
        check_line(position, &result);
        CHECK(!fg_play(&position, result.move));
        digest = 31 * digest + (uint64_t)result.move;
    }
    return digest;
}

static void test_games_in_many_rule_sets(void) {
    const char *rule_sets[] = {
        "classic",
        "traditional",
        "quiet-limit=2",
        "geese=17,diagonals,forced-capture,chains,retreat,min-geese=13,quiet-limit=200,fox-first",
        "geese=15,chains,min-geese=1",
        "fox-first,fox-places",
        "fox-places,breakthrough",
        ("geese=17,forced-capture,chains,retreat,min-geese=13,quiet-limit=200,fox-first,"
         "fox-places,fox-diagonals,breakthrough")};
    fg_engine *engine = new_engine(FG_SIMD_BEST);
    for (size_t i = 0; i < sizeof rule_sets / sizeof *rule_sets; i++)
        for (uint32_t seed = 0; seed < 3; seed++)
            play_game(engine, rule_sets[i], seed);
    free(engine);
}

static void test_a_search_that_outgrows_its_table(void) {
    fg_engine *engine = new_engine(FG_SIMD_BEST);
    fg_position position = start_of("classic");
    fg_request request = {.nodes = 1000000, .level = 7, .clock = clock_ms};
    fg_result result;
    CHECK(!fg_search(engine, &position, &request, &result) && result.nodes == request.nodes);
    CHECK(engine->table->size >= 8 * TABLE_FIRST_SIZE);
    free(engine);
}

typedef struct {
    pthread_t thread;
    int simd;
    uint64_t digest;
} player;

static void *play_on_thread(void *argument) {
    player *p = argument;
    fg_engine *engine = new_engine(p->simd);
    p->digest = play_game(engine, "classic", 1);
    free(engine);
    return NULL;
}

static void test_threads_and_vector_widths_play_the_same_game(void) {
    player players[] = {{.simd = FG_SIMD_BEST}, {.simd = FG_SIMD_PORTABLE}, {.simd = FG_SIMD_NONE}};
    for (int i = 0; i < 3; i++)
        CHECK(!pthread_create(&players[i].thread, NULL, play_on_thread, &players[i]));
    for (int i = 0; i < 3; i++)
        CHECK(!pthread_join(players[i].thread, NULL));
    CHECK(players[0].digest == players[1].digest && players[0].digest == players[2].digest);
}

static uint32_t roll(uint64_t *random, int sides) {
    *random = *random * UINT64_C(6364136223846793005) + 1;
    return (uint32_t)(*random >> 33) % (uint32_t)sides;
}

/* Geese are likelier the nearer they are to the fox, so that many of these are traps. */
static fg_position crowded(const char *rules, uint64_t *random) {
    fg_position position = start_of(rules);
    do
        position.fox = (int)roll(random, POINT_LIMIT);
    while (!is_point(position.fox));
    position.geese = 0;
    for (int geese = position.rules.geese - (int)roll(random, 4); count(position.geese) < geese;) {
        int point = (int)roll(random, POINT_LIMIT);
        int away = magnitude(rank_of(point) + 1 - rank_of(position.fox)) +
                   magnitude(file_of(point) - file_of(position.fox));
        if (is_point(point) && point != position.fox && !roll(random, 1 + away * away))
            position.geese |= bit(point);
    }
    position.mover = (int)roll(random, 2);
    position.quiet = roll(random, 4) ? 0 : position.rules.quiet_limit - 1 - (int)roll(random, 6);
    return position;
}

static void test_the_prover_agrees_with_plain_minimax(void) {
    const char *rule_sets[] = {"classic",
                               "forced-capture",
                               "retreat",
                               "chains",
                               "geese=17,diagonals",
                               "min-geese=12",
                               "geese=17,fox-diagonals",
                               "breakthrough",
                               "geese=17,diagonals,forced-capture,breakthrough",
                               "geese=17,diagonals,forced-capture,retreat"};
    enum { PLIES = 6, POSITIONS = 60 };
    fg_engine *engine = new_engine(FG_SIMD_BEST);
    uint64_t random = 1;
    for (size_t i = 0; i < sizeof rule_sets / sizeof *rule_sets; i++) {
        int traps = 0;
        for (int n = 0; n < POSITIONS; n++) {
            fg_position position = crowded(rule_sets[i], &random);
            fg_request request = {.depth = PLIES, .level = 1, .exhaustive = 1, .clock = clock_ms};
            fg_result plain, proved;
            if (fg_search(engine, &position, &request, &plain)) continue;
            int distance = magnitude(plain.win_in) <= PLIES ? plain.win_in : 0;
            CHECK(!fg_prove(engine, &position, &request, &proved));
            CHECK(proved.win_in == max(distance, 0));
            if (!distance) continue;
            traps++;
            request = (fg_request){.depth = 64, .level = HARD, .clock = clock_ms};
            CHECK(!fg_search(engine, &position, &request, &proved) && proved.win_in == distance);
            CHECK(proved.pv_length == magnitude(distance));
        }
        CHECK(traps > 0);
    }
    free(engine);
}

typedef struct {
    pthread_t thread;
    void (*work)(void *, int32_t);
    void *context;
    int32_t number;
} worker;

enum { HELPERS = 2 };

static void *run_worker(void *argument) {
    worker *m = argument;
    m->work(m->context, m->number);
    return NULL;
}

static void run_parallel(void (*work)(void *, int32_t), void *context, int32_t total) {
    worker workers[HELPERS + 1];
    for (int32_t i = 1; i < total; i++) {
        workers[i] = (worker){.work = work, .context = context, .number = i};
        CHECK(!pthread_create(&workers[i].thread, NULL, run_worker, &workers[i]));
    }
    work(context, 0);
    for (int32_t i = 1; i < total; i++)
        CHECK(!pthread_join(workers[i].thread, NULL));
}

static void run_alone(void (*work)(void *, int32_t), void *context, int32_t total) {
    CHECK(total == HELPERS + 1);
    work(context, 0);
}

static void check_playable(fg_position position, const fg_move *line, int32_t length) {
    CHECK(length > 0);
    for (int32_t i = 0; i < length; i++)
        CHECK(!fg_play(&position, line[i]));
}

static void test_several_threads_find_what_one_does(void) {
    fg_engine *main_engine = new_engine(FG_SIMD_BEST);
    fg_engine *helpers[HELPERS] = {new_engine(FG_SIMD_BEST), new_engine(FG_SIMD_BEST)};
    uint64_t random = 2;
    int proofs = 0;
    for (int n = 0; n < 40; n++) {
        fg_position position = crowded(n % 4 ? "classic" : "traditional", &random);
        fg_request request = {.nodes = 20000, .level = HARD, .clock = clock_ms};
        fg_result alone, together;
        fg_analysis analysis;
        if (fg_search(main_engine, &position, &request, &alone)) continue;

        request.nodes = 100000;
        request.threads = (fg_threads){HELPERS, helpers, n % 5 ? run_parallel : run_alone};
        CHECK(!fg_search(main_engine, &position, &request, &together) &&
              together.nodes <= request.nodes);
        check_playable(position, together.pv, together.pv_length);
        if (alone.win_in && together.win_in) {
            CHECK(together.win_in == alone.win_in);
            proofs++;
        }
        CHECK(!fg_analyse(main_engine, &position, &request, &analysis) &&
              analysis.nodes <= request.nodes);
        for (int i = 0; i < analysis.count; i++)
            check_playable(position, analysis.moves[i].pv, analysis.moves[i].pv_length);
    }
    CHECK(proofs >= 5);
    free(main_engine);
    for (int i = 0; i < HELPERS; i++)
        free(helpers[i]);
}

/* Each prefix is copied to memory of its exact size, so that reading past its end is caught. */
static void test_cut_texts_are_not_read_past_their_end(void) {
    const char *texts[] = {"traditional,geese=15", "3/3/7/3F3/GGGGGGG/GGG/GGG g 12",
                           "d4 \u2013 d2"};
    fg_position position = start_of("classic");
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        for (size_t length = 1; length <= strlen(texts[i]); length++) {
            char *cut = malloc(length);
            if (!cut) abort();
            for (size_t at = 0; at < length; at++)
                cut[at] = texts[i][at];
            fg_rules rules;
            fg_move written;
            int readers = !fg_rules_parse(cut, length, &rules) +
                          !fg_move_parse(cut, length, &written) +
                          !fg_position_parse(cut, length, &position.rules, &position);
            CHECK(length < strlen(texts[i]) ? readers <= 1 : readers == 1);
            free(cut);
        }
    }
}

static void test_impossible_structures_are_refused(void) {
    fg_position bad[7];
    for (int i = 0; i < 7; i++)
        bad[i] = start_of("classic");
    bad[0].fox = -1;
    bad[1].fox = 64;
    bad[2].geese = UINT64_MAX;
    bad[3].mover = FG_FOX_PLACING + 1;
    bad[4].quiet = INT32_MIN;
    bad[5].rules.quiet_limit = INT32_MAX;
    bad[6].geese |= UINT64_C(1) << bad[6].fox;

    fg_engine *engine = new_engine(FG_SIMD_BEST);
    fg_request request = {.depth = 1, .level = 1, .clock = clock_ms};
    fg_result result;
    fg_state state;
    for (int i = 0; i < 7; i++) {
        CHECK(fg_error_detail(fg_describe(&bad[i], &state)) != NULL);
        CHECK(fg_error_detail(fg_search(engine, &bad[i], &request, &result)) != NULL);
    }

    fg_position start = start_of("classic");
    CHECK(!fg_search(engine, &start, &request, &result));
    fg_request requests[] = {request, request, request, request, request, request, request};
    requests[0].depth = 65;
    requests[1].level = 0;
    requests[2].level = HARD + 1;
    requests[3].time_ms = -1;
    requests[4].only_count = FG_MAX_MOVES + 1;
    requests[5].clock = NULL;
    requests[6].threads.helper_count = 1;
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        fg_error error = fg_search(engine, &start, &requests[i], &result);
        CHECK(error && !strcmp(fg_error_code(error), "bad-field"));
    }
    CHECK(fg_play(&start, -1) && fg_play(&start, 0) && fg_play(&start, INT32_MAX));
    free(engine);
}

static int interrupt_checks;

static int32_t interrupt_once(void) {
    return ++interrupt_checks == 1;
}

static void test_one_interruption_ends_a_search_or_a_count(void) {
    fg_engine *engine = new_engine(FG_SIMD_BEST);
    fg_position start = start_of("classic");
    fg_request request = {
        .depth = 64, .level = HARD, .clock = clock_ms, .interrupted = interrupt_once};
    fg_result result;
    uint64_t leaves = 0;
    CHECK(!fg_search(engine, &start, &request, &result) && interrupt_checks == 1);
    interrupt_checks = 0;
    CHECK(fg_perft(&start, &request, &leaves) && leaves == 0 && interrupt_checks == 1);
    free(engine);
}

static void test_another_network_forgets_the_estimates_of_the_last(void) {
    static uint8_t blank[sizeof weights];
    memcpy(blank, weights, 15); /* the header */
    fg_engine *engine = new_engine(FG_SIMD_BEST);
    fg_position start = start_of("classic");
    int32_t score = 0;
    CHECK(!fg_evaluate(engine, &start, HARD, &score) && score > 0);
    CHECK(!fg_engine_init(engine, FG_HASH_MB, blank, weights_length, FG_SIMD_BEST));
    CHECK(!fg_evaluate(engine, &start, HARD, &score) && score == 0);
    free(engine);
}

static void test_an_added_network_evaluates_only_its_own_rules(void) {
    static uint8_t blank[sizeof weights];
    memcpy(blank, weights, 15);
    blank[9] = 1; /* diagonals */
    fg_engine *engine = new_engine(FG_SIMD_BEST);
    fg_position classic = start_of("classic"), diagonals = start_of("diagonals");
    int32_t score = 0;
    CHECK(fg_engine_add_network(engine, blank, weights_length - 1));
    CHECK(!fg_evaluate(engine, &diagonals, HARD, &score) && score > 0); /* by hand */
    CHECK(!fg_engine_add_network(engine, blank, weights_length));
    CHECK(!fg_evaluate(engine, &diagonals, HARD, &score) && score == 0);
    CHECK(!fg_evaluate(engine, &classic, HARD, &score) && score > 0);
    free(engine);
}

static void test_only_the_distance_network_gives_estimates_of_the_trap(void) {
    fg_engine *engine = new_engine(FG_SIMD_BEST);
    fg_position start = start_of("classic");
    fg_request request = {.nodes = 30000, .level = HARD, .clock = clock_ms};
    fg_result result;
    CHECK(fg_engine_add_distance_network(engine, distance_weights, distance_length - 1));
    CHECK(fg_engine_add_distance_network(engine, weights, weights_length));
    CHECK(fg_engine_add_network(engine, distance_weights, distance_length));
    CHECK(!fg_search(engine, &start, &request, &result));
    CHECK(magnitude(result.trap_in - 55) <= 4 && !result.trap_exact);
    check_line(start, &result);
    CHECK(!fg_engine_init(engine, FG_HASH_MB, weights, weights_length, FG_SIMD_BEST));
    CHECK(!fg_search(engine, &start, &request, &result) && !result.trap_in);
    free(engine);
}

/* NULL if the file is refused. */
static fg_book *new_book(const uint8_t *file, size_t length) {
    fg_book *book = calloc(fg_book_size(), 1);
    uint8_t *exact_copy = malloc(length + !length);
    if (!book || !exact_copy) abort();
    fg_error error = fg_book_init(book, memcpy(exact_copy, file, length), length);
    free(exact_copy);
    if (error) free(book);
    return error ? NULL : book;
}

static void test_with_the_book_hard_against_itself_takes_55_plies(void) {
    fg_engine *engine = new_engine(FG_SIMD_BEST);
    fg_book *book = new_book(book_file, book_length);
    fg_engine_use_book(engine, book);
    fg_position position = start_of("classic");
    for (int left = 55; left; left--) {
        fg_request request = {.nodes = 1500, .level = HARD, .clock = clock_ms};
        fg_result result;
        fg_analysis analysis;
        CHECK(!fg_analyse(engine, &position, &request, &analysis));
        CHECK(analysis.moves[0].trap_in == left && analysis.moves[0].trap_exact);
        CHECK(!fg_search(engine, &position, &request, &result));
        CHECK(abs(result.win_in) == left && result.pv_length == left);
        check_line(position, &result);
        CHECK(!fg_play(&position, result.move));
    }
    free(book);
    free(engine);
}

/* Each file gets the right checksum, so that the reader's other checks must catch it. */
static void test_a_damaged_book_is_refused(void) {
    static uint8_t file[sizeof book_file];
    const struct {
        size_t length, at;
        uint8_t byte;
    } damage[] = {
        {book_length, BOOK_SIGNATURE_SIZE - 1, 2},    /* a later version */
        {book_length, BOOK_HEADER_SIZE, 3},           /* a shorter opening than is there */
        {book_length, BOOK_HEADER_SIZE, 200},         /* an endless one */
        {book_length, BOOK_HEADER_SIZE + 1, 64 + 16}, /* a move off the board */
        {book_length, BOOK_HEADER_SIZE + 2, 18},      /* a legal move, but the wrong one */
        {book_length, book_length - 1, 0},            /* no distance */
        {book_length + 1, book_length, 1},
        {book_length - 1, 0, 'F'},
        {book_length / 4, 0, 'F'},
        {BOOK_HEADER_SIZE, 0, 'F'},
    };
    for (int i = 0; i < COUNT_OF(damage); i++) {
        memcpy(file, book_file, book_length);
        file[damage[i].at] = damage[i].byte;
        uint32_t checksum = fg_crc32(file + BOOK_HEADER_SIZE, file + damage[i].length);
        memcpy(file + BOOK_SIGNATURE_SIZE, &checksum, sizeof checksum);
        CHECK(!new_book(file, damage[i].length));
    }
    for (size_t length = 0; length <= BOOK_HEADER_SIZE; length++)
        CHECK(!new_book(book_file, length));
}

static void test_a_broken_invariant_stops_this_build(void) {
    fg_position start = start_of("classic");
    pid_t child = fork();
    if (child == 0) {
        board b = board_of(&start);
        close(STDERR_FILENO);
        after(&start.rules, &b, STOP);
        _exit(0);
    }
    int status = 0;
    CHECK(waitpid(child, &status, 0) == child);
    CHECK(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

static size_t read_file(const char *path, uint8_t *bytes, size_t room) {
    FILE *file = fopen(path, "rb");
    if (!file) abort();
    size_t length = fread(bytes, 1, room, file);
    fclose(file);
    return length;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: test_engine NETWORK_FILE BOOK_FILE DISTANCE_FILE\n", stderr);
        return 2;
    }
    weights_length = read_file(argv[1], weights, sizeof weights);
    book_length = read_file(argv[2], book_file, sizeof book_file);
    distance_length = read_file(argv[3], distance_weights, sizeof distance_weights);

    void (*const tests[])(void) = {
        test_games_in_many_rule_sets,
        test_a_search_that_outgrows_its_table,
        test_threads_and_vector_widths_play_the_same_game,
        test_the_prover_agrees_with_plain_minimax,
        test_several_threads_find_what_one_does,
        test_cut_texts_are_not_read_past_their_end,
        test_impossible_structures_are_refused,
        test_one_interruption_ends_a_search_or_a_count,
        test_another_network_forgets_the_estimates_of_the_last,
        test_an_added_network_evaluates_only_its_own_rules,
        test_only_the_distance_network_gives_estimates_of_the_trap,
        test_with_the_book_hard_against_itself_takes_55_plies,
        test_a_damaged_book_is_refused,
        test_a_broken_invariant_stops_this_build,
    };
    size_t total = sizeof tests / sizeof *tests;
    for (size_t i = 0; i < total; i++)
        tests[i]();
    printf("sanitizers: %zu passed, 0 failed\n", total);
    return 0;
}
