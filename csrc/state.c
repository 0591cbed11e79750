/* All that a client needs to draw and explain a position. */
#include "errors.h"
#include "position.h"

enum { STALL_PLIES = 20 };

static const struct {
    const char *winner, *reason;
} OUTCOMES[] = {
    [GOING_ON] = {NULL, NULL},
    [TOO_FEW_GEESE] = {"fox", "too-few-geese"},
    [FOX_BROKE_THROUGH] = {"fox", "fox-broke-through"},
    [FOX_TRAPPED] = {"geese", "fox-trapped"},
    [GEESE_BLOCKED] = {"fox", "geese-blocked"},
    [QUIET_LIMIT] = {NULL, "quiet-limit"},
};

/* Lists a set in the order of its points' names, and returns their number. */
static int list_by_name(bitboard set, fg_point *points) {
    int total = 0;
    for (int file = 0; file < 7; file++)
        for (int point = file; point < POINT_LIMIT; point += 8)
            if (set & bit(point)) points[total++] = point;
    return total;
}

static void list_lines(const fg_rules *rules, fg_state *state) {
    fg_point points[POINT_COUNT];
    int total = list_by_name(BOARD, points);
    state->line_count = 0;
    for (int i = 0; i < total; i++) {
        bitboard near = neighbours(rules, bit(points[i]));
        for (int j = i + 1; j < total; j++) {
            if (!(near & bit(points[j]))) continue;
            fg_point *line = state->lines[state->line_count++];
            line[0] = points[i];
            line[1] = points[j];
        }
    }
}

static bitboard threatened(const fg_rules *rules, const board *b) {
    bitboard prey = 0;
    for (bitboard targets = fox_jumps(rules, b); targets;)
        prey |= bit((b->fox + take_lowest(&targets)) / 2);
    return prey;
}

static bool is_stalled(const fg_rules *rules, const board *b) {
    if (rules->retreat || fox_jumps(rules, b)) return false;
    if (winning_points(rules) & ~b->geese) return false;
    bool idle = b->quiet >= STALL_PLIES;
    if (is_behind(rules, b->geese, b->fox)) return idle || count(b->geese) > rules->min_geese;
    return idle && 2 * count(b->geese & up_to_rank(rank_of(b->fox))) < count(b->geese);
}

fg_error fg_describe(const fg_position *position, fg_state *state) {
    fg_error error = fg_check_position(position);
    if (error) return error;
    const fg_rules *rules = &position->rules;
    board b = board_of(position);
    ending end = ending_of(rules, &b);

    state->winner = OUTCOMES[end].winner;
    state->reason = OUTCOMES[end].reason;
    state->stalled = end == GOING_ON && is_stalled(rules, &b);
    state->goose_count = list_by_name(b.geese, state->geese);
    state->threatened_count =
        list_by_name(end == GOING_ON ? threatened(rules, &b) : 0, state->threatened);
    list_lines(rules, state);

    move moves[FG_MAX_MOVES];
    state->move_count = end == GOING_ON ? fg_sorted_moves(position, moves) : 0;
    for (int i = 0; i < state->move_count; i++) {
        state->moves[i] = moves[i];
        state->captures[i] = is_jump(moves[i]) ? jumped_point(moves[i]) : -1;
    }
    return SUCCESS;
}
