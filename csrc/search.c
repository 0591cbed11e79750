/* Chooses a move: iterative deepening, with the prover at work between the iterations. */
#include "errors.h"
#include "position.h"
#include "proof.h"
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
        m = known_best(&engine->table, &b);
    }
}

static void search_plainly(fg_engine *engine, choice *c, fg_result *result) {
    for (int depth = 1; depth <= engine->budget.max_depth; depth++) {
        deepen(engine, c, depth);
        bool settled = is_proved(c->score) && magnitude(win_in(c->score)) <= depth;
        if (poll_budget(&engine->budget) || settled) break;
    }
    report_choice(engine, c, result);
}

/* A selective search finds forced wins, but not always the shortest, and might find a longer one
 * next turn. So only the prover's exact distance is reported, and it falls with every move. */
static void search_and_prove(fg_engine *engine, choice *c, fg_result *result) {
    budget *b = &engine->budget;
    proof p = {.attacking = true};
    for (int depth = 1; depth <= b->max_depth && !p.complete && !is_proved(c->score); depth++) {
        uint64_t before = b->nodes;
        deepen(engine, c, depth);
        if (poll_budget(b)) break;
        if (c->score >= FG_SCORE_DECISIVE)
            fg_advance_proof(engine, &c->root, &p, b->max_depth, (b->nodes - before) / 2);
    }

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
    weakness w = fg_weakness(usual, &b, request->seed);
    level this_turn = *usual;
    if (w.hasty) this_turn.depth = 1;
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
