#include "levels.h"
#include "definitions.h"

static const struct {
    const char *name;
    habits habits;
} LEVELS[] = FG_LEVELS;

const char *fg_level_name(int32_t index) {
    return fg_habits_of(index) ? LEVELS[index].name : NULL;
}

const habits *fg_habits_of(int32_t level) {
    return level >= 0 && level < COUNT_OF(LEVELS) ? &LEVELS[level].habits : NULL;
}

static uint64_t scramble(uint64_t word) {
    for (int round = 0; round < 2; round++)
        word = (word ^ word >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return word ^ word >> 32;
}

/* It depends on the position as well as the seed, so that one seed can serve a whole game. */
temperament fg_temperament(const habits *h, const board *b, uint32_t seed) {
    uint64_t rest = (uint64_t)seed << 32 | (uint64_t)(b->quiet << 8 | b->mover << 6 | b->fox);
    uint64_t chance = scramble(scramble(b->geese) ^ rest);
    return (temperament){chance, h->noise, (int)(chance % 100) < h->careless};
}

/* Geese rush ahead alone. The fox backs away from the flock rather than through it. */
static int beginners_plan(const board *b, move m) {
    int climb = rank_of(target_of(m)) - rank_of(origin_of(m));
    if (b->mover == FG_GEESE) return 150 * climb;
    if (is_jump(m)) return -300;
    return 300 * min(climb, 0);
}

int fg_bonus(const temperament *t, const board *b, move m) {
    int noise = (int)(scramble(t->chance + (m == STOP ? 0 : m)) % (uint64_t)t->noise);
    return noise + (t->careless ? beginners_plan(b, m) : 0);
}
