/* Part of kernel.h: the static evaluation. The Python engine gives exactly the same values. */

#include "network_simd.h"
#include "position.h"

enum { FADE_PLIES = 12 };

/* For the geese: their number, and how well they hem in the fox. */
INLINE int handwritten_eval(const fg_rules *rules, const board *b, int positional) {
    bitboard geese = b->geese;
    int material = -80 * (rules->geese - count(geese));
    if (rules->breakthrough && (fox_room(rules, b) & winning_points(rules)))
        return material - 600 + 60 * rank_of(b->fox);
    if (is_behind(rules, geese, b->fox)) return material;

    bitboard room = fox_room(rules, b);
    bitboard prey = landings(rules, room, geese) & ~geese;
    bitboard strays = prey & room; /* a goose that the fox can reach from both sides */
    bitboard gaps = prey & ~room;  /* a jump through the wall */
    bitboard ring = neighbours(rules, bit(b->fox));
    int exits = count(ring & ~geese);
    ring |= neighbours(rules, ring);
    int close = count(ring & geese);
    ring |= neighbours(rules, ring);
    ring |= neighbours(rules, ring);
    close += count(ring & geese);

    int confinement =
        520 - 9 * count(room) - 6 * exits - 24 * count(gaps) - 8 * count(strays) + 3 * close;
    if (!rules->retreat) {
        int passed = count(geese & ~up_to_rank(rank_of(b->fox)));
        confinement -= 18 * passed + 50 * way_behind_is_open(rules, geese, room);
    }
    return material + max(confinement, 0) * positional / 100;
}

/* Even odds of a win are FG_SCORE_DECISIVE, and each 40 points multiply the odds by e. Near
 * certainty the slope is gentle, but not flat, so a lost side still picks its best try. */
INLINE int score_of_log_odds(int log_odds) {
    const int sure = 8 * 256;
    int within = max(-sure, min(log_odds, sure));
    return FG_SCORE_DECISIVE + ((10 * within + (log_odds - within)) >> 6);
}

/* For the geese. A near trap earns a bonus, weighted by their chance of winning. */
INLINE int score_of_output(network_output output) {
    int confidence = max(0, min(output.geese_win, 4 * 256));
    int nearness_bonus = max(0, min(output.nearness + 4 * 256, 12 * 256)) >> 2;
    return score_of_log_odds(output.geese_win) - score_of_log_odds(output.fox_wins) +
           (confidence * nearness_bonus >> 10);
}

INLINE network_output output_of(const fg_engine *engine, network *net, const board *b, int phase) {
    return engine->is_scalar ? fg_run_network_scalar(net, b, phase) : run_network(net, b, phase);
}

/* A slot of the cache holds a tag above its 16-bit value. */
typedef struct {
    uint64_t *slot, tag;
} cached_estimate;

enum { DISTANCE_ESTIMATE = FG_FOX_IN_CHAIN + 1 };

/* `kind` is the mover, or DISTANCE_ESTIMATE. The hash is reversible, so the slot and its tag
 * identify the position exactly. */
INLINE cached_estimate find_estimate(fg_engine *engine, const board *b, int kind) {
    ASSERT(fg_same_rules(&engine->rules, &engine->estimates.rules));
    uint64_t key = b->geese | (uint64_t)(b->fox << 2 | kind) << POINT_LIMIT;
    key = (key ^ key >> 29) * UINT64_C(0x9e3779b97f4a7c15);
    return (cached_estimate){&engine->estimates.slots[key >> (64 - ESTIMATE_CACHE_BITS)],
                             key << 16};
}

INLINE bool is_cached(cached_estimate cached) {
    return (*cached.slot ^ cached.tag) <= UINT16_MAX;
}

INLINE int cached_value(cached_estimate cached) {
    return (int16_t)(*cached.slot & UINT16_MAX);
}

INLINE int cache_value(cached_estimate cached, int value) {
    *cached.slot = cached.tag | (uint16_t)value;
    return value;
}

INLINE int network_eval(fg_engine *engine, const board *b) {
    cached_estimate cached = find_estimate(engine, b, b->mover);
    if (is_cached(cached)) return cached_value(cached);

    const fg_rules *rules = kernel_rules(&engine->rules);
    network *net =
        engine->active_networks[rules->geese > CLASSIC_FLOCK && count(b->geese) > CLASSIC_FLOCK];
    board at = *b;
    if (may_stop(rules, b)) at.mover = FG_GEESE; /* a search tries the further jumps */
    int estimate = score_of_output(output_of(engine, net, &at, phase_of(&at)));
    return cache_value(cached, max(-FG_SCORE_ESTIMATE, min(estimate, FG_SCORE_ESTIMATE)));
}

/* An advantage shrinks as the quiet limit nears, so that the side ahead makes progress. */
INLINE int scaled_for_quiet_count(const fg_rules *rules, int size, int quiet) {
    int span = min(FADE_PLIES, rules->quiet_limit), left = rules->quiet_limit - quiet;
    size = max(size - quiet, 0);
    return left >= span ? size : size * left / span;
}

/* For the side to move. */
static inline int evaluate(fg_engine *engine, const board *b) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    int share = engine->network_share, sum = 0; /* for the geese, in hundredths */
    if (share > 0) sum += share * network_eval(engine, b);
    if (share < 100) sum += (100 - share) * handwritten_eval(rules, b, engine->positional);
    int size =
        scaled_for_quiet_count(rules, min(magnitude(sum) / 100, FG_SCORE_ESTIMATE), b->quiet);
    return (sum > 0) == (b->mover == FG_GEESE) ? size : -size;
}
