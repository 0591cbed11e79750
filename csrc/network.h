/* The evaluation network. docs/network.md explains its shape and its file.
 *
 *   geese, as seen from the fox ──► 192 sums ──► 96 products ──► 32 ──► 32 ──► 3 outputs
 *
 * It is all integers, so every processor, vector width and language gets the same values. */
#ifndef FG_NETWORK_H
#define FG_NETWORK_H

#include "board.h"

enum {
    VIEWS = 20, /* the fox's points on files a to d; the others are mirrored */
    PHASES = 4, /* who moves, and who has the opposition: each has its own later layers */
    SUMS = 192, /* in 64ths */
    PRODUCTS = SUMS / 2,
    HIDDEN = 32, /* in 256ths, like the products and the outputs */
    OUTPUTS = 3,
    SUM_LIMIT = 127,
    HIDDEN_LIMIT = 1023,
    PRODUCT_SHIFT = 4,
    WEIGHT_SHIFT = 6,
    CLASSIC_FLOCK = 13,
    SMALL_FLOCK = 10,
};

#define ALIGNED _Alignas(64)

/* Weights are stored for two inputs at a time, which is how a multiply-and-add wants them. */
typedef struct {
    ALIGNED int16_t first[PRODUCTS / 2][HIDDEN][2];
    ALIGNED int32_t first_bias[HIDDEN];
    ALIGNED int16_t second[HIDDEN / 2][HIDDEN][2];
    ALIGNED int32_t second_bias[HIDDEN];
    ALIGNED int16_t last[OUTPUTS][HIDDEN];
    int32_t last_bias[OUTPUTS];
} later_layers;

/* The first layer's sums for the flock last seen with the fox on one point. The next flock seen
 * there is a move or two away, so only those geese are added and taken out. */
typedef struct {
    ALIGNED int16_t sums[SUMS];
    bitboard geese;
} accumulator;

typedef struct {
    ALIGNED int16_t inputs[VIEWS][POINT_COUNT][SUMS];
    ALIGNED int16_t input_bias[VIEWS][SUMS];
    later_layers phases[PHASES];
    accumulator accumulators[POINT_LIMIT];
    uint8_t view_of[POINT_LIMIT];
    uint8_t input_of[2][POINT_LIMIT]; /* a goose's input, plain and mirrored */
    fg_rules rules;                   /* those that it was trained on */
} network;

/* In 256ths. */
typedef struct {
    int geese_win, fox_wins; /* log-odds */
    int nearness;            /* where the geese win: how soon, as (64 - plies) / 8 */
} network_output;

/* False if the bytes are not a whole network of a known version; `net` is then unchanged. */
bool fg_load_network(network *net, const uint8_t *bytes, size_t length);
bool fg_load_distance_network(network *net, const uint8_t *bytes, size_t length);

/* The reference version, without incremental updates. network_simd.h has the fast one. */
network_output fg_run_network_scalar(const network *net, const board *b, int phase);

INLINE bool is_mirrored(int fox) {
    return file_of(fox) > 3;
}

/* A straight step changes a piece's colour, as on a chessboard, so a pair of them keeps this
 * parity. It decides many a zugzwang, and sums could hardly learn it. */
INLINE int parity_of(const board *b) {
    return count((b->geese | bit(b->fox)) & ON_DIAGONALS) & 1;
}

INLINE int phase_of(const board *b) {
    return 2 * (b->mover != FG_GEESE) + parity_of(b);
}

/* The distance network sees only the geese's turn, so the size of the flock takes the mover's
 * place. */
INLINE int distance_phase_of(const board *b) {
    return 2 * (count(b->geese) <= SMALL_FLOCK) + parity_of(b);
}

#endif
