/* What sets the levels apart: their budgets, and their seeded likes and dislikes. */
#ifndef FG_LEVELS_H
#define FG_LEVELS_H

#include "board.h"

/* foxgeese/_definitions.py explains the fields. */
typedef struct {
    int nodes, depth, time_ms, noise, careless;
    bool expert;
} habits;

/* NULL if there is no such level. */
const habits *fg_habits_of(int32_t level);

/* A level's mood on one turn. */
typedef struct {
    uint64_t chance;
    int noise;
    bool careless;
} temperament;

temperament fg_temperament(const habits *h, const board *b, uint32_t seed);

/* What the level adds to a move's estimate when it chooses. */
int fg_bonus(const temperament *t, const fg_rules *rules, const board *b, move m);

#endif
