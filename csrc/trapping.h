/* Part of kernel.h: decides whether the geese can trap the fox within so many of their moves, where
 * there are no chains and the quiet limit is out of reach.
 *
 * Most goose moves have nothing to do with how the fox gets away. So each function here returns 0
 * if the geese win, and otherwise a *zone*: the points that the escape depends on. The fox also
 * escapes from any other flock of that size which is the same within the zone. That saves work
 * twice:
 *
 *   - The geese first pass. Only a move into or out of that escape's zone can do better.
 *   - Escapes are cached, and one answers for every position that matches its zone.
 *
 * No move that could matter is skipped, so the answers are exact. */

enum { MIN_MOVES_TO_STORE = 3, FAR_FROM_LIMIT = UINT8_MAX };

static bitboard escape_zone_geese_to_move(fg_engine *engine, bitboard geese, int fox, int moves);

/* The points from which a goose could step into the set, and those to which it could step from it.
 */
INLINE bitboard goose_origins(const fg_rules *rules, bitboard set) {
    bitboard origins = 0;
    UNROLLED
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (geese_have_line(rules, direction) && (offset_of(direction) <= 1 || rules->retreat))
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
INLINE bitboard escape_zone_last_move(const fg_engine *engine, bitboard geese, int fox) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    bitboard cage_points = engine->escapes.cages[fox], gaps = cage_points & ~geese;
    if (gaps & (gaps - 1)) {
        bitboard top = bit(highest(gaps));
        return top | bit(highest(gaps ^ top));
    }
    /* In a cage that is already shut, any other goose may move. */
    if (!gaps) return goose_targets(rules, geese & ~cage_points) & ~geese & ~bit(fox) ? 0 : BOARD;
    bitboard outside = goose_origins(rules, gaps) & ~cage_points;
    return outside & geese ? 0 : outside | gaps;
}

INLINE bitboard escape_zone_after(fg_engine *engine, const board *b, int target, bool jumps,
                                  int moves) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    bitboard prey = jumps ? bit((b->fox + target) >> 1) : 0, path = prey | bit(target);
    if (jumps && count(b->geese) <= rules->min_geese) return path;
    if (!jumps && rules->forced_capture) path = engine->escapes.cages[b->fox];
    if (bit(target) & winning_points(rules)) return path;
    bitboard zone = moves == 1 ? escape_zone_last_move(engine, b->geese ^ prey, target)
                               : escape_zone_geese_to_move(engine, b->geese ^ prey, target, moves);
    return zone ? zone | path : 0;
}

/* The fox is to move, and then the geese have `moves`. */
static bitboard escape_zone_fox_to_move(fg_engine *engine, bitboard geese, int fox, int moves) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    const board b = {geese, fox, FG_FOX, 0};
    if (!visit_node(&engine->budget)) return BOARD;
    bitboard jumps = fox_jumps(rules, &b), zone = 0;
    bitboard steps = rules->forced_capture && jumps ? 0 : engine->escapes.steps[fox] & ~geese;

    if (moves == 1) {
        for (; steps && !zone; steps ^= bit(highest(steps)))
            zone = escape_zone_after(engine, &b, highest(steps), false, 1);
        while (jumps && !zone)
            zone = escape_zone_after(engine, &b, take_lowest(&jumps), true, 1);
        return zone;
    }

    move listed[DIRECTION_COUNT];
    move_picker picker;
    pick_among(&picker, &engine->history, &b, listed, list_fox_moves(&b, steps | jumps, listed));
    for (move m = pick_best(&picker); m && !zone; m = pick_best(&picker)) {
        zone = escape_zone_after(engine, &b, target_of(m), is_jump(m), moves);
        update_history(&engine->history, &b, m, (zone ? 2 : -2) * moves * moves);
    }
    return zone;
}

static bitboard try_goose_moves(fg_engine *engine, const board *b, int moves) {
    const fg_rules *rules = kernel_rules(&engine->rules);
    bitboard geese = b->geese, empty = empty_points(b);
    bitboard after_pass = escape_zone_fox_to_move(engine, geese, b->fox, moves - 1);
    if (!after_pass) after_pass = BOARD;
    bitboard to_fill = after_pass & empty, to_leave = after_pass & geese;

    move listed[FG_MAX_MOVES], *end = listed;
    UNROLLED
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        bitboard targets = goose_steps(rules, geese, to_fill, direction) |
                           goose_steps(rules, to_leave, empty, direction);
        end = list_goose_moves(targets, direction, end);
    }

    /* The zone grows, so that every flock that matches it has these same moves and escapes. */
    bitboard zone = after_pass | (goose_origins(rules, to_fill) & empty) |
                    (goose_targets(rules, to_leave) & geese);
    move_picker picker;
    pick_among(&picker, &engine->history, b, listed, end);
    for (move m = pick_best(&picker); m; m = pick_best(&picker)) {
        bitboard moved = bit(origin_of(m)) | bit(target_of(m));
        bitboard reply = escape_zone_fox_to_move(engine, geese ^ moved, b->fox, moves - 1);
        if (!reply) {
            update_history(&engine->history, b, m, 2 * moves * moves);
            return 0;
        }
        zone |= reply & ~moved;
    }
    return zone;
}

/* The geese are to move, and have `moves`, two or more. Wins are stored in the table. */
static bitboard escape_zone_geese_to_move(fg_engine *engine, bitboard geese, int fox, int moves) {
    if (!visit_node(&engine->budget)) return BOARD;
    bitboard zone = find_escape(&engine->escapes, geese, fox, moves);
    if (zone) return zone;

    const board b = {geese, fox, FG_GEESE, 0};
    table_key key = key_of(engine->table, &b, FAR_FROM_LIMIT, GEESE_ATTACK_ENTRY);
    table_slot *slot = slot_for(engine->table, key);
    if (moves >= MIN_MOVES_TO_STORE) {
        table_entry known = read_slot(slot);
        if (matches(&known, key) && known.won_within <= moves) return 0;
    }

    zone = try_goose_moves(engine, &b, moves);
    if (engine->budget.spent) return BOARD;
    if (zone)
        add_escape(&engine->escapes, geese, fox, moves, zone);
    else if (moves >= MIN_MOVES_TO_STORE)
        store(slot, (table_entry){key.flock, key.rest, .won_within = (uint8_t)moves});
    return zone;
}

/* The game must be unfinished, and `plies` must give the geese at least one move. */
INLINE bool traps_within(fg_engine *engine, const board *b, int plies) {
    if (!engine->escapes.is_ready) start_escapes(&engine->escapes, kernel_rules(&engine->rules));
    if (b->mover != FG_GEESE) return !escape_zone_fox_to_move(engine, b->geese, b->fox, plies / 2);
    if (plies <= 2) return !escape_zone_last_move(engine, b->geese, b->fox);
    return !escape_zone_geese_to_move(engine, b->geese, b->fox, (plies + 1) / 2);
}
