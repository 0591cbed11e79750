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

/* How open the fox's place is. Each gap in its cage counts, and for more the more steps it would
 * take a goose from outside the cage to get there. */
static int openness(const fg_rules *rules, const board *b) {
    static const int per_step[] = {100, 250, 100, 100, 100, 100};
    bitboard around = cage(rules, b->fox), reached = b->geese & ~around;
    int total = 0;
    for (int steps = 0; steps < COUNT_OF(per_step); steps++) {
        total += per_step[steps] * count(around & ~b->geese & ~reached);
        bitboard from = reached;
        for (int direction = 0; direction < DIRECTION_COUNT; direction++)
            reached |= goose_steps(rules, from, BOARD & ~bit(b->fox), direction);
    }
    return total;
}

/* Bold geese close in. Hasty ones crowd right up to the fox. */
static int appeal_to_geese(const weakness *w, const fg_rules *rules, const board *next) {
    int touching = count(neighbours(rules, bit(next->fox)) & next->geese);
    return 70 * touching * w->hasty - 20 * distance(next) * w->level->boldness / 100;
}

/* A bold fox stays close, and in front of the flock. A hasty one snatches any goose, unless it
 * overlooks the jump. Otherwise it shelters in an arm of the board, wherever it is snug. */
static int appeal_to_fox(const weakness *w, const fg_rules *rules, const board *next, move m) {
    int rank = rank_of(next->fox), away = distance(next);
    int passed = count(next->geese & ~up_to_rank(rank));
    bool behind = is_behind(rules, next->geese, next->fox);
    int appeal = -((6 * away + 8 * passed + 200 * behind) * w->level->boldness / 100);
    if (!w->hasty) return appeal;
    int shelter = 120 * magnitude(file_of(next->fox) - 3) + 200 * rank + 600 * max(rank - 4, 0);
    int jump = (w->overlooks ? -6000 : 6000) * is_jump(m);
    return appeal + jump + shelter - 20 * away - 400 * behind - openness(rules, next);
}

int fg_bonus(const weakness *w, const fg_rules *rules, const board *b, move m) {
    uint64_t luck = scramble(w->chance + (m == STOP ? 0 : m));
    int noise = (int)(luck % (uint64_t)(w->level->noise + 1));
    board next = after(rules, b, m);
    return noise + (b->mover == FG_GEESE ? appeal_to_geese(w, rules, &next)
                                         : appeal_to_fox(w, rules, &next, m));
}
