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

/* A beginner's fox overlooks jumps and the way behind the flock. It noses in among the geese,
 * and wanders off again when nothing has happened for a while. */
static int beginners_plan(const fg_rules *rules, const board *b, move m) {
    if (b->mover == FG_GEESE || m == STOP) return 0;
    board next = after(rules, b, m);
    int gaps = b->quiet % 12 < 6 ? count(cage(rules, next.fox) & ~next.geese) : 0;
    int passed = count(next.geese & ~up_to_rank(rank_of(next.fox)));
    return -300 * gaps - 50 * passed - 400 * is_jump(m) -
           1200 * is_behind(rules, next.geese, next.fox);
}

int fg_bonus(const temperament *t, const fg_rules *rules, const board *b, move m) {
    int noise = (int)(scramble(t->chance + (m == STOP ? 0 : m)) % (uint64_t)t->noise);
    return noise + (t->careless ? beginners_plan(rules, b, m) : 0);
}
