/* The prover's cache of the fox's escapes. trapping.h explains them. */
#ifndef FG_ESCAPES_H
#define FG_ESCAPES_H

#include "board.h"
#include "definitions.h"

enum { ESCAPES_PER_LIST = 256, MAX_GOOSE_MOVES = FG_MAX_DEPTH / 2 + 10 };

/* The fox escapes from every flock that has exactly these geese in the zone. A capture may end the
 * game, so the top bytes tie an escape to one number of geese. */
typedef struct {
    uint64_t zone, geese;
} escape;

/* A list for each number of goose moves and point of the fox. */
typedef struct {
    escape lists[MAX_GOOSE_MOVES + 1][POINT_LIMIT][ESCAPES_PER_LIST];
    uint32_t added[MAX_GOOSE_MOVES + 1][POINT_LIMIT];
    bitboard cages[POINT_LIMIT], steps[POINT_LIMIT];
    bool is_ready;
} escapes;

INLINE void start_escapes(escapes *e, const fg_rules *rules) {
    for (int point = 0; point < POINT_LIMIT; point++) {
        e->cages[point] = cage(rules, point);
        e->steps[point] = neighbours(rules, bit(point));
    }
    for (int moves = 0; moves <= MAX_GOOSE_MOVES; moves++)
        for (int point = 0; point < POINT_LIMIT; point++)
            e->added[moves][point] = 0;
    e->is_ready = true;
}

INLINE uint64_t with_count(bitboard geese) {
    return geese | (uint64_t)count(geese) << POINT_LIMIT;
}

/* The zone of an escape that works here, or 0. A hit moves half way to the front of its list. */
INLINE bitboard find_escape(escapes *e, bitboard geese, int fox, int moves) {
    ASSERT(moves <= MAX_GOOSE_MOVES);
    escape *list = e->lists[moves][fox];
    uint64_t flock = with_count(geese);
    uint32_t total = e->added[moves][fox];
    if (total > ESCAPES_PER_LIST) total = ESCAPES_PER_LIST;
    for (uint32_t i = 0; i < total; i++) {
        escape found = list[i];
        if ((flock & found.zone) != found.geese) continue;
        list[i] = list[i / 2];
        list[i / 2] = found;
        return found.zone & BOARD;
    }
    return 0;
}

/* In a full list, new escapes overwrite the back half in rotation. */
INLINE void add_escape(escapes *e, bitboard geese, int fox, int moves, bitboard zone) {
    const uint32_t half = ESCAPES_PER_LIST / 2, number = e->added[moves][fox]++;
    uint64_t mask = zone | UINT64_MAX << POINT_LIMIT;
    e->lists[moves][fox][number < half ? number : half + number % half] =
        (escape){mask, with_count(geese) & mask};
}

#endif
