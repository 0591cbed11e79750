/* Reads the book's file, and looks positions up in it. */
#include "book.h"
#include "definitions.h"
#include "errors.h"

enum {
    MAX_OPENING_ROUNDS = 4,
    MAX_STRATEGY_MOVES = FG_MAX_PV / 2,
    MAX_ENTRIES = BOOK_SLOTS / 4 * 3,
    ANOTHER_MOVE = 255,
    NEVER_BYTE = 255,
};

static const fg_rules CLASSIC = FG_PRESET_CLASSIC;

/* Of a position and its mirror image, the one with the lower flock, or else the lower fox. */
static board folded(const board *b) {
    const bitboard a_file = UINT64_C(0x0101010101010101);
    board mirror = {.fox = b->fox + 6 - 2 * file_of(b->fox)};
    for (int file = 0; file <= 6; file++)
        mirror.geese |= (b->geese >> file & a_file) << (6 - file);
    bool is_lower = mirror.geese == b->geese ? mirror.fox < b->fox : mirror.geese < b->geese;
    return is_lower ? mirror : (board){.geese = b->geese, .fox = b->fox};
}

static uint64_t book_key(const board *b) {
    return b->geese | (uint64_t)b->fox << POINT_LIMIT;
}

/* The slot of a folded position, or the free one that it would take. */
static int slot_of(const fg_book *book, const board *b) {
    uint64_t key = book_key(b);
    int slot = (int)((key ^ key >> 29) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - BOOK_BITS));
    while (book->keys[slot] && book->keys[slot] != key)
        slot = (slot + 1) % BOOK_SLOTS;
    return slot;
}

/* ---- Looking up ------------------------------------------------------------------------------ */

static book_distance stored_distance(const fg_book *book, const board *b) {
    board key = folded(b);
    int slot = slot_of(book, &key), moves = book->entries[slot].moves, plies = 2 * moves - 1;
    if (!moves) return (book_distance){.plies = DISTANCE_UNKNOWN};
    if (moves == NEVER_BYTE) return (book_distance){.plies = DISTANCE_NEVER};
    if (b->quiet + plies <= CLASSIC.quiet_limit)
        return (book_distance){plies, book->entries[slot].in_strategy};
    /* The book's builder checks every win at the highest count that the opening can reach. */
    return (book_distance){.plies =
                               b->quiet <= 2 * book->opening_rounds ? plies : DISTANCE_UNKNOWN};
}

book_distance fg_book_distance(const fg_book *book, const board *b) {
    ending end = ending_of(&CLASSIC, b);
    if (end == FOX_TRAPPED) return (book_distance){0, true};
    if (end != GOING_ON)
        return (book_distance){.plies = end == QUIET_LIMIT ? DISTANCE_UNKNOWN : DISTANCE_NEVER};
    if (b->mover == FG_GEESE) return stored_distance(book, b);

    move moves[FG_MAX_MOVES];
    book_distance longest = {0, true};
    for (int i = generate(&CLASSIC, b, moves); i--;) {
        book_distance reply = fg_book_distance_after(book, b, moves[i]);
        longest.plies = max(longest.plies, reply.plies);
        longest.in_strategy &= reply.in_strategy;
    }
    return longest;
}

book_distance fg_book_distance_after(const fg_book *book, const board *b, move m) {
    board next = after(&CLASSIC, b, m);
    book_distance found = fg_book_distance(book, &next);
    found.plies += found.plies < DISTANCE_UNKNOWN;
    return found;
}

/* ---- Reading. The file names no positions, so the reader finds them by playing the moves. ---- */

typedef struct {
    fg_book *book;
    const uint8_t *at, *end;
    int entry_count;
    bool failed;
} reader;

static int take_byte(reader *r) {
    r->failed |= r->at == r->end;
    return r->failed ? 0 : *r->at++;
}

/* The slot of a folded position, which is added if it is new. */
static int add_position(reader *r, const board *b) {
    int slot = slot_of(r->book, b);
    if (r->book->keys[slot]) return slot;
    r->failed |= ++r->entry_count > MAX_ENTRIES || ending_of(&CLASSIC, b) != GOING_ON;
    if (!r->failed) r->book->keys[slot] = book_key(b);
    return slot;
}

