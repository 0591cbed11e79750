#include "distance.h"

int fg_estimate_distance(fg_engine *engine, const board *b, move m) {
    board next = after(&engine->rules, b, m);
    if (next.mover == FG_GEESE) return PLY + engine->kernel->estimate_distance(engine, &next);
    move replies[FG_MAX_MOVES];
    int longest = 0;
    for (int i = generate(&engine->rules, &next, replies); i--;)
        longest = max(longest, fg_estimate_distance(engine, &next, replies[i]));
    return PLY + longest;
}

int fg_plies_of_distance(const fg_rules *rules, const board *b, int distance) {
    int odd = geese_have_odd_plies(rules, b);
    return (distance + PLY - odd * PLY) / (2 * PLY) * 2 + odd;
}
