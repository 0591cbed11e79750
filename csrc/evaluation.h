/* Part of kernel.h: the static evaluation. The Python engine gives exactly the same values. */

enum { FADE_PLIES = 12 };

/* For the geese: their number, and how well they hem in the fox. */
INLINE int by_hand(const fg_rules *rules, const board *b) {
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
    return material + max(grip, 0);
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
    int for_geese = by_hand(rules, b);
    int size = faded(rules, min(magnitude(for_geese), FG_SCORE_ESTIMATE), b->quiet);
    return (for_geese > 0) == (b->mover == FG_GEESE) ? size : -size;
}
