/* Scores every move, a depth at a time, and gives each its line and what it achieves. */
#include "book_moves.h"
#include "distance.h"
#include "errors.h"
#include "hints.h"
#include "position.h"
#include "proof.h"
#include "threads.h"

enum { MIN_PROOF_NODES = 200 };

static const char *value_of(int score) {
    return score >= FG_SCORE_DECISIVE ? "win" : score <= -FG_SCORE_DECISIVE ? "loss" : "draw";
}

/* The table has no entries for the last ply, so a line's last move is searched again. */
static move best_at_depth_one(fg_engine *engine, const board *b) {
    move moves[FG_MAX_MOVES], best = NO_MOVE;
    int total = generate(&engine->rules, b, moves), to_beat = -INFINITE;
    for (int i = 0; i < total; i++) {
        int score = engine->kernel->score_move(engine, b, moves[i], 1, to_beat, INFINITE);
        if (score > to_beat) best = moves[i];
        to_beat = max(to_beat, score);
    }
    return best;
}

/* Where the geese seem to win, a distance search says how soon. If the win is sure, that distance
 * also sets the score, so that the quicker of two wins comes first. */
static void estimate_trap(fg_engine *engine, const board *b, int depth, fg_move_analysis *entry) {
    int score = for_mover(b, entry->score);
    entry->trap_in = 0;
    if (!engine->estimates_distance || score < FG_SCORE_DECISIVE || is_proved(score)) return;
    /* It ends on a turn of the geese. */
    int plies = geese_have_odd_plies(&engine->rules, b) ? depth & ~1 : (depth - 1) | 1;
    int distance = magnitude(
        engine->kernel->score_distance(engine, b, (move)entry->move, plies, -INFINITE, INFINITE));
    entry->trap_in = fg_plies_of_distance(&engine->rules, b, distance);
    if (score >= SURE_WIN) entry->score = for_mover(b, score_of_distance(distance));
}

/* The line is read at once, before the searches of other moves overwrite it. */
static void search_move(fg_engine *engine, const board *from, int depth, fg_move_analysis *entry) {
    board b = *from;
    move m = (move)entry->move;
    entry->score = engine->kernel->score_move(engine, &b, m, depth, -INFINITE, INFINITE);
    for (entry->pv_length = 0; m && !engine->budget.spent;) {
        entry->pv[entry->pv_length++] = m;
        b = after(&engine->rules, &b, m);
        if (entry->pv_length == depth || ending_of(&engine->rules, &b) != GOING_ON) break;
        m = entry->pv_length == depth - 1 ? best_at_depth_one(engine, &b)
                                          : table_move(engine->table, &b);
    }
    if (!engine->budget.spent) estimate_trap(engine, from, depth, entry);
}

/* A proof's line is cut short if the budget runs out while it is read. */
static void adopt_proof(fg_engine *engine, const root *r, const proof *p, fg_move_analysis *entry) {
    fg_result proved = {0};
    fg_report_proof(engine, r, p, &proved);
    entry->score = proved.score;
    entry->is_final = !engine->budget.spent;
    entry->pv_length = proved.pv_length;
    for (int i = 0; i < proved.pv_length; i++)
        entry->pv[i] = proved.pv[i];
}

/* One depth of an analysis. */
typedef struct {
    root root;
    fg_move_analysis entries[FG_MAX_MOVES]; /* in the root's order */
    int depth;
    proof quickest; /* of the quickest win of all */
    bool runs_prover;
    int next, left; /* shared by threads: the next move to hand out, and how many are unfinished */
    bool is_searched[FG_MAX_MOVES];
} iteration;

/* The moves are handed out in turn. A thread that finds none left also searches an unfinished
 * one, and the first result counts. */
static void search_on_thread(fg_engine *engine, void *task) {
    iteration *it = task;
    budget *b = &engine->budget;
    if (!engine->thread_index && it->runs_prover)
        fg_advance_proof(engine, &it->root, &it->quickest, b->max_depth, b->nodes / 3);
    while (!poll_budget(b) && __atomic_load_n(&it->left, __ATOMIC_RELAXED)) {
        int i = __atomic_fetch_add(&it->next, 1, __ATOMIC_RELAXED) % it->root.total;
        if (__atomic_load_n(&it->is_searched[i], __ATOMIC_RELAXED)) continue;
        fg_move_analysis found = {.move = it->root.moves[i], .place = i};
        search_move(engine, &it->root.board, it->depth, &found);
        if (b->spent || __atomic_exchange_n(&it->is_searched[i], true, __ATOMIC_RELAXED)) continue;
        it->entries[i] = found;
        if (!__atomic_sub_fetch(&it->left, 1, __ATOMIC_RELAXED)) stop_all_threads(engine);
    }
}

/* Searches every move, and gives the prover a share while one seems to win. False if the budget
 * ran out before the last move. */
static bool search_moves(fg_engine *engine, iteration *it) {
    budget *b = &engine->budget;
    if (should_start_helpers(engine)) {
        fg_run_on_all_threads(engine, search_on_thread, it);
        return !it->left;
    }
    for (int i = 0; i < it->root.total; i++) {
        if (!it->is_searched[i]) search_move(engine, &it->root.board, it->depth, &it->entries[i]);
        if (b->spent) return false;
    }
    if (it->runs_prover)
        fg_advance_proof(engine, &it->root, &it->quickest, b->max_depth,
                         (b->nodes - b->reported_nodes) / 2);
    return true;
}

