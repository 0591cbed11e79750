/* The rules of play, for the fox on every point of a mask at once. */
#ifndef FOXGEESE_MOVES_H
#define FOXGEESE_MOVES_H

#include "numbering.h"

/* Diagonals join the points whose file and rank have an even sum, and no others. */
#define ON_DIAGONALS (BOARD & UINT64_C(0x55aa55aa55aa55))
enum { RISING = RIGHT + UP, FALLING = RIGHT - UP };

#define FIRST_RANK (BOARD & UINT64_C(0x01010101010101))

/* BY_RULES calls a SPECIALISED function with the options that decide the fox's moves as a constant
 * first argument. So each choice of them has loops of its own, which test no option. */
#define SPECIALISED static inline __attribute__((always_inline))
#define BY_CAPTURE(lines, rules, function, ...)                                                    \
    ((rules) & FGS_FORCED_CAPTURE ? function((lines) | FGS_FORCED_CAPTURE, __VA_ARGS__)            \
                                  : function(lines, __VA_ARGS__))
#define BY_RULES(rules, function, ...)                                                             \
    (fox_has_diagonals(rules) ? BY_CAPTURE(FGS_FOX_DIAGONALS, rules, function, __VA_ARGS__)        \
                              : BY_CAPTURE(0, rules, function, __VA_ARGS__))

SPECIALISED bool fox_has_diagonals(fgs_rules rules) {
    return rules & (FGS_DIAGONALS | FGS_FOX_DIAGONALS);
}

/* The points from which the fox may move diagonally. */
SPECIALISED fgs_mask on_diagonals(fgs_rules rules, fgs_mask mask) {
    return fox_has_diagonals(rules) ? mask & ON_DIAGONALS : 0;
}

/* The points on which the fox has won by standing there. */
static inline fgs_mask goal_line(fgs_rules rules) {
    return rules & FGS_BREAKTHROUGH ? FIRST_RANK : 0;
}

SPECIALISED fgs_mask both_ways(fgs_mask mask, int step) {
    return mask << step | mask >> step;
}

SPECIALISED fgs_mask neighbours(fgs_rules rules, fgs_mask mask) {
    const fgs_mask crossings = on_diagonals(rules, mask);
    return both_ways(mask, UP) | both_ways(mask, RIGHT) | both_ways(crossings, RISING) |
           both_ways(crossings, FALLING);
}

/* The points to which a goose could step, if they were vacant. */
SPECIALISED fgs_mask goose_targets(fgs_rules rules, fgs_mask geese) {
    const fgs_mask crossings = rules & FGS_DIAGONALS ? geese & ON_DIAGONALS : 0;
    return both_ways(geese | crossings << UP, RIGHT) | geese << UP;
}

SPECIALISED fgs_mask jumps_along(fgs_mask landings, fgs_mask geese, int step) {
    return (landings << step & geese) << step | (landings >> step & geese) >> step;
}

/* The points from which the fox could jump a goose. */
SPECIALISED fgs_mask jump_starts(fgs_rules rules, fgs_mask vacant) {
    const fgs_mask geese = BOARD & ~vacant;
    const fgs_mask crossings = on_diagonals(rules, vacant);
    return jumps_along(vacant, geese, UP) | jumps_along(vacant, geese, RIGHT) |
           jumps_along(crossings, geese, RISING) | jumps_along(crossings, geese, FALLING);
}

/* The points from which the fox may step to one that is not in `good`. */
SPECIALISED fgs_mask escapes(fgs_rules rules, fgs_mask vacant, fgs_mask good) {
    const fgs_mask must_jump = rules & FGS_FORCED_CAPTURE ? jump_starts(rules, vacant) : 0;
    return neighbours(rules, vacant & ~good) & ~must_jump;
}

#endif
