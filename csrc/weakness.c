#include "weakness.h"

static uint64_t scramble(uint64_t word) {
    for (int round = 0; round < 2; round++)
        word = (word ^ word >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return word ^ word >> 32;
}

/* A percentage of the fox's turns, which falls as its captures bring the win in sight. */
static int once_roused(const level *l, const fg_rules *rules, const board *b, int percentage) {
    int needed = rules->geese - rules->min_geese + 1, taken = rules->geese - count(b->geese);
    return percentage * max(100 - l->rousing * taken / needed, 0) / 100;
}

weakness fg_weakness(const level *l, const fg_rules *rules, const board *b, uint32_t seed) {
    uint64_t rest = (uint64_t)seed << 32 | (uint64_t)(b->quiet << 8 | b->mover << 6 | b->fox);
    uint64_t chance = scramble(scramble(b->geese) ^ rest);
    int roll = (int)(chance % 100);
    bool is_fox = b->mover != FG_GEESE;
    bool overlooks =
        roll < (is_fox ? once_roused(l, rules, b, l->fox_overlook) : l->geese_overlook);
    bool hasty = roll < (is_fox ? once_roused(l, rules, b, l->fox_haste) : l->geese_haste);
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

/* How snug the fox is: well up the board, with geese beside it, and with no gap in its cage that
 * a goose from outside could not step into. The snuggest place has just one way out. */
static int snugness(const fg_rules *rules, const board *b) {
    bitboard around = cage(rules, b->fox), gaps = around & ~b->geese, loose = gaps;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        loose &= ~goose_steps(rules, b->geese & ~around, gaps, direction);
    int rank = rank_of(b->fox), beside = count(b->geese & up_to_rank(rank) & ~up_to_rank(rank - 1));
    int place = 450 * rank + 950 * max(rank - 4, 0) + 70 * beside - 28 * distance(b);
    return place - 500 * count(loose) + 3000 * (count(gaps) == 1 && !loose);
}

/* Bold geese close in. Hasty ones crowd right up to the fox. */
static int appeal_to_geese(const weakness *w, const fg_rules *rules, const board *next) {
    int touching = count(neighbours(rules, bit(next->fox)) & next->geese);
    return 70 * touching * w->hasty - 20 * distance(next) * w->level->boldness / 100;
}

/* A bold fox stays close, and in front of the flock. A hasty one snatches any goose, unless it
 * overlooks the jump. Otherwise it shelters wherever it is snug. */
static int appeal_to_fox(const weakness *w, const fg_rules *rules, const board *next, move m) {
    int passed = count(next->geese & ~up_to_rank(rank_of(next->fox)));
    bool behind = is_behind(rules, next->geese, next->fox);
    int appeal = -((6 * distance(next) + 8 * passed + 200 * behind) * w->level->boldness / 100);
    if (!w->hasty) return appeal;
    return appeal + (w->overlooks ? -6000 : 6000) * is_jump(m) + snugness(rules, next);
}

int fg_bonus(const weakness *w, const fg_rules *rules, const board *b, move m) {
    uint64_t luck = scramble(w->chance + (m == STOP ? 0 : m));
    int noise = (int)(luck % (uint64_t)(w->level->noise + 1));
    board next = after(rules, b, m);
    return noise + (b->mover == FG_GEESE ? appeal_to_geese(w, rules, &next)
                                         : appeal_to_fox(w, rules, &next, m));
}
