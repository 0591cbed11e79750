/* Part of kernel.h: decides whether the geese can trap the fox within so many of their moves, where
 * there are no chains and the quiet limit is out of reach.
 *
 * Most goose moves have nothing to do with how the fox gets away. So each function here returns 0
 * if the geese win, and otherwise a *zone*: the points that the escape depends on. The fox also
 * escapes from any other flock of that size which is the same within the zone. That saves work
 * twice:
 *
 *   - The geese first pass. Only a move into or out of that escape's zone can do better.
 *   - Escapes are kept, and one answers for every position that fits it.
 *
 * No move that could matter is skipped, so the answers are exact. */

enum { MOVES_WORTH_A_SLOT = 3, FAR_FROM_LIMIT = UINT8_MAX };

static bitboard despite_geese(fg_engine *engine, bitboard geese, int fox, int moves);

/* The points from which a goose could step into the set, and those to which it could step from it.
 */
INLINE bitboard goose_origins(const fg_rules *rules, bitboard set) {
    bitboard origins = 0;
    UNROLLED
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (has_line(rules, direction) && (offset_of(direction) <= 1 || rules->retreat))
            origins |= step(set, direction);
    return origins;
}

INLINE bitboard goose_targets(const fg_rules *rules, bitboard set) {
    bitboard targets = 0;
    UNROLLED
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        targets |= goose_steps(rules, set, BOARD, direction);
    return targets;
}

/* The geese have one move. Gaps high on the board are the likeliest to stay open. */
INLINE bitboard despite_one_move(const fg_engine *engine, bitboard geese, int fox) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    bitboard bars = engine->escapes.cages[fox], gaps = bars & ~geese;
    if (gaps & (gaps - 1)) {
        bitboard top = bit(highest(gaps));
        return top | bit(highest(gaps ^ top));
    }
    /* In a cage that is already shut, any other goose may move. */
    if (!gaps) return goose_targets(rules, geese & ~bars) & ~geese & ~bit(fox) ? 0 : BOARD;
    bitboard outside = goose_origins(rules, gaps) & ~bars;
    return outside & geese ? 0 : outside | gaps;
}

INLINE bitboard by_moving_to(fg_engine *engine, const board *b, int target, bool jumps, int moves) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    bitboard prey = jumps ? bit((b->fox + target) >> 1) : 0, path = prey | bit(target);
    if (jumps && count(b->geese) <= rules->min_geese) return path;
    if (!jumps && rules->forced_capture) path = engine->escapes.cages[b->fox];
    bitboard zone = moves == 1 ? despite_one_move(engine, b->geese ^ prey, target)
                               : despite_geese(engine, b->geese ^ prey, target, moves);
    return zone ? zone | path : 0;
}

/* The fox is to move, and then the geese have `moves`. */
static bitboard by_fox_move(fg_engine *engine, bitboard geese, int fox, int moves) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    const board b = {geese, fox, FG_FOX, 0};
    if (!visit_node(&engine->budget)) return BOARD;
    bitboard jumps = fox_jumps(rules, &b), zone = 0;
    bitboard steps = rules->forced_capture && jumps ? 0 : engine->escapes.steps[fox] & ~geese;

    if (moves == 1) {
        for (; steps && !zone; steps ^= bit(highest(steps)))
            zone = by_moving_to(engine, &b, highest(steps), false, 1);
        while (jumps && !zone)
            zone = by_moving_to(engine, &b, take_lowest(&jumps), true, 1);
        return zone;
    }

    move listed[DIRECTION_COUNT];
    move_picker picker;
    pick_among(&picker, &engine->history, &b, listed, list_fox_moves(&b, steps | jumps, listed));
    for (move m = pick_best(&picker); m && !zone; m = pick_best(&picker)) {
        zone = by_moving_to(engine, &b, target_of(m), is_jump(m), moves);
        credit(&engine->history, &b, m, (zone ? 2 : -2) * moves * moves);
    }
    return zone;
}

static bitboard try_goose_moves(fg_engine *engine, const board *b, int moves) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    bitboard geese = b->geese, empty = empty_points(b);
    bitboard passing = by_fox_move(engine, geese, b->fox, moves - 1);
    if (!passing) passing = BOARD;
    bitboard to_fill = passing & empty, to_leave = passing & geese;

    move listed[FG_MAX_MOVES], *end = listed;
    UNROLLED
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        bitboard targets = goose_steps(rules, geese, to_fill, direction) |
                           goose_steps(rules, to_leave, empty, direction);
        end = list_goose_moves(targets, direction, end);
    }

    /* Another flock must have no other such moves, and each must leave the fox the same escape. */
    bitboard zone = passing | (goose_origins(rules, to_fill) & empty) |
                    (goose_targets(rules, to_leave) & geese);
    move_picker picker;
    pick_among(&picker, &engine->history, b, listed, end);
    for (move m = pick_best(&picker); m; m = pick_best(&picker)) {
        bitboard moved = bit(origin_of(m)) | bit(target_of(m));
        bitboard reply = by_fox_move(engine, geese ^ moved, b->fox, moves - 1);
        if (!reply) {
            credit(&engine->history, b, m, 2 * moves * moves);
            return 0;
        }
        zone |= reply & ~moved;
    }
    return zone;
}

/* The geese are to move, and have `moves`, two or more. Wins are kept in the table. */
static bitboard despite_geese(fg_engine *engine, bitboard geese, int fox, int moves) {
    if (!visit_node(&engine->budget)) return BOARD;
    bitboard zone = find_escape(&engine->escapes, geese, fox, moves);
    if (zone) return zone;

    const board b = {geese, fox, FG_GEESE, 0};
    table_key key = key_of(engine->table, &b, FAR_FROM_LIMIT, GEESE_ATTACK_ENTRY);
    table_slot *slot = slot_for(engine->table, key);
    if (moves >= MOVES_WORTH_A_SLOT) {
        table_entry known = read_slot(slot);
        if (holds(&known, key) && known.won_within <= moves) return 0;
    }

    zone = try_goose_moves(engine, &b, moves);
    if (engine->budget.spent) return BOARD;
    if (zone)
        add_escape(&engine->escapes, geese, fox, moves, zone);
    else if (moves >= MOVES_WORTH_A_SLOT)
        store(slot, (table_entry){key.flock, key.rest, .won_within = (uint8_t)moves});
    return zone;
}

/* The game goes on, and the geese have at least one move within the plies. */
INLINE bool traps_within(fg_engine *engine, const board *b, int plies) {
    if (!engine->escapes.is_ready) start_escapes(&engine->escapes, kernel_rules(&engine->rules));
    if (b->mover != FG_GEESE) return !by_fox_move(engine, b->geese, b->fox, plies / 2);
    if (plies <= 2) return !despite_one_move(engine, b->geese, b->fox);
    return !despite_geese(engine, b->geese, b->fox, (plies + 1) / 2);
}
