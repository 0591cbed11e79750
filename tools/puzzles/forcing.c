/* Plain minimax for the objectives of puzzles. It skips nothing, so its answers are exact. */
#include "board.h"

enum { END, BREAK_OUT, SHUT_IN, GUARD }; /* as in forcing.py */

typedef struct {
    int32_t kind, for_geese;
    int32_t geese, room; /* how many there were at the start; the most to leave a fox shut in */
} objective;

int32_t plies_to(const objective *wanted, uint64_t geese, int32_t fox, int32_t mover,
                 int32_t limit);

static const fg_rules classic = {.geese = 13, .min_geese = 9, .quiet_limit = 60};

static bool is_reached(const objective *wanted, const board *b) {
    bool has_captured = count(b->geese) < wanted->geese;
    if (wanted->kind == BREAK_OUT) return has_captured || is_behind(&classic, b->geese, b->fox);
    if (wanted->kind == END || has_captured || fox_jumps(&classic, b)) return false;
    if (wanted->kind == GUARD) return true;
    bitboard room = fox_room(&classic, b);
    return count(room) <= wanted->room && !way_behind_is_open(&classic, b->geese, room);
}

static bool forces(const objective *wanted, const board *b, int plies) {
    bool attacking = (b->mover == FG_GEESE) == wanted->for_geese;
    ending end = ending_of(&classic, b);
    if (end != GOING_ON) return (end == FOX_TRAPPED) == wanted->for_geese;
    if (!attacking && is_reached(wanted, b)) return true;
    if (plies < (attacking ? 1 : 2)) return false;

    /* A last move can fill only one point of a cage. */
    bool must_trap_now = wanted->kind == END && wanted->for_geese && attacking && plies < 3;
    if (must_trap_now && count(cage(&classic, b->fox) & ~b->geese) > 1) return false;

    move moves[FG_MAX_MOVES];
    for (int i = 0, total = generate(&classic, b, moves); i < total; i++) {
        board next = after(&classic, b, moves[i]);
        if (forces(wanted, &next, plies - 1) == attacking) return attacking;
    }
    return !attacking;
}

/* The fewest plies in which the objective can be forced, or one more than the limit. */
int32_t plies_to(const objective *wanted, uint64_t geese, int32_t fox, int32_t mover,
                 int32_t limit) {
    const board b = {geese, fox, mover, 0};
    for (int plies = (mover == FG_GEESE) == wanted->for_geese; plies <= limit; plies += 2)
        if (forces(wanted, &b, plies)) return plies;
    return limit + 1;
}
