#include "proof.h"
#include "errors.h"

static int attacker_of(const board *b, bool attacking) {
    return (b->mover == FG_GEESE) == attacking ? FG_GEESE : FG_FOX;
}

/* The attacker's move that wins within `plies`, or the defender's that lasts longer; or NO_MOVE. */
static move deciding_move(fg_engine *engine, const root *r, int attacker, int plies) {
    bool attacking = attacker_of(&r->board, true) == attacker;
    for (int i = 0; i < r->total; i++) {
        board next = after(&engine->rules, &r->board, r->moves[i]);
        grow_table(engine);
        bool wins = engine->kernel->wins_within(engine, &next, attacker, plies - 1);
        if (engine->budget.spent) break;
        if (wins == attacking) return r->moves[i];
    }
    return NO_MOVE;
}

void fg_advance_proof(fg_engine *engine, const root *r, proof *p, int max_plies, uint64_t nodes) {
    budget *b = &engine->budget;
    uint64_t max_nodes = b->max_nodes;
    if (b->nodes < max_nodes && nodes < max_nodes - b->nodes) b->max_nodes = b->nodes + nodes;

    int attacker = attacker_of(&r->board, p->attacking);
    bool sides_alternate = !engine->rules.chains && !must_place(&engine->rules, &r->board);
    while (!p->complete && p->plies < max_plies && !(p->plies && poll_budget(b))) {
        int plies = p->plies + 1;
        /* Where the sides alternate, only every other ply is the attacker's and so can win. */
        if (!sides_alternate || plies % 2 == p->attacking) {
            move found = deciding_move(engine, r, attacker, plies);
            if (b->spent) break;
            if (found) p->best = found;
            p->complete = (found != NO_MOVE) == p->attacking;
        }
        p->plies = plies;
    }

    /* Only this share of the budget may be spent; the rest goes back to the caller. */
    b->max_nodes = max_nodes;
    b->spent = false;
    poll_budget(b);
}

void fg_report_proof(fg_engine *engine, const root *r, const proof *p, fg_result *result) {
    ASSERT(p->complete && (p->best || !p->attacking));
    result->move = p->best ? p->best : r->moves[0];
    result->score = p->attacking ? win_at(p->plies) : -win_at(p->plies);
    result->win_in = win_in(result->score);
    result->trap_in = proved_trap_in(&r->board, result->score);
    result->trap_exact = is_trap_within_limit(&engine->rules, &r->board, result->trap_in);
    result->depth = max(result->depth, p->plies);
    result->pv_length = 0;

    int attacker = attacker_of(&r->board, p->attacking);
    root at = {.board = r->board};
    move m = (move)result->move;
    for (int left = p->plies - 1; m && result->pv_length < FG_MAX_PV; left--) {
        result->pv[result->pv_length++] = m;
        if (!left) break;
        at.board = after(&engine->rules, &at.board, m);
        at.total = generate(&engine->rules, &at.board, at.moves);
        bool attacking = attacker_of(&at.board, true) == attacker;
        m = deciding_move(engine, &at, attacker, attacking ? left : left - 1);
    }
}

fg_error fg_prove(fg_engine *engine, const fg_position *position, const fg_request *request,
                  fg_result *result) {
    root r;
    fg_error error = fg_begin_search(engine, position, request, &fg_analysis_level, &r);
    if (error) return error;

    proof p = {.attacking = true};
    *result = (fg_result){0};
    fg_advance_proof(engine, &r, &p, engine->budget.max_depth, UINT64_MAX);
    if (p.complete) fg_report_proof(engine, &r, &p, result);
    result->nodes = engine->budget.nodes;
    return SUCCESS;
}
