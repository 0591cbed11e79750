/* Part of kernel.h: counts move sequences with the search's own generator, and no hashing. */

INLINE bool out_of_play(const fg_rules *rules, const board *b) {
    return fox_has_won(rules, b) || b->quiet >= rules->quiet_limit;
}

INLINE int one_ply(const fg_rules *rules, const board *b) {
    if (out_of_play(rules, b)) return 0;
    if (b->mover != FG_GEESE) return count_fox_moves(rules, b);
    return count_goose_moves(rules, b->geese, empty_points(b));
}

/* A goose move that neither enters nor leaves the fox's cage cannot change the fox's replies, so
 * those moves are counted as a set. The quiet limit must be more than a ply away. */
INLINE int two_plies_from_geese(const fg_rules *rules, const board *b) {
    bitboard near = cage(rules, b->fox), empty = empty_points(b);
    board reply = {b->geese, b->fox, FG_FOX, 0};
    int total = count_goose_moves(rules, b->geese & ~near, empty & ~near);
    total *= count_fox_moves(rules, &reply);
    UNROLLED
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        bitboard targets = goose_steps(rules, b->geese, empty, direction);
        for (targets &= near | step(near, direction); targets;) {
            int target = take_lowest(&targets);
            reply.geese = b->geese ^ bit(target) ^ bit(target - offset_of(direction));
            total += count_fox_moves(rules, &reply);
        }
    }
    return total;
}

INLINE int two_plies(const fg_rules *rules, const board *b) {
    if (out_of_play(rules, b)) return 0;
    if (b->mover == FG_GEESE && b->quiet + 1 < rules->quiet_limit)
        return two_plies_from_geese(rules, b);
    move moves[FG_MAX_MOVES];
    int total = 0;
    for (int i = generate(rules, b, moves); i--;) {
        board next = after(rules, b, moves[i]);
        total += one_ply(rules, &next);
    }
    return total;
}

static uint64_t perft(const fg_rules *given, const board *b, int depth, budget *limits) {
    const fg_rules *rules = kernel_rules(given);
    if (depth < 3)
        return (uint64_t)(depth == 2 ? two_plies(rules, b) : depth ? one_ply(rules, b) : 1);
    if (out_of_play(rules, b) || !visit_node(limits)) return 0;
    move moves[FG_MAX_MOVES];
    uint64_t total = 0;
    for (int i = generate(rules, b, moves); i--;) {
        board next = after(rules, b, moves[i]);
        total +=
            depth == 3 ? (uint64_t)two_plies(rules, &next) : perft(rules, &next, depth - 1, limits);
    }
    return total;
}
