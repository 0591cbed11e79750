/* The transposition table. An entry holds its whole position, quiet count included, so a hit is
 * never a collision and a win is never carried past the quiet limit. */
#ifndef FG_TABLE_H
#define FG_TABLE_H

#include "board.h"

enum { TABLE_BITS = 20, TABLE_FIRST_SIZE = 1 << 12, NODES_PER_ENTRY = 16 };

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
            uint8_t won_within, open_for;
        };
    };
    uint8_t depth, bound; /* of the score */
} table_entry;

_Static_assert(sizeof(table_entry) == 16, "four entries fill a cache line");

typedef struct {
    table_entry entries[1 << TABLE_BITS];
    uint32_t size;       /* the part in use: a short search stays within the processor's cache */
    uint32_t used;       /* the largest size since the last wipe */
    uint32_t generation; /* entries of earlier searches do not match, so a seed repeats a move */
} table;

enum { SEARCH_ENTRY, GEESE_ATTACK_ENTRY, FOX_ATTACK_ENTRY };

INLINE table_key key_of(const table *t, const board *b, int quiet, int kind) {
    ASSERT(quiet >= 0 && quiet <= UINT8_MAX && t->generation >= 1 && t->generation <= UINT8_MAX);
    return (table_key){b->geese | (uint64_t)quiet << POINT_LIMIT | (uint64_t)kind,
                       (uint16_t)(t->generation << 8 | (uint32_t)(b->mover << 6 | b->fox))};
}

INLINE table_entry *slot_for(table *t, table_key key) {
    ASSERT(count(t->size) == 1 && t->size <= t->used);
    uint64_t mixed = key.flock + (key.rest & 0xffU) * UINT64_C(0xd6e8feb86659fd93);
    mixed = (mixed ^ mixed >> 29) * UINT64_C(0x9e3779b97f4a7c15);
    return &t->entries[mixed >> (64 - TABLE_BITS) & (t->size - 1)];
}

INLINE bool holds(const table_entry *entry, table_key key) {
    return entry->flock == key.flock && entry->rest == key.rest;
}

/* The search's best move here, or NO_MOVE. */
INLINE move known_best(table *t, const board *b) {
    table_key key = key_of(t, b, b->quiet, SEARCH_ENTRY);
    const table_entry *slot = slot_for(t, key);
    return holds(slot, key) ? slot->best : NO_MOVE;
}

INLINE int bound_of(int score, int alpha, int beta) {
    return (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
}

/* Whether a score with this bound answers a search between alpha and beta. */
INLINE bool settles(int bound, int score, int alpha, int beta) {
    int needed = score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : EXACTLY;
    return (bound & needed) == needed;
}

/* The newest result wins a slot, unless that would break this search's principal variation. */
INLINE bool is_principal(const table_entry *slot, table_key newcomer) {
    return slot->bound == EXACTLY && slot->rest >> 8 == newcomer.rest >> 8 &&
           !holds(slot, newcomer);
}

INLINE void store_score(table_entry *slot, table_key key, move best, int score, int depth,
                        int bound) {
    ASSERT(bound && score == (int16_t)score && depth == (uint8_t)depth);
    if (bound != EXACTLY && is_principal(slot, key)) return;
    *slot = (table_entry){key.flock,
                          key.rest,
                          best,
                          .score = (int16_t)score,
                          .depth = (uint8_t)depth,
                          .bound = (uint8_t)bound};
}

INLINE void start_generation(table *t) {
    if (++t->generation > UINT8_MAX) {
        for (uint32_t i = 0; i < t->used; i++)
            t->entries[i].rest = 0;
        t->generation = 1;
        t->used = 0;
    }
    t->size = TABLE_FIRST_SIZE;
    t->used = t->used > t->size ? t->used : t->size;
}

/* Doubles the part in use once the search outgrows it. Each entry is copied to the other slot that
 * it may now belong in. */
INLINE void grow_for(table *t, uint64_t nodes) {
    if (nodes < NODES_PER_ENTRY * (uint64_t)t->size || t->size == 1 << TABLE_BITS) return;
    for (uint32_t i = 0; i < t->size; i++)
        t->entries[t->size + i] = t->entries[i];
    t->size *= 2;
    t->used = t->used > t->size ? t->used : t->size;
}

#endif
