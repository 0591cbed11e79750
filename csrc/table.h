/* The transposition table. An entry holds its whole position, quiet count included, so a hit is
 * never a collision and a win is never carried past the quiet limit. Threads share it
 * without locks: see table_slot. */
#ifndef FG_TABLE_H
#define FG_TABLE_H

#include "board.h"

enum { TABLE_FIRST_SIZE = 1 << 12, NODES_PER_ENTRY = 16 };

/* What a score promises about the true value at its depth. */
enum { AT_LEAST = 1, AT_MOST = 2, EXACTLY = AT_LEAST | AT_MOST };

typedef struct {
    uint64_t flock; /* the geese, with the count in the top byte and the kind of entry in a1, b1 */
    uint16_t rest;  /* the fox, the mover and the generation */
} table_key;

typedef struct {
    uint64_t flock;
    uint16_t rest;
    move best;
    union {
        int16_t score; /* from the alpha-beta search */
        struct {       /* from the prover: the attacker wins within one, and not within the other */
            uint8_t won_within, not_won_within;
        };
    };
    uint8_t depth, bound; /* of the score */
} table_entry;

/* An entry as it is stored. The first word is XORed with a hash of the second (lockless hashing).
 * If two threads each wrote one word, the entry matches no key, but for one chance in 2^64. */
typedef union {
    table_entry entry;
    uint64_t words[2];
} table_slot;

_Static_assert(sizeof(table_slot) == 16, "four slots fill a cache line");

typedef struct {
    uint32_t capacity;
    uint32_t size;       /* the part in use: a short search stays within the processor's cache */
    uint32_t used;       /* the largest size since the last wipe */
    uint32_t generation; /* entries of earlier searches do not match, so a seed repeats a move */
    _Alignas(64) table_slot slots[];
} table;

enum { SEARCH_ENTRY, GEESE_ATTACK_ENTRY, FOX_ATTACK_ENTRY, DISTANCE_ENTRY };

INLINE table_key key_of(const table *t, const board *b, int quiet, int kind) {
    ASSERT(quiet >= 0 && quiet <= UINT8_MAX && t->generation >= 1 && t->generation <= UINT8_MAX);
    return (table_key){b->geese | (uint64_t)quiet << POINT_LIMIT | (uint64_t)kind,
                       (uint16_t)(t->generation << 8 | (uint32_t)(b->mover << 6 | b->fox))};
}

INLINE table_slot *slot_for(table *t, table_key key) {
    uint32_t size = __atomic_load_n(&t->size, __ATOMIC_RELAXED);
    ASSERT(count(size) == 1 && size <= t->capacity);
    uint64_t mixed = key.flock + (key.rest & 0xffU) * UINT64_C(0xd6e8feb86659fd93);
    mixed = (mixed ^ mixed >> 29) * UINT64_C(0x9e3779b97f4a7c15);
    return &t->slots[mixed >> 34 & (size - 1)];
}

INLINE uint64_t mask_for(uint64_t word) {
    return (word ^ word >> 32) * UINT64_C(0x9e3779b97f4a7c15);
}

INLINE table_entry read_slot(const table_slot *slot) {
    uint64_t first = __atomic_load_n(&slot->words[0], __ATOMIC_RELAXED);
    uint64_t second = __atomic_load_n(&slot->words[1], __ATOMIC_RELAXED);
    return (table_slot){.words = {first ^ mask_for(second), second}}.entry;
}

INLINE void write_slot(table_slot *slot, table_entry entry) {
    table_slot plain = {entry};
    __atomic_store_n(&slot->words[0], plain.words[0] ^ mask_for(plain.words[1]), __ATOMIC_RELAXED);
    __atomic_store_n(&slot->words[1], plain.words[1], __ATOMIC_RELAXED);
}

INLINE bool matches(const table_entry *entry, table_key key) {
    return entry->flock == key.flock && entry->rest == key.rest;
}

INLINE move stored_move(table *t, table_key key) {
    table_entry entry = read_slot(slot_for(t, key));
    return matches(&entry, key) ? entry.best : NO_MOVE;
}

/* The distance search's best move here, or NO_MOVE. */
INLINE move distance_move(table *t, const board *b) {
    return stored_move(t, key_of(t, b, 0, DISTANCE_ENTRY));
}

/* The search's best move here, or NO_MOVE. */
INLINE move table_move(table *t, const board *b) {
    return stored_move(t, key_of(t, b, b->quiet, SEARCH_ENTRY));
}

INLINE int bound_of(int score, int alpha, int beta) {
    return (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
}

/* Whether a score with this bound can be returned for the window from alpha to beta. */
INLINE bool allows_cutoff(int bound, int score, int alpha, int beta) {
    int needed = score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : EXACTLY;
    return (bound & needed) == needed;
}

/* Always replaces, unless that would break this search's principal variation. */
INLINE void store(table_slot *slot, table_entry entry) {
    table_entry old = read_slot(slot);
    bool is_principal = old.bound == EXACTLY && old.rest >> 8 == entry.rest >> 8;
    if (entry.bound == EXACTLY || !is_principal ||
        matches(&old, (table_key){entry.flock, entry.rest}))
        write_slot(slot, entry);
}

INLINE void store_score(table_slot *slot, table_key key, move best, int score, int depth,
                        int bound) {
    ASSERT(bound && score == (int16_t)score && depth == (uint8_t)depth);
    store(slot, (table_entry){key.flock, key.rest, best, .score = (int16_t)score,
                              .depth = (uint8_t)depth, .bound = (uint8_t)bound});
}

INLINE void start_generation(table *t) {
    if (++t->generation > UINT8_MAX) {
        for (uint32_t i = 0; i < t->used; i++)
            t->slots[i] = (table_slot){0};
        t->generation = 1;
        t->used = 0;
    }
    t->size = TABLE_FIRST_SIZE;
    t->used = t->used > t->size ? t->used : t->size;
}

/* Doubles the part in use once the search outgrows it. Each entry is copied to the other slot that
 * it may now belong in. Only one thread may call this. */
INLINE void grow_for(table *t, uint64_t nodes) {
    uint32_t size = t->size;
    if (nodes < NODES_PER_ENTRY * (uint64_t)size || size == t->capacity) return;
    for (uint32_t i = 0; i < size; i++)
        write_slot(&t->slots[size + i], read_slot(&t->slots[i]));
    __atomic_store_n(&t->size, 2 * size, __ATOMIC_RELAXED);
    t->used = t->used > 2 * size ? t->used : 2 * size;
}

#endif
