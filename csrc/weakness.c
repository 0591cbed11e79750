#include "weakness.h"

static uint64_t scramble(uint64_t word) {
    for (int round = 0; round < 2; round++)
        word = (word ^ word >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return word ^ word >> 32;
}

weakness fg_weakness(const level *l, const board *b, uint32_t seed) {
    uint64_t rest = (uint64_t)seed << 32 | (uint64_t)(b->quiet << 8 | b->mover << 6 | b->fox);
    uint64_t chance = scramble(scramble(b->geese) ^ rest);
    int roll = (int)(chance % 100);
    bool overlooks = roll < (b->mover == FG_GEESE ? l->geese_overlook : l->fox_overlook);
    bool hasty = roll < (b->mover == FG_GEESE ? l->geese_haste : l->fox_haste);
    return (weakness){l, chance, overlooks, hasty || overlooks};
}

/* The ranks and files between two points. */
static int apart(int one, int other) {
    return magnitude(rank_of(one) - rank_of(other)) + magnitude(file_of(one) - file_of(other));
}

/* From the fox to each goose, summed. */
static int distance(const board *b) {
    int total = 0;
    for (bitboard left = b->geese; left;)
        total += apart(b->fox, take_lowest(&left));
    return total;
}

/* How much farther than two points the fox is from the nearest goose. */
static int straying(const board *b) {
    int nearest = distance(b);
    for (bitboard left = b->geese; left;)
        nearest = min(nearest, apart(b->fox, take_lowest(&left)));
    return max(nearest - 2, 0);
}

/* Bold geese close in. Hasty ones crowd right up to the fox. */
static int appeal_to_geese(const weakness *w, const fg_rules *rules, const board *next) {
    int touching = count(neighbours(rules, bit(next->fox)) & next->geese);
    return 70 * touching * w->hasty - 20 * distance(next) * w->level->boldness / 100;
}

/* A bold fox stays close, and in front of the flock. A hasty one snatches any goose, or noses in
 * where it is tightest. One that overlooks its jumps gives ground, but keeps by the flock. */
static int appeal_to_fox(const weakness *w, const fg_rules *rules, const board *next, move m) {
    int rank = rank_of(next->fox), gaps = count(cage(rules, next->fox) & ~next->geese);
    int passed = count(next->geese & ~up_to_rank(rank));
    int aloofness = 4 * distance(next) + 20 * gaps + 12 * passed +
                    250 * is_behind(rules, next->geese, next->fox);
    int impulse = w->overlooks ? 300 * rank - 400 * straying(next) - 30 * gaps - 2000 * is_jump(m)
                               : 50 * rank - 170 * gaps + 1500 * is_jump(m);
    return impulse * w->hasty - aloofness * w->level->boldness / 100;
}

int fg_bonus(const weakness *w, const fg_rules *rules, const board *b, move m) {
    uint64_t luck = scramble(w->chance + (m == STOP ? 0 : m));
    int noise = (int)(luck % (uint64_t)(w->level->noise + 1));
    board next = after(rules, b, m);
    return noise + (b->mover == FG_GEESE ? appeal_to_geese(w, rules, &next)
                                         : appeal_to_fox(w, rules, &next, m));
}
