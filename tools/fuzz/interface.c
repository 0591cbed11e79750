/* Fuzzes the engine's interface with raw numbers, as WebAssembly's callers can pass them.
 * One engine serves all inputs, so a search also meets what earlier ones left in its table. */
#include "book.h"
#include "definitions.h"
#include "foxgeese.h"
#include "fuzz.h"

enum { MAX_FILE = 150 * 1024, MAX_NODES = 10000 };

static fg_engine *engine;
static uint8_t network[MAX_FILE], book_file[MAX_FILE], distance_network[MAX_FILE];
static size_t network_size, book_size, distance_size;
static fg_book book;

/* Each reading is a millisecond later, so time limits strike at repeatable moments. */
static double ticking_clock(void) {
    static double now;
    return now++;
}

static size_t read_file(const char *path, uint8_t bytes[MAX_FILE]) {
    FILE *file = fopen(path, "rb");
    REQUIRE(file != NULL);
    const size_t size = fread(bytes, 1, MAX_FILE, file);
    fclose(file);
    return size;
}

static void load_networks(void) {
    REQUIRE(!fg_engine_init(engine, FG_HASH_MB, network, network_size, FG_SIMD_BEST));
    REQUIRE(!fg_engine_add_distance_network(engine, distance_network, distance_size));
}

static void set_up(void) {
    distance_size = read_file("foxgeese/engine/distance.bin", distance_network);
    network_size = read_file("foxgeese/engine/network.bin", network);
    book_size = read_file("foxgeese/engine/book.bin", book_file);
    REQUIRE(book_size > BOOK_HEADER_SIZE && !fg_book_init(&book, book_file, book_size));
    engine = aligned_alloc(64, (fg_engine_size(FG_HASH_MB) + 63) / 64 * 64);
    REQUIRE(engine != NULL);
    memset(engine, 0, fg_engine_size(FG_HASH_MB));
    load_networks();
}

/* One of the shipped networks with a run of it overwritten, and perhaps cut short. */
static fg_error load_changed_network(input *in) {
    const int is_distance = take_byte(in) % 2;
    const size_t size = (is_distance ? distance_size : network_size) - take_byte(in) / 250;
    const size_t start = size * take_byte(in) / 256,
                 end = start + (size - start) * take_byte(in) / 255;
    uint8_t *changed = allocate(size);
    memcpy(changed, is_distance ? distance_network : network, size);
    memset(changed + start, take_byte(in), end - start);
    const fg_error error =
        is_distance ? fg_engine_add_distance_network(engine, changed, size)
                    : fg_engine_init(engine, FG_HASH_MB, changed, size, take_number(in) % 4);
    free(changed);
    return error;
}

/* The shipped book with a few bytes overwritten, perhaps cut short, and mostly with the right
 * checksum. NULL if it is refused. */
static fg_book *load_changed_book(input *in) {
    const size_t size =
        book_size - (take_byte(in) < 250 ? 0 : (uint32_t)take_number(in) % book_size);
    uint8_t *changed = memcpy(allocate(size), book_file, size);
    for (int edits = take_byte(in) % 4; edits; edits--) {
        const size_t at = (uint32_t)take_number(in) % size;
        changed[at] = take_byte(in);
    }
    if (size >= BOOK_HEADER_SIZE && take_byte(in) != 1) {
        const uint32_t checksum = fg_crc32(changed + BOOK_HEADER_SIZE, changed + size);
        memcpy(changed + BOOK_SIGNATURE_SIZE, &checksum, sizeof checksum);
    }
    fg_book *loaded = allocate(fg_book_size());
    const fg_error error = fg_book_init(loaded, changed, size);
    free(changed);
    if (error) free(loaded);
    return error ? NULL : loaded;
}

#define TAKE_OPTION(name, word, least, most, stride, error)                                        \
    position.rules.name = (least) + take_byte(in) * (stride) % ((most) - (least) + (stride));

static fg_position take_position(input *in) {
    fg_position position = {.rules = FG_PRESET_CLASSIC};
    const uint8_t kind = take_byte(in);
    if (kind & 1) {
        int32_t options[sizeof(fg_rules) / sizeof(int32_t)];
        for (size_t i = 0; i < sizeof options / sizeof *options; i++) {
            options[i] = take_number(in);
        }
        memcpy(&position.rules, options, sizeof options);
    }
    if (kind & 8) { /* any mix of options, which raw numbers would seldom make valid */
        FG_OPTIONS(TAKE_OPTION)
    }
    if (kind & 2 && !fg_position_start(&position.rules, &position)) return position;
    take_bytes(in, &position.geese, sizeof position.geese);
    position.fox = take_number(in);
    if (kind & 4) { /* pieces that fit the board, and few enough geese */
        position.fox &= 63;
        position.geese &= BOARD & ~(UINT64_C(1) << position.fox);
        while (__builtin_popcountll(position.geese) > 13)
            position.geese &= position.geese - 1;
    }
    position.mover = take_number(in);
    position.quiet = take_number(in);
    return position;
}

