/* Picks the candidates worth learning from: the more the network misjudges one, the likelier. */
#include "candidate.h"

#include <math.h>
#include <stdlib.h>

enum { RUN = 64 }; /* neighbours in the pool are alike, and so quick to evaluate */
static const float KEEP_ANYWAY = 0.02F;

static float error_of(int log_odds, bool truth) {
    return 1 / (1 + expf((float)(truth ? log_odds : -log_odds) / 256));
}

/* Fills `samples`. Returns the share of the candidates that were misjudged, or -1 on failure. */
double mine(const uint8_t *weights, size_t length, uint64_t random, const candidate *pool,
            size_t pool_size, sample *samples, size_t wanted) {
    network *net = aligned_alloc(_Alignof(network), sizeof *net);
    if (!net || !fg_load_network(net, weights, length)) {
        free(net);
        return -1;
    }
    size_t judged = 0, misjudged = 0;
    for (size_t kept = 0, at = 0; kept < wanted; at++) {
        if (judged++ % RUN == 0) at = (size_t)((double)next_random(&random) * (double)pool_size);
        candidate c = pool[at % pool_size];
        board b = {c.geese, c.fox, c.mover, 0};
        network_output j = run_network(net, &b, phase_of(&b));
        float error = error_of(j.geese_win, c.value > 0) + error_of(j.fox_wins, c.value < 0);
        misjudged += (j.geese_win > 0) != (c.value > 0) || (j.fox_wins > 0) != (c.value < 0);
        if (next_random(&random) < KEEP_ANYWAY + error)
            samples[kept++] = sample_of(net, &b, phase_of(&b), c.value, 0);
    }
    free(net);
    return (double)misjudged / (double)judged;
}
