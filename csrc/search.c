/* Chooses a move: iterative deepening, with the prover run between the iterations. */
#include "book_moves.h"
#include "distance.h"
#include "errors.h"
#include "position.h"
#include "proof.h"
#include "threads.h"
#include "weakness.h"

/* The root's moves, the best so far first, and what the level adds to each. */
typedef struct {
    root root;
    int bonuses[FG_MAX_MOVES];
    int score, depth;
    int veto_depth; /* in a distance search, the depth of the ordinary one; else 0 */
} root_search;

/* The geese may hurry only by moves that the ordinary search also trusts to win. */
static int score_move(fg_engine *engine, const root_search *s, move m, int depth, int alpha,
                      int beta) {
    const kernel *k = engine->kernel;
    const board *b = &s->root.board;
    if (!s->veto_depth) return k->score_move(engine, b, m, depth, alpha, beta);
    int score = k->score_distance(engine, b, m, depth, alpha, beta);
    bool is_vetoed = b->mover == FG_GEESE && score > alpha &&
                     k->score_move(engine, b, m, s->veto_depth, SURE_WIN - 1, SURE_WIN) < SURE_WIN;
    return is_vetoed ? -NO_TRAP : score;
}

static void move_to_front(root_search *s, int index) {
    move m = s->root.moves[index];
    int bonus = s->bonuses[index];
    for (; index > 0; index--) {
        s->root.moves[index] = s->root.moves[index - 1];
        s->bonuses[index] = s->bonuses[index - 1];
    }
    s->root.moves[0] = m;
    s->bonuses[0] = bonus;
}

/* Finds the best sum of score and bonus; no bonus outweighs a proof. If the budget runs out on
 * the way, the moves that were searched still count. */
static void deepen(fg_engine *engine, root_search *s, int depth) {
    int best = 0, earlier_score = s->score, i = 0;
    for (; i < s->root.total; i++) {
        int to_beat = i ? s->score : -INFINITE;
        if (magnitude(to_beat) <= FG_SCORE_ESTIMATE) to_beat += s->bonuses[best] - s->bonuses[i];
        move m = s->root.moves[i];
        int score = to_beat + 1;
        if (i) score = score_move(engine, s, m, depth, to_beat, to_beat + 1);
        if (score > to_beat) score = score_move(engine, s, m, depth, to_beat, INFINITE);
        if (engine->budget.spent) break;
        if (score > to_beat) {
            best = i;
            s->score = score;
        }
    }
    if (!engine->budget.spent) {
        s->depth = depth;
    } else if (win_in(s->score) < 0) {
        /* Only some moves are proved to lose, so the first that is not takes their place. */
        best = is_proved(earlier_score) ? 0 : i;
        s->score = earlier_score;
    }
    move_to_front(s, best);
}

enum { MANY_QUIET_PLIES = 24 };

/* What one thread has found so far. */
typedef struct {
    root_search search;
    root_search quickest; /* the distance search */
    uint64_t distance_nodes;
    proof proof;
} thread_state;

/* Whether the question is no longer who wins, but how soon. After many quiet plies the ordinary
 * search decides again, since only it heeds the quiet limit. */
static bool seeks_distance(const fg_engine *engine, const root_search *s) {
    const board *b = &s->root.board;
    return engine->estimates_distance && b->quiet < MANY_QUIET_PLIES && !is_proved(s->score) &&
           for_mover(b, s->score) >= SURE_WIN;
}

/* The distance that the distance search has found; NO_TRAP if it has no say. */
static int searched_distance(const fg_engine *engine, const thread_state *at) {
    if (!at->quickest.depth || !seeks_distance(engine, &at->search)) return NO_TRAP;
    return min(magnitude(at->quickest.score), NO_TRAP);
}

static void report_trap(fg_engine *engine, const thread_state *at, fg_result *result) {
    const board *b = &at->search.root.board;
    if (result->win_in) {
        result->trap_in = proved_trap_in(b, result->score);
        result->trap_exact = (!engine->may_be_selective || result->trap_in <= 2) &&
                             is_trap_within_limit(&engine->rules, b, result->trap_in);
    } else if (engine->estimates_distance && for_mover(b, result->score) >= FG_SCORE_DECISIVE) {
        int distance = searched_distance(engine, at);
        if (distance == NO_TRAP) distance = fg_estimate_distance(engine, b, (move)result->move);
        distance = max(distance, (at->proof.plies + 1) * PLY);
        result->trap_in = fg_plies_of_distance(&engine->rules, b, distance);
    }
}

