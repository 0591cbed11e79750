#include "weakness.h"

static uint64_t mix_bits(uint64_t word) {
    for (int round = 0; round < 2; round++)
        word = (word ^ word >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return word ^ word >> 32;
}

/* The fox errs less with each capture, so that it finishes a game that it is winning. One that
 * must capture gets its geese sooner, so each counts for less. */
static int decayed(const level *l, const fg_rules *rules, const board *b, int percentage) {
    int needed = rules->geese - rules->min_geese + 1, taken = rules->geese - count(b->geese);
    int decay = rules->forced_capture ? l->error_decay / 3 : l->error_decay;
    return percentage * max(100 - decay * taken / needed, 0) / 100;
}

weakness fg_weakness(const level *l, const fg_rules *rules, const board *b, uint32_t seed) {
    uint64_t rest = (uint64_t)seed << 32 | (uint64_t)(b->quiet << 8 | b->mover << 6 | b->fox);
    uint64_t random = mix_bits(mix_bits(b->geese) ^ rest);
    if (must_place(rules, b)) return (weakness){.level = l, .random = random};
    int roll = (int)(random % 100);
    bool is_fox = b->mover != FG_GEESE;
    bool overlooks = roll < (is_fox ? decayed(l, rules, b, l->fox_overlook) : l->geese_overlook);
    bool hasty = roll < (is_fox ? decayed(l, rules, b, l->fox_haste) : l->geese_haste);
    return (weakness){l, random, overlooks, hasty || overlooks};
}

/* The ranks and files between two points. */
static int manhattan(int one, int other) {
    return magnitude(rank_of(one) - rank_of(other)) + magnitude(file_of(one) - file_of(other));
}

/* From the fox to each goose, summed. */
static int total_distance(const board *b) {
    int total = 0;
    for (bitboard left = b->geese; left;)
        total += manhattan(b->fox, take_lowest(&left));
    return total;
}

/* How easily the fox could be trapped here: high on the board, with geese beside it, and with gaps
 * in its cage that geese can fill. It is highest with just one such gap. */
static int trap_risk(const fg_rules *rules, const board *b) {
    bitboard around = cage(rules, b->fox), gaps = around & ~b->geese, unfillable = gaps;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        unfillable &= ~goose_steps(rules, b->geese & ~around, gaps, direction);
    int rank = rank_of(b->fox), beside = count(b->geese & up_to_rank(rank) & ~up_to_rank(rank - 1));
    int place = 450 * rank + 950 * max(rank - 4, 0) + 70 * beside - 28 * total_distance(b);
    return place - 500 * count(unfillable) + 3000 * (count(gaps) == 1 && !unfillable);
}

/* Bold geese close in. Hasty ones crowd right up to the fox, and rush on rather than dawdle into a
 * short quiet limit. */
static int geese_style_bonus(const weakness *w, const fg_rules *rules, const board *next) {
    int touching = count(neighbours(rules, bit(next->fox)) & next->geese);
    int dawdling = has_short_limit(rules) ? next->quiet : 0;
    int impulse = w->hasty ? 70 * touching - 60 * dawdling : 0;
    return impulse - 20 * total_distance(next) * w->level->boldness / 100;
}

/* A bold fox stays close, and in front of the flock unless it can win behind it. A hasty one takes
 * any goose, unless it overlooks the jump, and otherwise walks towards a trap, as a beginner does.
 */
static int fox_style_bonus(const weakness *w, const fg_rules *rules, const board *next, move m) {
    int passed = count(next->geese & ~up_to_rank(rank_of(next->fox)));
    bool behind = is_behind(rules, next->geese, next->fox);
    int stalling = rules->breakthrough ? 0 : 8 * passed + 200 * behind;
    int bonus = -((6 * total_distance(next) + stalling) * w->level->boldness / 100);
    if (!w->hasty) return bonus;
    return bonus + (w->overlooks ? -6000 : 6000) * is_jump(m) + trap_risk(rules, next);
}

int fg_bonus(const weakness *w, const fg_rules *rules, const board *b, move m) {
    uint64_t random = mix_bits(w->random + (m == STOP ? 0 : m));
    /* Boldness alone would always place the fox on d4. */
    int most_noise = w->level->noise + (must_place(rules, b) ? 2 * w->level->boldness : 0);
    int noise = (int)(random % (uint64_t)(most_noise + 1));
    board next = after(rules, b, m);
    return noise + (b->mover == FG_GEESE ? geese_style_bonus(w, rules, &next)
                                         : fox_style_bonus(w, rules, &next, m));
}
