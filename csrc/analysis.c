/* Scores every move, a depth at a time, and gives each its line and what it achieves. */
#include "errors.h"
#include "hints.h"
#include "position.h"
#include "proof.h"
#include "team.h"

enum { MIN_PROOF_NODES = 200 };

static const char *value_of(int score) {
    return score >= FG_SCORE_DECISIVE ? "win" : score <= -FG_SCORE_DECISIVE ? "loss" : "draw";
}

/* The table keeps nothing from the last ply. */
static move best_at_a_glance(fg_engine *engine, const board *b) {
    move moves[FG_MAX_MOVES], best = NO_MOVE;
    int total = generate(&engine->rules, b, moves), to_beat = -INFINITE;
    for (int i = 0; i < total; i++) {
        int score = engine->kernel->score_move(engine, b, moves[i], 1, to_beat, INFINITE);
        if (score > to_beat) best = moves[i];
        to_beat = max(to_beat, score);
    }
    return best;
}

/* The line is read at once, before the searches of other moves overwrite it. */
static void search_move(fg_engine *engine, board b, int depth, fg_verdict *v) {
    move m = (move)v->move;
    v->score = engine->kernel->score_move(engine, &b, m, depth, -INFINITE, INFINITE);
    for (v->pv_length = 0; m && !engine->budget.spent;) {
        v->pv[v->pv_length++] = m;
        b = after(&engine->rules, &b, m);
        if (v->pv_length == depth || ending_of(&engine->rules, &b) != GOING_ON) break;
        m = v->pv_length == depth - 1 ? best_at_a_glance(engine, &b)
                                      : known_best(engine->table, &b);
    }
}

/* A proof's line is cut short if the budget runs out while it is read. */
static void adopt_proof(fg_engine *engine, const root *r, const proof *p, fg_verdict *v) {
    fg_result proved = {0};
    fg_report_proof(engine, r, p, &proved);
    v->score = proved.score;
    v->is_settled = !engine->budget.spent;
    v->pv_length = proved.pv_length;
    for (int i = 0; i < proved.pv_length; i++)
        v->pv[i] = proved.pv[i];
}

/* One depth of an analysis. */
typedef struct {
    root root;
    fg_verdict verdicts[FG_MAX_MOVES]; /* in the root's order */
    int depth;
    proof quickest; /* of the quickest win of all */
    bool seeks_proof;
    int turn, left; /* for a team: whose turn it is to be searched, and how many are not yet */
    bool is_searched[FG_MAX_MOVES];
} iteration;

/* The moves are handed out in turn. A thread that finds none left joins in on an unfinished one,
 * and the first to finish it counts. */
static void search_in_team(fg_engine *engine, void *task) {
    iteration *it = task;
    budget *b = &engine->budget;
    if (!engine->member && it->seeks_proof)
        fg_advance_proof(engine, &it->root, &it->quickest, b->max_depth, b->nodes / 3);
    while (!poll_budget(b) && __atomic_load_n(&it->left, __ATOMIC_RELAXED)) {
        int i = __atomic_fetch_add(&it->turn, 1, __ATOMIC_RELAXED) % it->root.total;
        if (__atomic_load_n(&it->is_searched[i], __ATOMIC_RELAXED)) continue;
        fg_verdict found = {.move = it->root.moves[i], .place = i};
        search_move(engine, it->root.board, it->depth, &found);
        if (b->spent || __atomic_exchange_n(&it->is_searched[i], true, __ATOMIC_RELAXED)) continue;
        it->verdicts[i] = found;
        if (!__atomic_sub_fetch(&it->left, 1, __ATOMIC_RELAXED)) finish_work(engine);
    }
}

/* Searches every move, and gives the prover a share while one seems to win. False if the budget
 * ran out before the last move. */
static bool search_moves(fg_engine *engine, iteration *it) {
    budget *b = &engine->budget;
    if (wants_help(engine)) {
        fg_work_together(engine, search_in_team, it);
        return !it->left;
    }
    for (int i = 0; i < it->root.total; i++) {
        if (!it->is_searched[i]) search_move(engine, it->root.board, it->depth, &it->verdicts[i]);
        if (b->spent) return false;
    }
    if (it->seeks_proof)
        fg_advance_proof(engine, &it->root, &it->quickest, b->max_depth,
                         (b->nodes - b->reported_nodes) / 2);
    return true;
}

