/* A level's deliberate errors on one turn. foxgeese/engine/_fallback/weakness.py makes the same. */
#ifndef FG_WEAKNESS_H
#define FG_WEAKNESS_H

#include "board.h"
#include "levels.h"

typedef struct {
    const level *level;
    uint64_t random;
    bool overlooks; /* it notices no jump */
    bool hasty;     /* it looks one ply ahead, and gets the large bonuses of weakness.c */
} weakness;

/* It depends on the position as well as the seed, so that one seed can serve a whole game. */
weakness fg_weakness(const level *l, const fg_rules *rules, const board *b, uint32_t seed);

/* What the level adds to a move's estimate when it chooses. */
int fg_bonus(const weakness *w, const fg_rules *rules, const board *b, move m);

#endif
