/* The rules of play. Every function takes the rule set as an argument and is inlined, so with a
 * constant rule set the options cost nothing. */
#ifndef FG_BOARD_H
#define FG_BOARD_H

#include "bitboard.h"
#include "foxgeese.h"

/* A position without its rules. */
typedef struct {
    bitboard geese;
    int fox, mover, quiet;
} board;

INLINE board board_of(const fg_position *position) {
    return (board){position->geese, position->fox, position->mover, position->quiet};
}

/* ---- Moves: the origin in bits 0 to 5, the target in bits 6 to 11 ---------------------------- */

typedef uint16_t move;

enum {
    NO_MOVE = 0,
    STOP = 1 << 6 | 1, /* b1 is not a point */
    IN_HAND = 63,      /* the origin of a placing: not a point, nor a jump away from one */
    MOVE_LIMIT = 1 << 12,
    WRITTEN_AS_CAPTURE = MOVE_LIMIT, /* only in an fg_move that was read from text */
};

INLINE move move_between(int origin, int target) {
    return (move)(target << 6 | origin);
}

INLINE int origin_of(move m) {
    return m & 63;
}

INLINE int target_of(move m) {
    return m >> 6 & 63;
}

INLINE bool is_placing(move m) {
    return origin_of(m) == IN_HAND;
}

/* Steps span 1, 7, 8 or 9 bits, and jumps twice that. */
INLINE bool is_jump(move m) {
    return (bit(2) | bit(14) | bit(16) | bit(18)) >> magnitude(target_of(m) - origin_of(m)) & 1;
}

INLINE int jumped_point(move m) {
    return (origin_of(m) + target_of(m)) >> 1;
}

/* ---- Where pieces can go --------------------------------------------------------------------- */

/* The fox may use every line of the board. */
INLINE bool has_line(const fg_rules *rules, int direction) {
    return direction < UP_LEFT || (rules->diagonals | rules->fox_diagonals);
}

INLINE bool geese_have_line(const fg_rules *rules, int direction) {
    return direction < UP_LEFT || rules->diagonals;
}

INLINE bitboard empty_points(const board *b) {
    return BOARD & ~(b->geese | bit(b->fox));
}

INLINE bitboard neighbours(const fg_rules *rules, bitboard set) {
    bitboard near = 0;
    UNROLLED
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (has_line(rules, direction)) near |= step(set, direction);
    return near;
}

/* The points, empty or not, straight behind a point of `over` as seen from next to it. */
INLINE bitboard landings(const fg_rules *rules, bitboard from, bitboard over) {
    bitboard behind = 0;
    UNROLLED
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (has_line(rules, direction)) behind |= step(step(from, direction) & over, direction);
    return behind;
}

/* The points that geese must fill to trap a fox here. Nothing else affects its moves. */
INLINE bitboard cage(const fg_rules *rules, int fox) {
    return neighbours(rules, bit(fox)) | landings(rules, bit(fox), BOARD);
}

INLINE bitboard fox_jumps(const fg_rules *rules, const board *b) {
    return landings(rules, bit(b->fox), b->geese) & ~b->geese;
}

INLINE bool in_chain(const fg_rules *rules, const board *b) {
    return rules->chains && b->mover == FG_FOX_IN_CHAIN;
}

INLINE bool must_place(const fg_rules *rules, const board *b) {
    return rules->fox_places && b->mover == FG_FOX_PLACING;
}

INLINE bool may_stop(const fg_rules *rules, const board *b) {
    return in_chain(rules, b) && !rules->forced_capture;
}

/* The fox is to move, and has no steps until it has jumped or stopped. */
INLINE bool is_mid_capture(const fg_rules *rules, const board *b) {
    return in_chain(rules, b) ||
           (rules->forced_capture && b->mover == FG_FOX && fox_jumps(rules, b));
}

INLINE bitboard fox_steps(const fg_rules *rules, const board *b) {
    if (in_chain(rules, b) || (rules->forced_capture && fox_jumps(rules, b))) return 0;
    return neighbours(rules, bit(b->fox)) & ~b->geese;
}

/* The empty points that one of `geese` can step to in this direction. */
INLINE bitboard goose_steps(const fg_rules *rules, bitboard geese, bitboard empty, int direction) {
    bool allowed =
        geese_have_line(rules, direction) && (offset_of(direction) >= -1 || rules->retreat);
    return allowed ? step(geese, direction) & empty : 0;
}

/* ---- The mover's moves, whether or not the game is over -------------------------------------- */

INLINE int count_fox_moves(const fg_rules *rules, const board *b) {
    if (must_place(rules, b)) return count(BOARD & ~b->geese);
    return count(fox_jumps(rules, b) | fox_steps(rules, b)) + may_stop(rules, b);
}

INLINE int count_goose_moves(const fg_rules *rules, bitboard geese, bitboard empty) {
    int total = 0;
    UNROLLED
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        total += count(goose_steps(rules, geese, empty, direction));
    return total;
}

INLINE bool can_move(const fg_rules *rules, const board *b) {
    if (b->mover != FG_GEESE) return cage(rules, b->fox) & ~b->geese;
    bitboard targets = 0;
    UNROLLED
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        targets |= goose_steps(rules, b->geese, empty_points(b), direction);
    return targets;
}

/* Each `list_` function writes moves from `out` on, and returns where they end. */
INLINE move *list_fox_moves(const board *b, bitboard targets, move *out) {
    while (targets)
        *out++ = move_between(b->fox, take_lowest(&targets));
    return out;
}