/* The search's forced end may not be the nearest one, so the prover measures it. */
static void settle(fg_engine *engine, const board *b, fg_verdict *v, uint64_t nodes) {
    root r = {.board = *b, .moves = {(move)v->move}, .total = 1};
    proof p = {.attacking = v->score > 0, .plies = v->ruled_out};
    fg_advance_proof(engine, &r, &p, magnitude(win_in(v->score)), nodes);
    if (p.complete)
        adopt_proof(engine, &r, &p, v);
    else
        v->ruled_out = p.plies;
}

/* Names what each move achieves, and sorts them. */
static void publish(fg_analysis *a, fg_verdict *verdicts) {
    const fg_rules *rules = &a->position.rules;
    board b = board_of(&a->position);
    int worst = INFINITE;
    for (int i = 0; i < a->count; i++)
        worst = min(worst, verdicts[i].score);

    for (int i = 0; i < a->count; i++) {
        fg_verdict *v = &verdicts[i];
        board next = after(rules, &b, (move)v->move);
        bool ends_game = ending_of(rules, &next) != GOING_ON;
        v->is_settled |= ends_game;
        v->win_in = win_in(v->score);
        v->exact = is_proved(v->score) || ends_game;
        v->value = value_of(v->score);
        v->reason = fg_hint(rules, &b, (move)v->move, v->score, worst);

        int at = i;
        for (; at > 0 && a->moves[at - 1].score < v->score; at--)
            a->moves[at] = a->moves[at - 1];
        a->moves[at] = *v;
    }
}

/* Only a whole iteration counts, so that the scores compare like with like. */
int32_t fg_deepen_analysis(fg_engine *engine, fg_analysis *analysis) {
    budget *spending = &engine->budget;
    iteration it = {
        .root = {.board = board_of(&analysis->position), .total = analysis->count},
        .depth = analysis->depth + 1,
        .quickest = {.attacking = true, .plies = analysis->ruled_out},
        .seeks_proof = !analysis->is_settled && analysis->moves[0].score >= FG_SCORE_DECISIVE,
    };
    int unsettled = 0;
    for (int i = 0; i < analysis->count; i++) {
        const fg_verdict *v = &analysis->moves[i];
        it.verdicts[v->place] = *v;
        it.root.moves[v->place] = (move)v->move;
        it.is_searched[v->place] = v->exact;
        it.left += !v->exact;
        unsettled += !v->is_settled;
    }
    if (!unsettled || it.depth > spending->max_depth) return false;
    if ((it.depth > 1 && poll_budget(spending)) || !search_moves(engine, &it)) return false;

    analysis->ruled_out = it.quickest.plies;
    analysis->is_settled |= it.quickest.complete;
    uint64_t share = MIN_PROOF_NODES + spending->nodes / 2 / (uint64_t)unsettled;
    for (int i = 0; i < it.root.total; i++) {
        fg_verdict *v = &it.verdicts[i];
        if (it.quickest.complete && v->move == it.quickest.best)
            adopt_proof(engine, &it.root, &it.quickest, v);
        else if (is_proved(v->score) && !v->is_settled)
            settle(engine, &it.root.board, v, share);
    }
    publish(analysis, it.verdicts);

    double now = spending->clock();
    analysis->depth++;
    analysis->nodes += spending->nodes - spending->reported_nodes;
    analysis->time_ms += now - spending->reported_at;
    spending->reported_nodes = spending->nodes;
    spending->reported_at = now;
    return true;
}

fg_error fg_begin_analysis(fg_engine *engine, const fg_position *position,
                           const fg_request *request, fg_analysis *analysis) {
    root r;
    fg_error error = fg_begin_search(engine, position, request, &fg_analyst, &r);
    if (error) return error;
    engine->analysed = *position;
    if (request->resume && analysis->depth && fg_same_position(position, &analysis->position))
        return SUCCESS;

    *analysis = (fg_analysis){.position = *position, .count = r.total};
    for (int i = 0; i < r.total; i++)
        analysis->moves[i] = (fg_verdict){.move = r.moves[i], .place = i};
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
