/* A labelled position, as playouts.c writes it and mining.c reads it. */
#ifndef FG_TRAIN_CANDIDATE_H
#define FG_TRAIN_CANDIDATE_H

#ifdef __AVX2__
#include "avx2.h"
#endif
#include "network_simd.h"

typedef struct {
    uint64_t geese : 53, fox : 6, mover : 1;
    int64_t value : 2; /* for the geese */
} candidate;

/* The same as the network sees it. samples.py reads this layout. */
typedef struct {
    uint8_t geese[5]; /* a bit for each input */
    uint8_t group;    /* phase * VIEWS + view */
    int8_t value;
    uint8_t distance; /* to the trap, in half plies; 0 if unknown */
} sample;

_Static_assert(sizeof(candidate) == 8 && sizeof(sample) == 8, "samples.py allots 8 bytes to each");

INLINE sample sample_of(const network *net, const board *b, int phase, int value, int half_plies) {
    sample s = {.group = (uint8_t)(phase * VIEWS + net->view_of[b->fox]),
                .value = (int8_t)value,
                .distance = (uint8_t)half_plies};
    for (bitboard left = b->geese; left;) {
        int input = net->input_of[is_mirrored(b->fox)][take_lowest(&left)];
        s.geese[input / 8] |= (uint8_t)(1 << input % 8);
    }
    return s;
}

/* From 0 up to 1. */
INLINE float next_random(uint64_t *random) {
    *random = *random * UINT64_C(6364136223846793005) + 1;
    return (float)(*random >> 40) / (1 << 24);
}

INLINE int next_below(uint64_t *random, int limit) {
    return min((int)(next_random(random) * (float)limit), limit - 1);
}

INLINE int next_point(uint64_t *random, bitboard among) {
    for (int skip = next_below(random, count(among)); skip; skip--)
        among &= among - 1;
    return lowest(among);
}

/* Takes away up to four geese in a quarter of all games, and scatters the pieces in half of those.
 */
INLINE board varied_start(uint64_t *random, board b) {
    float kind = next_random(random);
    if (kind < 0.12F) {
        bitboard region = BOARD & up_to_rank(4 + next_below(random, 3));
        int geese = count(b.geese);
        for (b.geese = 0; count(b.geese) < geese;)
            b.geese |= bit(next_point(random, region));
        b.fox = next_point(random, BOARD & ~b.geese);
        b.mover = next_below(random, 2);
    }
    for (int missing = kind < 0.24F ? next_below(random, 5) : 0; missing; missing--)
        b.geese ^= bit(next_point(random, b.geese));
    return b;
}

#endif
