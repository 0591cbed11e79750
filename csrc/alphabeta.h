/* Part of kernel.h: a fail-soft principal-variation search.
 *
 * Unless the engine is `selective`, it returns exactly what plain minimax would. Selective or not,
 * a proved score is true: no defence is ever skipped on the way to one. */
#include "evaluation.h"

static int search(fg_engine *engine, const board *b, int depth, int ply, int alpha, int beta);
static int past_horizon(fg_engine *engine, const board *b, int ply, int alpha, int beta);

INLINE int score_position(fg_engine *engine, const board *b, int depth, int ply, int alpha,
                          int beta) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    if (!visit_node(&engine->budget)) return 0;
    ending end = ending_of(rules, b);
    if (end != GOING_ON) return score_of_ending(end, ply);
    if (depth > 0) return search(engine, b, depth, ply, alpha, beta);
    if (b->mover == FG_GEESE || !fox_jumps(rules, b)) return evaluate(engine, b);
    return past_horizon(engine, b, ply, alpha, beta);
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

/* The capture extension: the fox may jump, or settle for the evaluation if the rules let it. */
static int past_horizon(fg_engine *engine, const board *b, int ply, int alpha, int beta) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    int best = rules->forced_capture ? -INFINITE : evaluate(engine, b);
    for (bitboard targets = fox_jumps(rules, b); targets && best < beta;) {
        move jump = move_between(b->fox, take_lowest(&targets));
        int score = score_move(engine, b, jump, 0, ply, max(alpha, best), beta);
        best = max(best, score);
    }
    return best;
}

INLINE int bound_of(int score, int alpha, int beta) {
    return (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
}

/* Plies to take off the `index`th move. They come in pairs, so that the same side is to move at
 * the horizon. */
INLINE int reduction(int depth, int index) {
    if (depth < 3 || index < 2) return 0;
    return depth >= 7 && index >= 6 ? 4 : 2;
}

static int search(fg_engine *engine, const board *b, int depth, int ply, int alpha, int beta) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    const bool scouting = beta - alpha == 1;

    /* 1. A quicker win is already known. */
    if (alpha >= win_at(ply + 1)) return alpha;

    /* 2. The table may have the answer, or at least a move to try first. */
    table_key key = key_of(&engine->table, b, b->quiet, SEARCH_ENTRY);
    table_entry *slot = slot_for(&engine->table, key);
    move first = NO_MOVE;
    if (holds(slot, key)) {
        int known = delayed(slot->score, ply);
        bool deep_enough = engine->selective ? slot->depth >= depth : slot->depth == depth;
        int needed = known >= beta ? AT_LEAST : known <= alpha ? AT_MOST : EXACTLY;
        if (deep_enough && (slot->bound & needed) == needed) return known;
        first = slot->best;
    }

    /* 3. Try the moves. The rest are listed only if the table's move is not enough. */
    move_picker picker;
    picker.total = -1;
    int best = -INFINITE;
    move best_move = first;
    for (int index = 0; best < beta; index++) {
        move m = first;
        if (index || !first) {
            if (picker.total < 0) rank_moves(&picker, rules, &engine->history, b, first);
            m = pick_move(&picker);
            if (!m) break;
        }

        /* After the first move, only ask whether each is better, and ask the late ones briefly. */
        int floor = max(alpha, best), score;
        int cut = engine->selective && b->mover == FG_GEESE ? reduction(depth, index) : 0;
        int ceiling = index ? floor + 1 : beta;
        for (;;) {
            score = score_move(engine, b, m, depth - cut, ply, floor, ceiling);
            if (engine->budget.spent) return 0;
            if (score <= floor) break;
            if (cut)
                cut = 0;
            else if (!scouting && ceiling < beta && score < beta)
                ceiling = beta;
            else
                break;
        }
        if (score > floor) best_move = m;
        best = max(best, score);
    }

    /* 4. Remember the result. */
    if (best >= beta) {
        int amount = min(8 * depth * depth, HISTORY_LIMIT / 4);
        credit(&engine->history, b, best_move, amount);
        for (int i = 0; picker.total > 0 && i < picker.taken - 1; i++)
            credit(&engine->history, b, (move)(picker.ranked[i] & (MOVE_LIMIT - 1)), -amount);
    }
    *slot = (table_entry){key.flock,
                          key.rest,
                          best_move,
                          .score = (int16_t)delayed(best, -ply),
                          .depth = (uint8_t)depth,
                          .bound = (uint8_t)bound_of(best, alpha, beta)};
    return best;
}

static int score_root_move(fg_engine *engine, const board *b, move m, int depth, int alpha,
                           int beta) {
    grow_for(&engine->table, engine->budget.nodes);
    return score_move(engine, b, m, depth, 0, alpha, beta);
}