/* A pruned search may have missed a quicker end, so the prover finds the exact distance. */
static void prove_distance(fg_engine *engine, const board *b, fg_move_analysis *entry,
                           uint64_t nodes) {
    root r = {.board = *b, .moves = {(move)entry->move}, .total = 1};
    proof p = {.attacking = entry->score > 0, .plies = entry->ruled_out};
    fg_advance_proof(engine, &r, &p, magnitude(win_in(entry->score)), nodes);
    if (p.complete)
        adopt_proof(engine, &r, &p, entry);
    else
        entry->ruled_out = p.plies;
}

/* Says of each move how soon the fox is trapped, and whether that and its value are exact. */
static void add_distances(fg_engine *engine, const fg_analysis *a, fg_move_analysis *entries) {
    const fg_rules *rules = &a->position.rules;
    board b = board_of(&a->position);
    for (int i = 0; i < a->count; i++) {
        fg_move_analysis *entry = &entries[i];
        board next = after(rules, &b, (move)entry->move);
        entry->is_final |= ending_of(rules, &next) != GOING_ON;
        if (is_proved(entry->score)) entry->trap_in = proved_trap_in(&b, entry->score);
        entry->trap_exact = entry->is_final && is_trap_within_limit(rules, &b, entry->trap_in);
        entry->exact = is_proved(entry->score) || entry->is_final;
    }
    fg_correct_analysis(engine, &b, entries, a->count);
}

/* Names what each move achieves, and sorts them. */
static void label_and_sort(fg_analysis *a, fg_move_analysis *entries) {
    const fg_rules *rules = &a->position.rules;
    board b = board_of(&a->position);
    int worst = INFINITE;
    for (int i = 0; i < a->count; i++)
        worst = min(worst, entries[i].score);

    for (int i = 0; i < a->count; i++) {
        fg_move_analysis *entry = &entries[i];
        entry->win_in = win_in(entry->score);
        entry->value = value_of(entry->score);
        entry->reason = fg_hint(rules, &b, (move)entry->move, entry->score, worst);

        int at = i;
        for (; at > 0 && a->moves[at - 1].score < entry->score; at--)
            a->moves[at] = a->moves[at - 1];
        a->moves[at] = *entry;
    }
}

/* From the geese's best move on, no estimate is below the `trap_in` of an earlier move. */
static void raise_estimates(fg_analysis *a) {
    for (int i = 0, least = 0; i < a->count; i++) {
        fg_move_analysis *entry = &a->moves[a->position.mover == FG_GEESE ? i : a->count - 1 - i];
        least = max(least, entry->trap_in);
        if (entry->trap_in && !entry->trap_exact && !entry->win_in) entry->trap_in = least;
    }
}

/* An unfinished depth is discarded, since scores from different depths cannot be compared. */
int32_t fg_deepen_analysis(fg_engine *engine, fg_analysis *analysis) {
    budget *limits = &engine->budget;
    iteration it = {
        .root = {.board = board_of(&analysis->position), .total = analysis->count},
        .depth = analysis->depth + 1,
        .quickest = {.attacking = true, .plies = analysis->ruled_out},
        .runs_prover = !analysis->is_final && analysis->moves[0].score >= FG_SCORE_DECISIVE,
    };
    int open_moves = 0;
    for (int i = 0; i < analysis->count; i++) {
        const fg_move_analysis *entry = &analysis->moves[i];
        it.entries[entry->place] = *entry;
        it.root.moves[entry->place] = (move)entry->move;
        it.is_searched[entry->place] = is_proved(entry->score) || entry->is_final;
        it.left += !it.is_searched[entry->place];
        open_moves += !entry->is_final;
    }
    if (!open_moves || it.depth > limits->max_depth) return false;
    if ((it.depth > 1 && poll_budget(limits)) || !search_moves(engine, &it)) return false;

    analysis->ruled_out = it.quickest.plies;
    analysis->is_final |= it.quickest.complete;
    uint64_t share = MIN_PROOF_NODES + limits->nodes / 2 / (uint64_t)open_moves;
    for (int i = 0; i < it.root.total; i++) {
        fg_move_analysis *entry = &it.entries[i];
        if (it.quickest.complete && entry->move == it.quickest.best)
            adopt_proof(engine, &it.root, &it.quickest, entry);
        else if (is_proved(entry->score) && !entry->is_final)
            prove_distance(engine, &it.root.board, entry, share);
    }
    add_distances(engine, analysis, it.entries);
    label_and_sort(analysis, it.entries);
    raise_estimates(analysis);

    double now = limits->clock();
    analysis->depth++;
    analysis->nodes += limits->nodes - limits->reported_nodes;
    analysis->time_ms += now - limits->reported_at;
    limits->reported_nodes = limits->nodes;
    limits->reported_at = now;
    return true;
}

fg_error fg_begin_analysis(fg_engine *engine, const fg_position *position,
                           const fg_request *request, fg_analysis *analysis) {
    root r;
    fg_error error = fg_begin_search(engine, position, request, &fg_analysis_level, &r);
    if (error) return error;
    engine->analysed = *position;
    if (request->resume && analysis->depth && fg_same_position(position, &analysis->position))
        return SUCCESS;

    *analysis = (fg_analysis){.position = *position, .count = r.total};
    for (int i = 0; i < r.total; i++)
        analysis->moves[i] = (fg_move_analysis){.move = r.moves[i], .place = i};
    fg_deepen_analysis(engine, analysis);
    return SUCCESS;
}

fg_error fg_analyse(fg_engine *engine, const fg_position *position, const fg_request *request,
                    fg_analysis *analysis) {
    fg_error error = fg_begin_analysis(engine, position, request, analysis);
    while (!error && fg_deepen_analysis(engine, analysis)) {
    }
    return error;
}
