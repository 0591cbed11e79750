/* Part of kernel.h: a fail-soft principal-variation search.
 *
 * Unless the engine is `selective`, it returns exactly what plain minimax would. Selective or not,
 * a proved score is true: no defence is ever skipped on the way to one. */
#include "evaluation.h"

enum {
    FULL_WIDTH_DEPTH = 5, /* a full-width search this deep costs under a millisecond */
    MARGIN_DEPTH = 4,
    MARGIN_PER_PLY = 70,
};

static int search(fg_engine *engine, const board *b, int depth, int ply, int alpha, int beta);
static int quiescence(fg_engine *engine, const board *b, int ply, int alpha, int beta);

INLINE int score_position(fg_engine *engine, const board *b, int depth, int ply, int alpha,
                          int beta) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    ASSERT(-INFINITE <= alpha && alpha < beta && beta <= INFINITE);
    ASSERT(ply <= MAX_PLY);
    if (!visit_node(&engine->budget)) return 0;
    ending end = ending_of(rules, b);
    if (end != GOING_ON) return score_of_ending(end, ply);
    if (depth > 0) return search(engine, b, depth, ply, alpha, beta);
    if (b->mover == FG_GEESE || !fox_jumps(rules, b) || engine->overlooks_jumps)
        return evaluate(engine, b);
    return quiescence(engine, b, ply, alpha, beta);
}

/* For the side that makes the move, which in a chain then moves again. */
INLINE int score_move(fg_engine *engine, const board *b, move m, int depth, int ply, int alpha,
                      int beta) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    board next = after(rules, b, m);
    if (in_chain(rules, &next))
        return score_position(engine, &next, depth - 1, ply + 1, alpha, beta);
    return -score_position(engine, &next, depth - 1, ply + 1, -beta, -alpha);
}

/* Quiescence search: the fox may jump, or stand pat if the rules let it. */
static int quiescence(fg_engine *engine, const board *b, int ply, int alpha, int beta) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    int best = rules->forced_capture ? -INFINITE : evaluate(engine, b);
    for (bitboard targets = fox_jumps(rules, b); targets && best < beta;) {
        move jump = move_between(b->fox, take_lowest(&targets));
        int score = score_move(engine, b, jump, 0, ply, max(alpha, best), beta);
        best = max(best, score);
    }
    return best;
}

/* Late move reduction, in plies. It is even, so that the same side is to move at the horizon. The
 * fox has too few moves for any to be late. */
INLINE int reduction(const fg_engine *engine, const board *b, int depth, int index) {
    if (!engine->selective || b->mover != FG_GEESE || depth < 3 || index < 2) return 0;
    return depth >= 7 && index >= 6 ? 4 : 2;
}

/* A move after the first gets a null window, and a reduced depth if it is late. If it beats alpha,
 * it is searched again at full depth, and then with the full window. */
INLINE int search_nth_move(fg_engine *engine, const board *b, move m, int index, int depth, int ply,
                           int alpha, int beta) {
    int reduced_by = reduction(engine, b, depth, index);
    int window_top = index ? alpha + 1 : beta;
    for (;;) {
        int score = score_move(engine, b, m, depth - reduced_by, ply, alpha, window_top);
        if (score <= alpha || (!reduced_by && (score >= beta || window_top == beta))) return score;
        if (!reduced_by) window_top = beta;
        reduced_by = 0;
    }
}

static int search(fg_engine *engine, const board *b, int depth, int ply, int alpha, int beta) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    ASSERT(depth > 0 && ending_of(rules, b) == GOING_ON);

    /* 1. Mate distance pruning: a quicker win is already known. */
    if (alpha >= win_at(ply + 1)) return alpha;

    /* 2. The table may have the answer, or at least a move to try first. One ply from the horizon,
     * searching is quicker than waiting for memory. */
    table_key key = key_of(engine->table, b, b->quiet, SEARCH_ENTRY);
    table_slot *slot = slot_for(engine->table, key);
    table_entry entry = depth > 1 ? read_slot(slot) : (table_entry){0};
    move first = NO_MOVE;
    if (matches(&entry, key)) {
        int known = add_plies(entry.score, ply);
        bool deep_enough = engine->selective ? entry.depth >= depth : entry.depth == depth;
        if (deep_enough && allows_cutoff(entry.bound, known, alpha, beta)) return known;
        first = entry.best;
    }

    /* 3. Futility pruning, both ways: a few more plies seldom overturn a wide margin of the
     * network's. It is not trained on positions in the middle of a capture. */
    if (engine->selective && engine->network_share == 100 && depth <= MARGIN_DEPTH &&
        beta - alpha == 1 && !is_proved(beta) && !is_mid_capture(rules, b)) {
        int estimate = evaluate(engine, b);
        if (magnitude(estimate - alpha) > MARGIN_PER_PLY * depth) return estimate;
    }

    /* 4. Try the moves. */
    move_picker picker;
    start_picking(&picker, first);
    int best = -INFINITE;
    move best_move = first;
    for (int index = 0; best < beta; index++) {
        move m = pick_move(&picker, rules, &engine->history, b);
        if (!m) break;
        int score = search_nth_move(engine, b, m, index, depth, ply, max(alpha, best), beta);
        if (engine->budget.spent) return 0;
        if (score > max(alpha, best)) best_move = m;
        best = max(best, score);
    }

    /* 5. Store the result. */
    ASSERT(magnitude(best) <= FG_SCORE_ESTIMATE || is_proved(best));
    if (best >= beta) record_cutoff(&engine->history, b, &picker, best_move, depth);
    if (depth > 1)
        store_score(slot, key, best_move, add_plies(best, -ply), depth,
                    bound_of(best, alpha, beta));
    return best;
}

/* A placing comes only here, so the kernel's own rules need not know of it. */
static int score_root_move(fg_engine *engine, const board *b, move m, int depth, int alpha,
                           int beta) {
    grow_table(engine);
    /* Under a short quiet limit, estimates swing too much from ply to ply to prune by. */
    engine->selective =
        engine->may_be_selective && depth > FULL_WIDTH_DEPTH && !has_short_limit(&engine->rules);
    board next = after(&engine->rules, b, m);
    bool moves_again = b->mover != FG_GEESE && next.mover != FG_GEESE;
    int low = moves_again ? alpha : -beta, high = moves_again ? beta : -alpha;
    int score = score_position(engine, &next, depth - 1, 1, low, high);
    return moves_again ? score : -score;
}
