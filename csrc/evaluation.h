/* Part of kernel.h: the static evaluation. The Python engine gives exactly the same values. */

#include "network_simd.h"
#include "position.h"

enum { FADE_PLIES = 12 };

/* For the geese: their number, and how well they hem in the fox. */
INLINE int by_hand(const fg_rules *rules, const board *b, int insight) {
    bitboard geese = b->geese;
    int material = -80 * (rules->geese - count(geese));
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

    int grip = 520 - 9 * count(room) - 6 * exits - 24 * count(gaps) - 8 * count(strays) + 3 * close;
    if (!rules->retreat) {
        int passed = count(geese & ~up_to_rank(rank_of(b->fox)));
        grip -= 18 * passed + 50 * way_behind_is_open(rules, geese, room);
    }
    return material + max(grip, 0) * insight / 100;
}

/* Even odds of a win are FG_SCORE_DECISIVE, and each 40 points multiply the odds by e. Near
 * certainty the slope is gentle, so that hopeless sides still set problems. */
INLINE int worth_of_odds(int log_odds) {
    const int sure = 8 * 256;
    int within = max(-sure, min(log_odds, sure));
    return FG_SCORE_DECISIVE + ((10 * within + (log_odds - within)) >> 6);
}

/* For the geese. The surer their win, the more it counts how soon it comes. */
INLINE int by_judgement(judgement j) {
    int sureness = max(0, min(j.geese_win, 4 * 256));
    int haste = max(0, min(j.nearness + 4 * 256, 12 * 256)) >> 2;
    return worth_of_odds(j.geese_win) - worth_of_odds(j.fox_wins) + (sureness * haste >> 10);
}

/* Multiplying by an odd number loses nothing, so slot and tag together are the whole position. */
INLINE int by_network(fg_engine *engine, const board *b) {
    ASSERT(fg_same_rules(&engine->rules, &engine->estimates.rules));
    uint64_t key = b->geese | (uint64_t)(b->fox << 2 | b->mover) << POINT_LIMIT;
    key = (key ^ key >> 29) * UINT64_C(0x9e3779b97f4a7c15);
    uint64_t *slot = &engine->estimates.slots[key >> (64 - ESTIMATE_CACHE_BITS)];
    if ((*slot ^ key << 16) <= UINT16_MAX) return (int16_t)(*slot & UINT16_MAX);

    const fg_rules *rules = kernel_rules(&engine->rules);
    network *net = engine->judges[rules->geese > CLASSIC_FLOCK && count(b->geese) > CLASSIC_FLOCK];
    board at = *b;
    if (may_stop(rules, b)) at.mover = FG_GEESE; /* a search tries the further jumps */
    int estimate = by_judgement(engine->is_scalar ? fg_judge_scalar(net, &at) : judge(net, &at));
    estimate = max(-FG_SCORE_ESTIMATE, min(estimate, FG_SCORE_ESTIMATE));
    *slot = key << 16 | (uint16_t)estimate;
    return estimate;
}

/* An advantage shrinks as the draw nears, which is what makes its owner press on. */
INLINE int faded(const fg_rules *rules, int size, int quiet) {
    int span = min(FADE_PLIES, rules->quiet_limit), left = rules->quiet_limit - quiet;
    size = max(size - quiet, 0);
    return left >= span ? size : size * left / span;
}

/* For the side to move. */
static inline int evaluate(fg_engine *engine, const board *b) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    int share = engine->network_share, for_geese = 0; /* in hundredths */
    if (share > 0) for_geese += share * by_network(engine, b);
    if (share < 100) for_geese += (100 - share) * by_hand(rules, b, engine->insight);
    int size = faded(rules, min(magnitude(for_geese) / 100, FG_SCORE_ESTIMATE), b->quiet);
    return (for_geese > 0) == (b->mover == FG_GEESE) ? size : -size;
}
