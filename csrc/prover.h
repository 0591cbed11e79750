/* Part of kernel.h: decides whether one side can force a win within so many plies. It evaluates
 * nothing and skips nothing that could matter, so its answers are exact either way. */

enum { NEVER = UINT8_MAX, FAR_FROM_LIMIT = UINT8_MAX };

INLINE bool geese_trap_at_once(const fg_rules *rules, const board *b) {
    bitboard bars = cage(rules, b->fox), gap = bars & ~b->geese;
    if (gap & (gap - 1)) return false;
    bitboard targets = 0;
    UNROLLED
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        /* In a cage that is already shut, any other goose may move. */
        bitboard wanted = gap ? gap : empty_points(b);
        targets |= goose_steps(rules, b->geese & ~bars, wanted, direction);
    }
    return targets;
}

/* Each goose move fills at most one gap in the cage of the point where the fox ends up. */
INLINE bool two_moves_cannot_trap(const fg_rules *rules, const board *b) {
    if (rules->chains) return false;
    bitboard ends = cage(rules, b->fox);
    while (ends)
        if (count(cage(rules, take_lowest(&ends)) & ~b->geese) <= 2) return false;
    return true;
}

static bool wins_within(fg_engine *engine, const board *b, int attacker, int plies) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    const bool attacking = (b->mover == FG_GEESE) == (attacker == FG_GEESE);
    if (!visit_node(&engine->budget)) return false;
    ending end = ending_of(rules, b);
    if (end != GOING_ON)
        return end != QUIET_LIMIT && (end == FOX_TRAPPED) == (attacker == FG_GEESE);

    /* 1. Only the attacker's own move can win, and a trap needs geese close by. */
    if (plies < (attacking ? 1 : 2)) return false;
    if (attacker == FG_GEESE && attacking) {
        if (plies <= 2) return geese_trap_at_once(rules, b);
        if (plies <= 4 && two_moves_cannot_trap(rules, b)) return false;
    }

    /* 2. While the quiet limit is out of reach, all counts share one entry. */
    int quiet = b->quiet + plies <= rules->quiet_limit ? FAR_FROM_LIMIT : b->quiet;
    int kind = attacker == FG_GEESE ? GEESE_ATTACK_ENTRY : FOX_ATTACK_ENTRY;
    table_key key = key_of(&engine->table, b, quiet, kind);
    table_entry *slot = slot_for(&engine->table, key);
    table_entry known = {key.flock, key.rest, NO_MOVE, .won_within = NEVER, .open_for = 0};
    if (plies > 3 && holds(slot, key)) {
        known = *slot;
        if (known.won_within <= plies) return true;
        if (known.open_for >= plies) return false;
    }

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
        credit(&engine->history, b, m, plies * plies);
    }
    *(wins ? &known.won_within : &known.open_for) = (uint8_t)plies;
    ASSERT(known.open_for < known.won_within);
    if (plies > 3 && !is_principal(slot, key)) *slot = known;
    return wins;
}
