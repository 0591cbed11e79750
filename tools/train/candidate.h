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

INLINE sample sample_of(const network *net, const board *b, int value, int half_plies) {
    sample s = {.group = (uint8_t)(phase_of(b) * VIEWS + net->view_of[b->fox]),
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

#endif