/* Lists, folded, where the fox's replies to a goose's move lead. */
static int list_replies(const board *b, move m, board replies[DIRECTION_COUNT]) {
    board next = after(&CLASSIC, b, m);
    move moves[FG_MAX_MOVES];
    int total = generate(&CLASSIC, &next, moves);
    for (int i = 0; i < total; i++) {
        board reached = after(&CLASSIC, &next, moves[i]);
        replies[i] = folded(&reached);
    }
    return total;
}

static move decode_move(reader *r, const board *b, int code) {
    int origin = code % 64, direction = code / 64;
    move m = move_between(origin, (origin + offset_of(direction)) & 63);
    r->failed |= !is_legal(&CLASSIC, b, m);
    return m;
}

/* Returns the geese's moves in the longest line from here. Every line must end in a trap within
 * `moves_left`, so a strategy that loads is a proof. */
static int read_strategy(reader *r, const board *b, int moves_left) {
    int slot = add_position(r, b), longest = r->book->entries[slot].moves;
    if (longest) return longest;
    for (bool has_another = true; has_another;) {
        int code = take_byte(r);
        has_another = code == ANOTHER_MOVE;
        move m = decode_move(r, b, has_another ? take_byte(r) : code);
        r->failed |= !moves_left;
        if (r->failed) return 0;

        board replies[DIRECTION_COUNT];
        int moves = 1;
        for (int i = 0, total = list_replies(b, m, replies); i < total; i++)
            moves = max(moves, 1 + read_strategy(r, &replies[i], moves_left - 1));
        r->failed |= moves > moves_left || (longest && moves != longest);
        longest = moves;
    }
    r->book->entries[slot].moves = (uint8_t)longest;
    r->book->entries[slot].in_strategy = true;
    return longest;
}

static void read_opening(reader *r, const board *b, int rounds_left) {
    int slot = add_position(r, b), explored = r->book->entries[slot].explored;
    if (r->failed || explored > rounds_left) return;
    if (!explored) {
        int moves = take_byte(r), by_strategy = r->book->entries[slot].moves;
        r->failed |= !moves || (by_strategy && moves != by_strategy);
        r->book->entries[slot].moves = (uint8_t)moves;
    }
    r->book->entries[slot].explored = (uint8_t)(rounds_left + 1);

    move moves[FG_MAX_MOVES];
    for (int i = 0, total = rounds_left ? generate(&CLASSIC, b, moves) : 0; i < total; i++) {
        board replies[DIRECTION_COUNT];
        for (int j = 0, count = list_replies(b, moves[i], replies); j < count; j++)
            read_opening(r, &replies[j], rounds_left - 1);
    }
}

uint32_t fg_crc32(const uint8_t *at, const uint8_t *end) {
    uint32_t crc = UINT32_MAX;
    while (at < end) {
        crc ^= *at++;
        for (int i = 0; i < 8; i++)
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320U : 0);
    }
    return ~crc;
}

static void read_header(reader *r) {
    for (int i = 0; i < BOOK_SIGNATURE_SIZE; i++) {
        int byte = take_byte(r);
        r->failed |= byte != "FGBOOK\1"[i];
    }
    uint32_t checksum = 0;
    for (int shift = 0; shift < 32; shift += 8)
        checksum |= (uint32_t)take_byte(r) << shift;
    r->failed |= checksum != fg_crc32(r->at, r->end);
    r->book->opening_rounds = take_byte(r);
    r->failed |= r->book->opening_rounds > MAX_OPENING_ROUNDS;
}

size_t fg_book_size(void) {
    return sizeof(fg_book);
}

fg_error fg_book_init(fg_book *book, const uint8_t *file, size_t length) {
    reader r = {.book = book, .at = file, .end = file + length};
    fg_position position;
    fg_position_start(&CLASSIC, &position);
    board start = board_of(&position);
    read_header(&r);
    read_strategy(&r, &start, MAX_STRATEGY_MOVES);
    read_opening(&r, &start, book->opening_rounds);
    return r.failed || r.at != r.end ? ERROR_BAD_BOOK : SUCCESS;
}