/* The line has the table's best moves, from the chosen one on. */
static void report_best(fg_engine *engine, const thread_state *at, fg_result *result) {
    const root_search *s = &at->search;
    bool is_by_distance = searched_distance(engine, at) < NO_TRAP;
    board b = s->root.board;
    move m = (is_by_distance ? &at->quickest : s)->root.moves[0];
    *result =
        (fg_result){.move = m, .score = s->score, .win_in = win_in(s->score), .depth = s->depth};
    report_trap(engine, at, result);
    while (m && result->pv_length < s->depth) {
        result->pv[result->pv_length++] = m;
        b = after(&engine->rules, &b, m);
        m = is_by_distance ? distance_move(engine->table, &b) : table_move(engine->table, &b);
    }
}

/* If the listener asks to stop, the deadline moves to now. */
static void report_depth(fg_engine *engine, const thread_state *at) {
    budget *b = &engine->budget;
    if (!b->on_depth) return;
    fg_result so_far;
    report_best(engine, at, &so_far);
    fg_correct_result(engine, &at->search.root.board, &so_far);
    so_far.nodes = b->nodes;
    if (b->on_depth(b->listener, &so_far)) b->deadline = b->clock();
}

static void search_without_prover(fg_engine *engine, const root_search *start, fg_result *result) {
    thread_state at = {.search = *start};
    root_search *s = &at.search;
    for (int depth = 1; depth <= engine->budget.max_depth; depth++) {
        deepen(engine, s, depth);
        if (s->depth == depth) report_depth(engine, &at);
        bool settled = is_proved(s->score) && magnitude(win_in(s->score)) <= depth;
        if (poll_budget(&engine->budget) || settled) break;
    }
    report_best(engine, &at, result);
}

enum { PROVER_THREAD = 1, MIN_PROVER_NODES = 20000 };
enum { NODES_BEFORE_DISTANCE = 3000, FAR_PERCENT = 80, NEAR_PERCENT = 15, EASY_PLIES = 14 };

static bool should_continue(const fg_engine *engine, const thread_state *at) {
    return !engine->budget.spent && at->search.depth < engine->budget.max_depth &&
           !at->proof.complete && !is_proved(at->search.score);
}

/* Whether the trap seems beyond the prover's reach, which grows by a ply as the nodes double. */
static bool is_trap_far(const fg_engine *engine, const thread_state *at) {
    int distance = searched_distance(engine, at);
    return distance < NO_TRAP && distance > (highest(engine->budget.nodes) + 4) * PLY;
}

/* The prover finds such a trap quickly, and needs no help. */
static bool is_easy_to_prove(fg_engine *engine, const root *r) {
    return r->board.mover == FG_GEESE &&
           fg_estimate_distance(engine, &r->board, r->moves[0]) <= EASY_PLIES * PLY;
}

/* Deepens the distance search until it has had its share of all nodes. The first few go to finding
 * out who wins. */
static void seek_distance(fg_engine *engine, thread_state *at) {
    budget *b = &engine->budget;
    root_search *s = &at->quickest;
    if (!s->depth && is_easy_to_prove(engine, &at->search.root)) return;
    s->veto_depth = at->search.depth;
    while (b->nodes >= NODES_BEFORE_DISTANCE && !b->spent) {
        int depth =
            s->depth ? s->depth + 2 : 1 + geese_have_odd_plies(&engine->rules, &s->root.board);
        uint64_t before = b->nodes, percent = is_trap_far(engine, at) ? FAR_PERCENT : NEAR_PERCENT;
        if (depth > b->max_depth || 100 * at->distance_nodes > percent * before) return;
        deepen(engine, s, depth);
        at->distance_nodes += b->nodes - before;
    }
}

static bool is_worth_proving(const fg_engine *engine, const thread_state *at) {
    return at->search.score >= FG_SCORE_DECISIVE && !is_trap_far(engine, at);
}

/* One iteration. While the position seems won, a single thread gives the prover a third of its
 * nodes, or two thirds once the distance search has found the trap near. Of several threads, one
 * does little but prove. Odd threads search a ply deeper, which fills the table for the main thread
 * (Lazy SMP). */
