/* Part of kernel.h: decides whether one side can force a win within so many plies. It evaluates
 * nothing and skips nothing that could matter, so its answers are exact either way. */
#include "trapping.h"

enum { NEVER = UINT8_MAX };

static bool wins_within(fg_engine *engine, const board *b, int attacker, int plies) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    const bool attacking = (b->mover == FG_GEESE) == (attacker == FG_GEESE);
    if (!visit_node(&engine->budget)) return false;
    ending end = ending_of(rules, b);
    if (end != GOING_ON)
        return end != QUIET_LIMIT && (end == FOX_TRAPPED) == (attacker == FG_GEESE);

    /* 1. Only the attacker's own move can win. Most traps go to the faster prover in trapping.h. */
    if (plies < (attacking ? 1 : 2)) return false;
    bool far_from_limit = b->quiet + plies <= rules->quiet_limit;
    if (attacker == FG_GEESE) {
        bool is_last_move = attacking && plies <= 2;
        if (is_last_move || (far_from_limit && !rules->chains))
            return traps_within(engine, b, plies);
    }

    /* 2. While the quiet limit is out of reach, all counts share one entry. */
    int quiet = far_from_limit ? FAR_FROM_LIMIT : b->quiet;
    int kind = attacker == FG_GEESE ? GEESE_ATTACK_ENTRY : FOX_ATTACK_ENTRY;
    table_key key = key_of(engine->table, b, quiet, kind);
    table_slot *slot = slot_for(engine->table, key);
    table_entry known = plies > 3 ? read_slot(slot) : (table_entry){0};
    if (!matches(&known, key)) known = (table_entry){key.flock, key.rest, .won_within = NEVER};
    if (known.won_within <= plies) return true;
    if (known.not_won_within >= plies) return false;

    /* 3. The attacker needs one move that wins, the defender one that does not lose. */
    move_picker picker;
    start_picking(&picker, known.best);
    move m;
    for (;;) {
        m = pick_move(&picker, rules, &engine->history, b);
        if (!m) break;
        board next = after(rules, b, m);
        if (wins_within(engine, &next, attacker, plies - 1) == attacking) break;
    }
    if (engine->budget.spent) return false;

    bool wins = (m != NO_MOVE) == attacking;
    if (m) {
        known.best = m;
        update_history(&engine->history, b, m, plies * plies);
    }
    *(wins ? &known.won_within : &known.not_won_within) = (uint8_t)plies;
    ASSERT(known.not_won_within < known.won_within);
    if (plies > 3) store(slot, known);
    return wins;
}
