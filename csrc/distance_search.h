/* Part of kernel.h: an alpha-beta search for the quickest trap, in which the geese hurry and the
 * fox delays. A score is a distance from the root: see distance.h. Like the true distances, it
 * ignores the quiet limit. It prunes as alphabeta.h does, and builds on that file. */
#include "distance.h"

enum { SURE_LOG_ODDS = 5 * 256 };

/* The geese are to move. The less sure the network is that they win, the more it adds. */
static inline int estimate_distance(fg_engine *engine, const board *b) {
    if (count(b->geese) < kernel_rules(&engine->rules)->min_geese) return NO_TRAP;
    cached_estimate cached = find_estimate(engine, b, DISTANCE_ESTIMATE);
    if (is_cached(cached)) return cached_value(cached);

    network_output output = output_of(engine, &engine->distance_network, b, distance_phase_of(b));
    int doubt = max(0, SURE_LOG_ODDS - output.geese_win) >> 4;
    int distance = max(PLY, 64 * PLY - output.nearness) + (doubt * doubt >> 3);
    return cache_value(cached, min(distance, NO_TRAP));
}

/* For futility pruning. The network errs more the further off the trap is. */
INLINE int distance_margin(int estimate, int depth) {
    return (3 + depth) * (estimate + 10 * PLY) / 64;
}

static int search_distance(fg_engine *engine, const board *b, int depth, int ply, int alpha,
                           int beta);

/* For the side that has just moved. The network is asked only on the geese's turn, so the fox
 * always gets its reply. */
INLINE int score_distance(fg_engine *engine, const board *next, int depth, int ply, int alpha,
                          int beta) {
    if (!visit_node(&engine->budget)) return 0;
    if (next->mover == FG_GEESE) {
        int estimate = estimate_distance(engine, next), distance = (ply + 1) * PLY + estimate;
        if (depth <= 1 || estimate == NO_TRAP) return distance;
        if (engine->selective && beta - alpha == 1 &&
            magnitude(distance - alpha) > distance_margin(estimate, depth))
            return distance;
    }
    return -search_distance(engine, next, depth - 1, ply + 1, -beta, -alpha);
}

static int search_distance(fg_engine *engine, const board *b, int depth, int ply, int alpha,
                           int beta) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    if (!can_move(rules, b)) return b->mover == FG_GEESE ? -NO_TRAP : ply * PLY;

    table_key key = key_of(engine->table, b, 0, DISTANCE_ENTRY);
    table_slot *slot = slot_for(engine->table, key);
    table_entry entry = depth > 1 ? read_slot(slot) : (table_entry){0};
    int travelled = for_mover(b, -ply * PLY);
    move best_move = NO_MOVE;
    if (matches(&entry, key)) {
        int known = entry.score + travelled;
        bool deep_enough = engine->selective ? entry.depth >= depth : entry.depth == depth;
        if (deep_enough && allows_cutoff(entry.bound, known, alpha, beta)) return known;
        best_move = entry.best;
    }

    move_picker picker;
    start_picking(&picker, best_move);
    int best = -INFINITE;
    for (int index = 0; best < beta; index++) {
        move m = pick_move(&picker, rules, &engine->history, b);
        if (!m) break;
        board next = after(rules, b, m);
        int to_beat = max(alpha, best), reduced_by = reduction(engine, b, depth, index);
        int score = to_beat + 1;
        if (reduced_by || (index && beta > score))
            score = score_distance(engine, &next, depth - reduced_by, ply, to_beat, to_beat + 1);
        if (score > to_beat) score = score_distance(engine, &next, depth, ply, to_beat, beta);
        if (engine->budget.spent) return 0;
        if (score > to_beat) best_move = m;
        best = max(best, score);
    }

    if (best >= beta) record_cutoff(&engine->history, b, &picker, best_move, depth);
    if (depth > 1)
        store_score(slot, key, best_move, best - travelled, depth, bound_of(best, alpha, beta));
    return best;
}

static int score_root_distance(fg_engine *engine, const board *b, move m, int depth, int alpha,
                               int beta) {
    grow_table(engine);
    engine->selective = depth > FULL_WIDTH_DEPTH;
    board next = after(&engine->rules, b, m);
    if (is_placing(m) && next.mover == FG_FOX)
        return search_distance(engine, &next, depth - 1, 1, alpha, beta);
    return score_distance(engine, &next, depth, 0, alpha, beta);
}