static void iterate(fg_engine *engine, thread_state *at) {
    budget *b = &engine->budget;
    uint64_t before = b->nodes;
    int depth = at->search.depth + 1;
    bool is_prover = engine->thread_index == PROVER_THREAD && at->search.score >= FG_SCORE_DECISIVE;
    if (is_prover)
        fg_advance_proof(engine, &at->search.root, &at->proof, b->max_depth,
                         MIN_PROVER_NODES + 16 * before);
    else
        depth = min(depth + engine->thread_index % 2, b->max_depth);
    if (!at->proof.complete && !b->spent) {
        deepen(engine, &at->search, depth);
        if (seeks_distance(engine, &at->search)) seek_distance(engine, at);
        if (at->search.depth == depth) report_depth(engine, at);
    }
    uint64_t used = b->nodes - before;
    if (!poll_budget(b) && !b->finished && is_worth_proving(engine, at))
        fg_advance_proof(engine, &at->search.root, &at->proof, b->max_depth,
                         at->quickest.depth ? 2 * used : used / 2);
}

typedef struct {
    thread_state start, main, prover;
    fg_result proved;
} parallel_search;

static void search_on_thread(fg_engine *engine, void *task) {
    parallel_search *t = task;
    thread_state at = t->start;
    while (should_continue(engine, &at))
        iterate(engine, &at);
    if (!engine->thread_index) t->main = at;
    if (engine->thread_index != PROVER_THREAD) return;
    t->prover = at;
    if (!at.proof.complete) return;
    fg_report_proof(engine, &at.search.root, &at.proof, &t->proved);
    stop_all_threads(engine);
}

/* A selective search finds forced wins, but not always the shortest, and might find a longer one
 * next turn. So only the prover's exact distance is reported, and it falls with every move. */
static void search_and_prove(fg_engine *engine, const root_search *start, fg_result *result) {
    budget *b = &engine->budget;
    thread_state at = {*start, *start, .proof = {.attacking = true}};
    while (should_continue(engine, &at) && !should_start_helpers(engine))
        iterate(engine, &at);
    if (should_start_helpers(engine) && should_continue(engine, &at)) {
        parallel_search t = {at, at, at, {0}};
        fg_run_on_all_threads(engine, search_on_thread, &t);
        at = t.main;
        at.proof = t.prover.proof;
        if (at.proof.complete && t.proved.pv_length == at.proof.plies) {
            *result = t.proved;
            return;
        }
    }
    root_search *s = &at.search;
    proof p = at.proof;

    /* A search that ended at its depth limit may still have nodes left for the prover. */
    if (is_worth_proving(engine, &at))
        fg_advance_proof(engine, &s->root, &p, b->max_depth, 4 * b->nodes);

    int distance = magnitude(win_in(s->score));
    if (distance && !p.complete) {
        if (s->score < 0) p = (proof){.attacking = false};
        fg_advance_proof(engine, &s->root, &p, distance, UINT64_MAX);
        int known = FG_SCORE_KNOWN + FG_SCORE_ESTIMATE - distance;
        if (distance > 1) s->score = s->score > 0 ? known : -known;
    }
    report_best(engine, &at, result);
    if (p.complete) fg_report_proof(engine, &s->root, &p, result);
}

fg_error fg_search(fg_engine *engine, const fg_position *position, const fg_request *request,
                   fg_result *result) {
    const level *l = fg_level(request->level);
    fg_error error = l ? fg_check_position(position) : ERROR_UNKNOWN_LEVEL;
    if (error) return error;
    board b = board_of(position);
    weakness w = fg_weakness(l, &position->rules, &b, request->seed);
    level this_turn = *l;
    if (w.hasty) this_turn.depth = 1;
    /* The network would make up for the lost depth. */
    if (w.hasty && !request->exhaustive) this_turn.network = 0;
    root_search s = {0};
    error = fg_begin_search(engine, position, request, &this_turn, &s.root);
    if (error) return error;

    /* A book move is played at once, unless the caller set a budget of its own. */
    bool is_settled = fg_keep_book_moves(engine, &s.root, w.random);
    if (is_settled && !has_own_budget(request)) engine->budget.max_depth = 1;

    if (!request->exhaustive) {
        engine->overlooks_jumps = w.overlooks && engine->budget.max_depth == 1;
        for (int i = 0; i < s.root.total; i++)
            s.bonuses[i] = fg_bonus(&w, &position->rules, &b, s.root.moves[i]);
    }
    if (l->proves && !request->exhaustive)
        search_and_prove(engine, &s, result);
    else
        search_without_prover(engine, &s, result);
    fg_correct_result(engine, &b, result);
    result->nodes = engine->budget.nodes;
    return SUCCESS;
}
