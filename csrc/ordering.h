/* Move ordering: the table's move, then jumps, then the history heuristic. */
#ifndef FG_ORDERING_H
#define FG_ORDERING_H

#include "board.h"

enum { HISTORY_LIMIT = 1 << 12 };

/* A move's score depends most on where the fox stands, so that is the first index. */
typedef struct {
    int16_t score[POINT_LIMIT][16][64];
} history;

INLINE int16_t *history_score(history *h, const board *b, move m) {
    return &h->score[b->fox][(target_of(m) - origin_of(m)) & 15][target_of(m)];
}

/* Each step is smaller the nearer the score is to its limit, so old results fade. */
INLINE void update_history(history *h, const board *b, move m, int amount) {
    int16_t *score = history_score(h, b, m);
    *score = (int16_t)(*score + amount - *score * magnitude(amount) / HISTORY_LIMIT);
    ASSERT(magnitude(*score) <= HISTORY_LIMIT);
}

/* Hands out moves best first. Most nodes stop after one or two, so the moves are listed only when
 * the table's is not enough, and they are never sorted. */
typedef struct {
    int32_t ranked[FG_MAX_MOVES]; /* the priority, above the move's own bits */
    int total, taken;
    move first;
    enum { FIRST, UNLISTED, LISTED } stage;
} move_picker;

INLINE void start_picking(move_picker *picker, move first) {
    picker->total = picker->taken = 0;
    picker->first = first;
    picker->stage = first ? FIRST : UNLISTED;
}

INLINE void rank_moves(move_picker *picker, const fg_rules *rules, history *h, const board *b) {
    move moves[FG_MAX_MOVES];
    int total = generate(rules, b, moves), kept = 0;
    for (int i = 0; i < total; i++) {
        move m = moves[i];
        int priority = *history_score(h, b, m);
        if (b->mover != FG_GEESE && is_jump(m)) priority += 2 * HISTORY_LIMIT;
        picker->ranked[kept] = priority * MOVE_LIMIT + m;
        kept += m != picker->first;
    }
    picker->total = kept;
}

INLINE move move_of(int32_t ranked) {
    return (move)(ranked & (MOVE_LIMIT - 1));
}

/* Starts with a list that the caller has made, which only history ranks. */
INLINE void pick_among(move_picker *picker, history *h, const board *b, const move *moves,
                       const move *end) {
    for (picker->total = picker->taken = 0; moves < end; moves++)
        picker->ranked[picker->total++] = *history_score(h, b, *moves) * MOVE_LIMIT + *moves;
}

/* The best of the listed moves that are left, or NO_MOVE. */
INLINE move pick_best(move_picker *picker) {
    if (picker->taken == picker->total) return NO_MOVE;
    int32_t *ranked = picker->ranked;
    int32_t best = ranked[picker->taken];
    for (int i = picker->taken + 1; i < picker->total; i++) {
        int32_t other = ranked[i];
        ranked[i] = min(best, other);
        best = max(best, other);
    }
    ranked[picker->taken++] = best;
    return move_of(best);
}

/* NO_MOVE when all are taken. */
INLINE move pick_move(move_picker *picker, const fg_rules *rules, history *h, const board *b) {
    if (picker->stage == FIRST) {
        picker->stage = UNLISTED;
        return picker->first;
    }
    if (picker->stage == UNLISTED) {
        picker->stage = LISTED;
        rank_moves(picker, rules, h, b);
    }
    return pick_best(picker);
}

/* Rewards the move that caused a cutoff, and penalises those that were tried before it. */
INLINE void record_cutoff(history *h, const board *b, const move_picker *picker, move cutoff_move,
                          int depth) {
    int amount = min(8 * depth * depth, HISTORY_LIMIT / 4);
    update_history(h, b, cutoff_move, amount);
    for (int i = 0; i < picker->taken - 1; i++)
        update_history(h, b, move_of(picker->ranked[i]), -amount);
}

#endif
