/* Chooses a move: iterative deepening, with the prover at work between the iterations. */
#include "errors.h"
#include "position.h"
#include "proof.h"
#include "team.h"
#include "weakness.h"

/* The root's moves, the best so far first, and what the level adds to each. */
typedef struct {
    root root;
    int bonuses[FG_MAX_MOVES];
    int score, depth;
} choice;

static void promote(choice *c, int index) {
    move m = c->root.moves[index];
    int bonus = c->bonuses[index];
    for (; index > 0; index--) {
        c->root.moves[index] = c->root.moves[index - 1];
        c->bonuses[index] = c->bonuses[index - 1];
    }
    c->root.moves[0] = m;
    c->bonuses[0] = bonus;
}

/* Finds the best score and bonus together; no bonus outweighs a proof. If the budget runs out on
 * the way, the moves that were searched still count. */
static void deepen(fg_engine *engine, choice *c, int depth) {
    const board *b = &c->root.board;
    int best = 0, earlier_score = c->score, i = 0;
    for (; i < c->root.total; i++) {
        int to_beat = i ? c->score : -INFINITE;
        if (magnitude(to_beat) <= FG_SCORE_ESTIMATE) to_beat += c->bonuses[best] - c->bonuses[i];
        move m = c->root.moves[i];
        int score = to_beat + 1;
        if (i) score = engine->kernel->score_move(engine, b, m, depth, to_beat, to_beat + 1);
        if (score > to_beat)
            score = engine->kernel->score_move(engine, b, m, depth, to_beat, INFINITE);
        if (engine->budget.spent) break;
        if (score > to_beat) {
            best = i;
            c->score = score;
        }
    }
    if (!engine->budget.spent) {
        c->depth = depth;
    } else if (win_in(c->score) < 0) {
        /* Only some moves are proved to lose, so the first that is not takes their place. */
        best = is_proved(earlier_score) ? 0 : i;
        c->score = earlier_score;
    }
    promote(c, best);
}

/* The table's best moves, from the chosen one on. */
static void report_choice(fg_engine *engine, const choice *c, fg_result *result) {
    board b = c->root.board;
    move m = c->root.moves[0];
    *result =
        (fg_result){.move = m, .score = c->score, .win_in = win_in(c->score), .depth = c->depth};
    while (m && result->pv_length < c->depth) {
        result->pv[result->pv_length++] = m;
        b = after(&engine->rules, &b, m);
        m = known_best(engine->table, &b);
    }
}

/* A listener ends the search by bringing its deadline forward. */
static void announce_depth(fg_engine *engine, const choice *c) {
    budget *b = &engine->budget;
    if (!b->on_depth || b->spent) return;
    fg_result so_far;
    report_choice(engine, c, &so_far);
    so_far.nodes = b->nodes;
    if (b->on_depth(b->listener, &so_far)) b->deadline = b->clock();
}

static void search_plainly(fg_engine *engine, choice *c, fg_result *result) {
    for (int depth = 1; depth <= engine->budget.max_depth; depth++) {
        deepen(engine, c, depth);
        announce_depth(engine, c);
        bool settled = is_proved(c->score) && magnitude(win_in(c->score)) <= depth;
        if (poll_budget(&engine->budget) || settled) break;
    }
    report_choice(engine, c, result);
}

enum { PROVER = 1, PROVERS_STINT = 20000 }; /* a member of a team, and its least nodes a step */

/* How far one thread has come. */
typedef struct {
    choice choice;
    proof proof;
} progress;

static bool goes_on(const fg_engine *engine, const progress *at) {
    return !engine->budget.spent && at->choice.depth < engine->budget.max_depth &&
           !at->proof.complete && !is_proved(at->choice.score);
}

/* Alone, a search that thinks it is winning gives the prover a third of its nodes. In a team, that
 * is nearly all that the first helper does. The helpers fill the table ahead of the lead. */
