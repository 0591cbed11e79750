/* Each code is a fact about the board or a proof, never a guess at why the search likes a move. */
#include "hints.h"
#include "score.h"

enum {
    SHORT_TRAP_PLIES = 5, /* no search prunes this near the root, so such a trap is always seen */
    TOO_FAR = 64,
};

/* How many steps it takes from a point to one of `targets`, by way of `open` points. */
static int distance(const fg_rules *rules, int from, bitboard targets, bitboard open) {
    bitboard reached = bit(from);
    int steps = 0;
    for (; steps < TOO_FAR && !(reached & targets); steps++)
        reached |= neighbours(rules, reached) & open;
    return steps;
}

static int fox_exits(const fg_rules *rules, const board *b) {
    return count(fox_jumps(rules, b) | (neighbours(rules, bit(b->fox)) & ~b->geese));
}

/* The geese that the fox could jump after a walk. */
static int exposed_geese(const fg_rules *rules, const board *b) {
    bitboard room = fox_room(rules, b);
    int total = 0;
    for (bitboard rest = b->geese; rest;)
        total += (landings(rules, room, bit(take_lowest(&rest))) & ~b->geese) != 0;
    return total;
}

static bool fox_can_pass(const fg_rules *rules, const board *b) {
    return way_behind_is_open(rules, b->geese, fox_room(rules, b));
}

static bool fox_can_break_through(const fg_rules *rules, const board *b) {
    return fox_room(rules, b) & winning_points(rules);
}

static int adjacent_geese(const fg_rules *rules, bitboard geese, int point) {
    return count(neighbours(rules, bit(point)) & geese);
}

static bool could_lose_goose(const fg_rules *rules, const board *b) {
    move moves[FG_MAX_MOVES];
    for (int i = generate(rules, b, moves); i--;) {
        board next = after_goose_move(rules, b, moves[i]);
        if (fox_jumps(rules, &next) && ending_of(rules, &next) == GOING_ON) return true;
    }
    return false;
}

static const char *for_geese(const fg_rules *rules, const board *b, const board *next, move m) {
    int from = origin_of(m), to = target_of(m);
    if (fox_can_break_through(rules, b) && !fox_can_break_through(rules, next))
        return "guards-back-row";
    if (fox_jumps(rules, b) && !fox_jumps(rules, next)) return "saves-goose";
    if (fox_can_pass(rules, b) && !fox_can_pass(rules, next)) return "holds-fox";
    if (fox_exits(rules, next) < fox_exits(rules, b)) return "blocks-fox";
    if (exposed_geese(rules, next) < exposed_geese(rules, b)) return "guards-goose";
    if (count(fox_room(rules, next)) < count(fox_room(rules, b))) return "shrinks-room";
    if (distance(rules, to, bit(b->fox), BOARD) < distance(rules, from, bit(b->fox), BOARD))
        return "closes-in";
    if (adjacent_geese(rules, next->geese, to) > adjacent_geese(rules, b->geese, from))
        return "joins-flock";
    return !fox_jumps(rules, next) && could_lose_goose(rules, b) ? "keeps-geese-safe" : NULL;
}

static bool walks_nearer(const fg_rules *rules, const board *b, int to, bitboard targets) {
    bitboard open = BOARD & ~b->geese;
    return distance(rules, to, targets, open) < distance(rules, b->fox, targets, open);
}

static const char *for_fox_step(const fg_rules *rules, const board *b, const board *next) {
    if (walks_nearer(rules, b, next->fox, winning_points(rules))) return "heads-for-back-row";
    if (fox_jumps(rules, next)) return "threatens-goose";
    bitboard behind = 0, jump_starts = landings(rules, BOARD & ~b->geese, b->geese);
    for (bitboard rest = BOARD; rest;) {
        int point = take_lowest(&rest);
        if (is_behind(rules, b->geese, point)) behind |= bit(point);
    }
    if (walks_nearer(rules, b, next->fox, behind)) return "heads-behind";
    if (walks_nearer(rules, b, next->fox, jump_starts)) return "stalks-goose";
    if (behind & bit(next->fox)) return "stays-behind";
    if (fox_exits(rules, next) > fox_exits(rules, b)) return "gains-freedom";
    return adjacent_geese(rules, b->geese, next->fox) ? "stays-close" : NULL;
}

const char *fg_hint(const fg_rules *rules, const board *b, move m, int score, int worst) {
    if (win_in(score) > 0) return b->mover == FG_GEESE ? "traps-fox" : "wins-game";
    if (score <= -win_at(2)) return NULL; /* the reply ends the game */
    board next = after(rules, b, m);
    if (ending_of(rules, &next) == QUIET_LIMIT) return "draws-game";
    if (b->mover == FG_GEESE) return for_geese(rules, b, &next, m);

    if (is_jump(m)) return "captures-goose";
    if (is_behind(rules, next.geese, next.fox) && !is_behind(rules, b->geese, b->fox))
        return "gets-behind";
    if (score > worst && worst <= -win_at(SHORT_TRAP_PLIES))
        return is_proved(score) ? "delays-trap" : "escapes-trap";
    if (must_place(rules, b))
        return adjacent_geese(rules, next.geese, next.fox) ? "stays-close" : NULL;
    return for_fox_step(rules, b, &next);
}
