/* Scores every move, and names what each achieves. */
#include "errors.h"
#include "proof.h"

static bool fox_can_pass(const fg_rules *rules, const board *b) {
    return way_behind_is_open(rules, b->geese, fox_room(rules, b));
}

static const char *hint(const fg_rules *rules, const board *b, move m, int score,
                        bool others_lose) {
    if (is_proved(score))
        return score < 0 ? NULL : b->mover == FG_GEESE ? "traps-fox" : "wins-game";
    board next = after(rules, b, m);
    if (b->mover == FG_GEESE) {
        if (fox_jumps(rules, b) && !fox_jumps(rules, &next)) return "saves-goose";
        return fox_can_pass(rules, b) && !fox_can_pass(rules, &next) ? "holds-fox" : NULL;
    }
    if (is_jump(m)) return "captures-goose";
    if (is_behind(rules, next.geese, next.fox) && !is_behind(rules, b->geese, b->fox))
        return "gets-behind";
    if (others_lose) return "escapes-trap";
    return fox_jumps(rules, &next) ? "threatens-goose" : NULL;
}

static const char *value_of(int score) {
    return score >= FG_SCORE_DECISIVE ? "win" : score <= -FG_SCORE_DECISIVE ? "loss" : "draw";
}

/* Only a whole iteration counts, so that the scores compare like with like. */
static void deepen_all(fg_engine *engine, const root *r, int depth, int scores[FG_MAX_MOVES]) {
    int deeper[FG_MAX_MOVES];
    for (int i = 0; i < r->total; i++) {
        deeper[i] = scores[i];
        if (!is_proved(scores[i]))
            deeper[i] = engine->kernel->score_move(engine, &r->board, r->moves[i], depth, -INFINITE,
                                                   INFINITE);
        if (engine->budget.spent) return;
    }
    for (int i = 0; i < r->total; i++)
        scores[i] = deeper[i];
}

/* Between the iterations, the prover looks for the quickest win of all. */
static void score_all(fg_engine *engine, const root *r, int scores[FG_MAX_MOVES]) {
    budget *b = &engine->budget;
    proof p = {.attacking = true};
    for (int depth = 1; depth <= b->max_depth; depth++) {
        uint64_t before = b->nodes;
        deepen_all(engine, r, depth, scores);
        if (poll_budget(b)) break;

        bool winning = false;
        for (int i = 0; i < r->total; i++)
            winning |= scores[i] >= FG_SCORE_DECISIVE;
        if (winning) fg_advance_proof(engine, r, &p, b->max_depth, (b->nodes - before) / 2);
        for (int i = 0; i < r->total && p.complete; i++)
            if (r->moves[i] == p.best) scores[i] = win_at(p.plies);
    }
}

fg_error fg_analyse(fg_engine *engine, const fg_position *position, const fg_request *request,
                    fg_analysis *analysis) {
    root r;
    fg_error error = fg_begin_search(engine, position, request, &fg_analyst, &r);
    if (error) return error;

    int scores[FG_MAX_MOVES] = {0};
    score_all(engine, &r, scores);
    bool some_lose = false;
    for (int i = 0; i < r.total; i++)
        some_lose |= win_in(scores[i]) < 0;

    const fg_rules *rules = &position->rules;
    analysis->count = r.total;
    for (int i = 0; i < r.total; i++) {
        int score = scores[i], at = i;
        board next = after(rules, &r.board, r.moves[i]);
        for (; at > 0 && analysis->moves[at - 1].score < score; at--)
            analysis->moves[at] = analysis->moves[at - 1];
        analysis->moves[at] = (fg_verdict){
            .move = r.moves[i],
            .score = score,
            .win_in = win_in(score),
            .exact = is_proved(score) || ending_of(rules, &next) != GOING_ON,
            .value = value_of(score),
            .reason = hint(rules, &r.board, r.moves[i], score, some_lose),
        };
    }
    return SUCCESS;
}
