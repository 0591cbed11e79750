/* Distances to the trap, as the distance network estimates them. A distance is in 32nds of a ply,
 * and as a score it is negative for the geese. */
#ifndef FG_DISTANCE_H
#define FG_DISTANCE_H

#include "engine.h"

enum {
    PLY = 32,
    NO_TRAP = 250 * PLY,
    SURE_WIN = 600, /* the ordinary score from which a win is not in doubt */
};

/* The geese's ordinary score for a sure win at this distance. Like the classic network's, it gains
 * 8 points for each ply by which the trap is nearer than 96. */
INLINE int score_of_distance(int distance) {
    return max(SURE_WIN, 640 + ((96 * PLY - distance) >> 2));
}

/* Whether the geese's moves are the odd plies from here, the first ply being 1. */
INLINE bool geese_have_odd_plies(const fg_rules *rules, const board *b) {
    return b->mover == FG_GEESE || (must_place(rules, b) && rules->fox_first);
}

/* The distance after a move, that move included, with no search and at no cost in nodes. */
int fg_estimate_distance(fg_engine *engine, const board *b, move m);

/* The nearest number of plies in which the geese could end the game from here. */
int fg_plies_of_distance(const fg_rules *rules, const board *b, int distance);

#endif