INLINE move *list_goose_moves(bitboard targets, int direction, move *out) {
    while (targets) {
        int target = take_lowest(&targets);
        *out++ = move_between(target - offset_of(direction), target);
    }
    return out;
}

/* Fills `moves`, jumps first, and returns their number. */
INLINE int generate(const fg_rules *rules, const board *b, move moves[FG_MAX_MOVES]) {
    ASSERT(is_point(b->fox) && !(b->geese & (~BOARD | bit(b->fox))));
    move *out = moves;
    if (b->mover == FG_GEESE) {
        UNROLLED
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            bitboard targets = goose_steps(rules, b->geese, empty_points(b), direction);
            out = list_goose_moves(targets, direction, out);
        }
    } else if (must_place(rules, b)) {
        for (bitboard targets = BOARD & ~b->geese; targets;)
            *out++ = move_between(IN_HAND, take_lowest(&targets));
    } else {
        out = list_fox_moves(b, fox_jumps(rules, b), out);
        out = list_fox_moves(b, fox_steps(rules, b), out);
        if (may_stop(rules, b)) *out++ = STOP;
    }
    return (int)(out - moves);
}

/* ---- Playing --------------------------------------------------------------------------------- */

/* Who moves first, once the fox has its starting point. */
INLINE int first_mover(const fg_rules *rules) {
    return rules->fox_first ? FG_FOX : FG_GEESE;
}

/* The fox wins by reaching one of these. */
INLINE bitboard winning_points(const fg_rules *rules) {
    return rules->breakthrough ? BOARD & up_to_rank(0) : 0;
}

INLINE bool broke_through(const fg_rules *rules, const board *b) {
    return rules->breakthrough && rank_of(b->fox) == 0;
}

/* The fox has won, whoever is to move and whatever moves there are. */
INLINE bool fox_has_won(const fg_rules *rules, const board *b) {
    return count(b->geese) < rules->min_geese || broke_through(rules, b);
}

INLINE bool chain_goes_on(const fg_rules *rules, const board *b) {
    return rules->chains && !fox_has_won(rules, b) && fox_jumps(rules, b);
}

INLINE board after_goose_move(const fg_rules *rules, const board *b, move m) {
    bool advances = !rules->retreat && target_of(m) - origin_of(m) > 1;
    bitboard geese = b->geese ^ bit(origin_of(m)) ^ bit(target_of(m));
    return (board){geese, b->fox, FG_FOX, advances ? 0 : b->quiet + 1};
}

INLINE board after_fox_move(const fg_rules *rules, const board *b, move m) {
    if (must_place(rules, b)) return (board){b->geese, target_of(m), first_mover(rules), 0};
    if (rules->chains && m == STOP) return (board){b->geese, b->fox, FG_GEESE, 0};
    if (!is_jump(m)) return (board){b->geese, target_of(m), FG_GEESE, b->quiet + 1};
    board next = {b->geese ^ bit(jumped_point(m)), target_of(m), FG_GEESE, 0};
    if (chain_goes_on(rules, &next)) next.mover = FG_FOX_IN_CHAIN;
    return next;
}

static inline bool is_legal(const fg_rules *rules, const board *b, move m) {
    move moves[FG_MAX_MOVES];
    for (int i = generate(rules, b, moves); i--;)
        if (moves[i] == m) return true;
    return false;
}

INLINE board after(const fg_rules *rules, const board *b, move m) {
    ASSERT(is_legal(rules, b, m));
    return b->mover == FG_GEESE ? after_goose_move(rules, b, m) : after_fox_move(rules, b, m);
}

typedef enum {
    GOING_ON,
    TOO_FEW_GEESE,
    FOX_BROKE_THROUGH,
    FOX_TRAPPED,
    GEESE_BLOCKED,
    QUIET_LIMIT
} ending;

INLINE ending ending_of(const fg_rules *rules, const board *b) {
    if (count(b->geese) < rules->min_geese) return TOO_FEW_GEESE;
    if (broke_through(rules, b)) return FOX_BROKE_THROUGH;
    if (!can_move(rules, b)) return b->mover == FG_GEESE ? GEESE_BLOCKED : FOX_TRAPPED;
    return b->quiet >= rules->quiet_limit ? QUIET_LIMIT : GOING_ON;
}

/* ---- Positional features --------------------------------------------------------------------- */

/* So short that the geese may run out of time for a win. */
INLINE bool has_short_limit(const fg_rules *rules) {
    return rules->quiet_limit < FG_AMPLE_QUIET_LIMIT;
}

/* Every trap takes two geese no higher than the fox, and four within two ranks above it. */
INLINE bool is_behind(const fg_rules *rules, bitboard geese, int fox) {
    int rank = rank_of(fox);
    return !rules->retreat &&
           (count(geese & up_to_rank(rank)) < 2 || count(geese & up_to_rank(rank + 2)) < 4);
}

/* The points that the fox could walk to if the geese stood still. */
INLINE bitboard fox_room(const fg_rules *rules, const board *b) {
    bitboard room = bit(b->fox), before;
    do {
        before = room;
        room |= neighbours(rules, room) & ~b->geese;
        room |= neighbours(rules, room) & ~b->geese;
    } while (room != before);
    return room;
}

INLINE bool way_behind_is_open(const fg_rules *rules, bitboard geese, bitboard room) {
    return is_behind(rules, geese, lowest(room));
}

#endif