static void take_step(fg_engine *engine, progress *at) {
    budget *b = &engine->budget;
    uint64_t before = b->nodes;
    int depth = at->choice.depth + 1;
    bool is_prover = engine->member == PROVER && at->choice.score >= FG_SCORE_DECISIVE;
    if (is_prover)
        fg_advance_proof(engine, &at->choice.root, &at->proof, b->max_depth,
                         PROVERS_STINT + 16 * before);
    else
        depth = min(depth + engine->member % 2, b->max_depth);
    if (!at->proof.complete && !b->spent) {
        deepen(engine, &at->choice, depth);
        announce_depth(engine, &at->choice);
    }
    if (!poll_budget(b) && !b->finished && at->choice.score >= FG_SCORE_DECISIVE)
        fg_advance_proof(engine, &at->choice.root, &at->proof, b->max_depth,
                         (b->nodes - before) / 2);
}

typedef struct {
    progress start, lead, prover;
    fg_result proved;
} teamwork;

static void search_in_team(fg_engine *engine, void *task) {
    teamwork *t = task;
    progress at = t->start;
    while (goes_on(engine, &at))
        take_step(engine, &at);
    if (!engine->member) t->lead = at;
    if (engine->member != PROVER) return;
    t->prover = at;
    if (!at.proof.complete) return;
    fg_report_proof(engine, &at.choice.root, &at.proof, &t->proved);
    finish_work(engine);
}

/* A selective search finds forced wins, but not always the shortest, and might find a longer one
 * next turn. So only the prover's exact distance is reported, and it falls with every move. */
static void search_and_prove(fg_engine *engine, const choice *start, fg_result *result) {
    budget *b = &engine->budget;
    progress at = {*start, {.attacking = true}};
    while (goes_on(engine, &at) && !wants_help(engine))
        take_step(engine, &at);
    if (wants_help(engine) && goes_on(engine, &at)) {
        teamwork t = {at, at, at, {0}};
        fg_work_together(engine, search_in_team, &t);
        at = (progress){t.lead.choice, t.prover.proof};
        if (at.proof.complete && t.proved.pv_length == at.proof.plies) {
            *result = t.proved;
            return;
        }
    }
    choice *c = &at.choice;
    proof p = at.proof;

    /* A search that was only given a depth still has time for a closer look. */
    if (c->score >= FG_SCORE_DECISIVE)
        fg_advance_proof(engine, &c->root, &p, b->max_depth, 4 * b->nodes);

    int distance = magnitude(win_in(c->score));
    if (distance && !p.complete) {
        if (c->score < 0) p = (proof){.attacking = false};
        fg_advance_proof(engine, &c->root, &p, distance, UINT64_MAX);
        int known = FG_SCORE_KNOWN + FG_SCORE_ESTIMATE - distance;
        if (distance > 1) c->score = c->score > 0 ? known : -known;
    }
    report_choice(engine, c, result);
    if (p.complete) fg_report_proof(engine, &c->root, &p, result);
}

fg_error fg_search(fg_engine *engine, const fg_position *position, const fg_request *request,
                   fg_result *result) {
    const level *usual = fg_level(request->level);
    fg_error error = usual ? fg_check_position(position) : ERROR_UNKNOWN_LEVEL;
    if (error) return error;
    board b = board_of(position);
    weakness w = fg_weakness(usual, &position->rules, &b, request->seed);
    level this_turn = *usual;
    if (w.hasty) this_turn.depth = 1;
    if (w.hasty && !request->exhaustive) this_turn.network = 0; /* which would see far for it */
    choice c = {0};
    error = fg_begin_search(engine, position, request, &this_turn, &c.root);
    if (error) return error;

    if (!request->exhaustive) {
        engine->overlooks_jumps = w.overlooks && engine->budget.max_depth == 1;
        for (int i = 0; i < c.root.total; i++)
            c.bonuses[i] = fg_bonus(&w, &position->rules, &b, c.root.moves[i]);
    }
    if (usual->proves && !request->exhaustive)
        search_and_prove(engine, &c, result);
    else
        search_plainly(engine, &c, result);
    result->nodes = engine->budget.nodes;
    return SUCCESS;
}
