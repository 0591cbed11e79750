/* Runs the network with vectors, updating its first layer move by move. */
#ifndef FG_NETWORK_SIMD_H
#define FG_NETWORK_SIMD_H

#include "network.h"
#include "simd.h"

typedef int32_t __attribute__((may_alias)) input_pair;

INLINE const shorts *updated_sums(network *net, const board *b) {
    accumulator *a = &net->accumulators[b->fox];
    int16_t (*weights)[SUMS] = net->inputs[net->view_of[b->fox]];
    const uint8_t *input_of = net->input_of[is_mirrored(b->fox)];
    bitboard come = b->geese & ~a->geese, gone = a->geese & ~b->geese;
    shorts *sums = (shorts *)a->sums;
    a->geese = b->geese;

    /* Geese mostly move, so they come and go in pairs. The odd one out is paired with zeroes. */
    static const ALIGNED int16_t nobody[SUMS];
    while (come | gone) {
        const shorts *plus =
            (const shorts *)(come ? weights[input_of[take_lowest(&come)]] : nobody);
        const shorts *minus =
            (const shorts *)(gone ? weights[input_of[take_lowest(&gone)]] : nobody);
        UNROLLED
        for (int i = 0; i < SUMS / SHORT_LANES; i++)
            sums[i] += plus[i] - minus[i];
    }
    return sums;
}

INLINE void run_dense(const shorts *in, int inputs, const int16_t weights[][HIDDEN][2],
                      const int32_t *bias, shorts *out) {
    enum { VECTORS = HIDDEN / INT_LANES };
    ints sums[VECTORS];
    UNROLLED
    for (int v = 0; v < VECTORS; v++)
        sums[v] = ((const ints *)bias)[v];
    for (int pair = 0; pair < inputs / 2; pair++) {
        shorts both = (shorts)((ints){0} + ((const input_pair *)in)[pair]);
        UNROLLED
        for (int v = 0; v < VECTORS; v++)
            sums[v] += multiply_pairs(both, ((const shorts *)weights[pair])[v]);
    }
    UNROLLED
    for (int v = 0; v < VECTORS; v += 2)
        out[v / 2] = narrow(sums[v] >> WEIGHT_SHIFT, sums[v + 1] >> WEIGHT_SHIFT, HIDDEN_LIMIT);
}

INLINE int run_output(const shorts *in, const later_layers *layers, int output) {
    ints sum = {0};
    UNROLLED
    for (int v = 0; v < HIDDEN / SHORT_LANES; v++)
        sum += multiply_pairs(in[v], ((const shorts *)layers->last[output])[v]);
    return (layers->last_bias[output] + sum_of_lanes(sum)) >> WEIGHT_SHIFT;
}

static inline network_output run_network(network *net, const board *b, int phase) {
    enum { HALF = PRODUCTS / SHORT_LANES };
    const shorts *sums = updated_sums(net, b);
    shorts products[HALF], first[HIDDEN / SHORT_LANES], second[HIDDEN / SHORT_LANES];
    UNROLLED
    for (int v = 0; v < HALF; v++)
        products[v] = clip(sums[v], SUM_LIMIT) * clip(sums[HALF + v], SUM_LIMIT) >> PRODUCT_SHIFT;

    const later_layers *layers = &net->phases[phase];
    run_dense(products, PRODUCTS, layers->first, layers->first_bias, first);
    run_dense(first, HIDDEN, layers->second, layers->second_bias, second);
    return (network_output){run_output(second, layers, 0), run_output(second, layers, 1),
                            run_output(second, layers, 2)};
}

#endif