static fg_request take_request(input *in, const fg_state *state) {
    static const volatile uint8_t raised = 1;
    fg_request request = {.nodes = 1 + MAX_NODES * take_byte(in) / 256};
    request.depth = take_number(in);
    request.time_ms = take_number(in);
    request.time_limit_ms = take_number(in);
    request.level = take_number(in);
    request.seed = (uint32_t)take_number(in);
    request.exhaustive = take_number(in);
    request.only_count = take_number(in);
    for (int i = 0; i < request.only_count && i < FG_MAX_MOVES; i++) {
        const int32_t number = take_number(in);
        request.only[i] = number >= 0 && number < state->move_count ? state->moves[number] : number;
    }
    const uint8_t kind = take_byte(in);
    request.clock = kind == 1 ? NULL : ticking_clock;
    request.stop = kind == 2 ? &raised : NULL;
    return request;
}

static void require_playable(fg_position position, const fg_result *result) {
    REQUIRE(result->pv_length >= 1 && result->pv_length <= FG_MAX_PV);
    REQUIRE(result->pv[0] == result->move);
    for (int i = 0; i < result->pv_length; i++) {
        REQUIRE(!fg_play(&position, result->pv[i]));
    }
}

static void require_complete(fg_position position, const fg_state *state, const fg_analysis *all) {
    REQUIRE(all->count == state->move_count);
    for (int i = 0; i < all->count; i++) {
        fg_position after = position;
        REQUIRE(!fg_play(&after, all->moves[i].move) && all->moves[i].value);
        REQUIRE(i == 0 || all->moves[i].score <= all->moves[i - 1].score);
    }
}

static void call_one(input *in, fg_position *position) {
    fg_state state = {0};
    const fg_error invalid = fg_describe(position, &state);
    const uint8_t call = take_byte(in) % 8;
    const fg_request request = call < 3 ? take_request(in, &state) : (fg_request){0};
    const int32_t number = call < 3 ? 0 : take_number(in);
    fg_result result;
    fg_analysis analysis;
    fg_error error = 0;
    int32_t score;
    uint64_t leaves;

    if (call == 0) {
        error = fg_search(engine, position, &request, &result);
        if (!error) require_playable(*position, &result);
    } else if (call == 1) {
        error = fg_prove(engine, position, &request, &result);
        if (!error && result.win_in) require_playable(*position, &result);
    } else if (call == 2) {
        error = fg_analyse(engine, position, &request, &analysis);
        if (!error && !request.only_count) require_complete(*position, &state, &analysis);
    } else if (call == 3) {
        error = fg_evaluate(engine, position, number, &score);
    } else if (call == 4) {
        const int32_t depth = number >= 0 && number <= 64 ? number % 4 : number;
        error = fg_perft(position, &(fg_request){.depth = depth, .clock = ticking_clock}, &leaves);
        REQUIRE(error || depth != 1 || leaves == (uint64_t)state.move_count);
    } else if (call == 5 || !state.move_count) {
        error = fg_play(position, number);
    } else {
        REQUIRE(!fg_play(position, state.moves[(uint32_t)number % (uint32_t)state.move_count]));
        REQUIRE(!fg_describe(position, &state));
    }
    REQUIRE(error ? fg_error_code(error) && fg_error_detail(error) : !invalid);

    /* These take any number, and the sanitizers watch what they read. */
    fg_error_code(number), fg_error_reason(number), fg_error_detail(number);
    fg_preset_name(number);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!engine) set_up();
    input in = {data, size};
    const int change = take_byte(&in) % 16, changes_network = change == 1;
    fg_book *changed_book = change == 2 ? load_changed_book(&in) : NULL;
    fg_engine_use_book(engine, change == 2 ? changed_book : &book);
    if (!changes_network || !load_changed_network(&in)) {
        fg_position position = take_position(&in);
        while (in.size) {
            call_one(&in, &position);
        }
    }
    if (changes_network) load_networks();
    free(changed_book);
    return 0;
}
