/* Checks positions and moves, and plays them. */
#include "position.h"
#include "errors.h"

#define START_FLOCK UINT64_C(0x7f1c1c)
#define EDGES_OF_RANK(rank) (bit(8 * (rank)) | bit(8 * (rank) + 6))
enum { START_FOX = 27 };

static fg_position start_of(const fg_rules *rules) {
    bitboard geese = START_FLOCK;
    if (rules->geese >= 15) geese |= EDGES_OF_RANK(3);
    if (rules->geese >= 17) geese |= EDGES_OF_RANK(4);
    int mover = rules->fox_places ? FG_FOX_PLACING : first_mover(rules);
    return (fg_position){geese, START_FOX, mover, 0, *rules};
}

fg_error fg_position_start(const fg_rules *rules, fg_position *position) {
    fg_error error = fg_check_rules(rules);
    if (!error) *position = start_of(rules);
    return error;
}

fg_error fg_check_position(const fg_position *position) {
    const fg_rules *rules = &position->rules;
    board b = board_of(position);
    fg_error error = fg_check_rules(rules);
    if (error) return error;
    if (!is_point(b.fox) || (b.geese & (~BOARD | bit(b.fox)))) return ERROR_MISPLACED_PIECE;
    if (count(b.geese) > rules->geese) return ERROR_TOO_MANY_GEESE;
    if (b.mover < FG_GEESE || b.mover > FG_FOX_PLACING) return ERROR_MOVER;
    if (b.quiet < 0 || b.quiet > rules->quiet_limit) return ERROR_QUIET_RANGE;
    if (b.mover == FG_FOX_IN_CHAIN && (b.quiet || !chain_goes_on(rules, &b)))
        return ERROR_IMPOSSIBLE_CHAIN;
    if (b.mover != FG_FOX_PLACING) return SUCCESS;
    fg_position start = start_of(rules);
    return fg_same_position(position, &start) ? SUCCESS : ERROR_IMPOSSIBLE_PLACING;
}

fg_error fg_check_unfinished(const fg_position *position) {
    fg_error error = fg_check_position(position);
    if (error) return error;
    board b = board_of(position);
    return ending_of(&position->rules, &b) == GOING_ON ? SUCCESS : ERROR_GAME_OVER;
}

/* How many lines of one straight run lie between two points; 0 if no run joins them. */
static int lines_between(const fg_rules *rules, int origin, int target) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        bitboard at = has_line(rules, direction) ? bit(origin) : 0;
        for (int lines = 0; at; lines++, at = step(at, direction))
            if (at == bit(target)) return lines;
    }
    return 0;
}

static fg_error why_illegal(const fg_rules *rules, const board *b, move m, bool as_capture) {
    int origin = origin_of(m), target = target_of(m);
    bitboard empty = empty_points(b);
    if (m == STOP) return in_chain(rules, b) ? ERROR_CAPTURE_REQUIRED : ERROR_NO_CHAIN;
    if (in_chain(rules, b) && origin != b->fox) return ERROR_CHAIN_OPEN;
    if (is_placing(m)) return must_place(rules, b) ? ERROR_POINT_OCCUPIED : ERROR_NO_PLACING;
    if (empty & bit(origin)) return ERROR_NO_PIECE;
    if ((origin == b->fox) == (b->mover == FG_GEESE)) return ERROR_WRONG_SIDE;
    if (must_place(rules, b)) return ERROR_PLACING_REQUIRED;
    if (!(empty & bit(target))) return ERROR_POINT_OCCUPIED;

    int lines = lines_between(rules, origin, target);
    if (lines == 0) return ERROR_NO_LINE;
    bool is_diagonal = file_of(origin) != file_of(target) && rank_of(origin) != rank_of(target);
    if (b->mover == FG_GEESE && is_diagonal && !rules->diagonals)
        return ERROR_GOOSE_MOVES_DIAGONALLY;
    if (lines > 2) return ERROR_TOO_FAR;
    if (b->mover == FG_GEESE) {
        if (lines == 2)
            return empty & bit(jumped_point(m)) ? ERROR_TOO_FAR : ERROR_GOOSE_CANNOT_JUMP;
        bool back = rank_of(target) < rank_of(origin) && !rules->retreat;
        return back ? ERROR_GOOSE_MOVES_BACK : ERROR_GOOSE_CANNOT_JUMP;
    }
    if (lines == 2 || as_capture) return ERROR_NOTHING_TO_JUMP;
    return in_chain(rules, b) ? ERROR_CHAIN_OPEN : ERROR_CAPTURE_REQUIRED;
}

fg_error fg_check_move(const fg_position *position, fg_move written, move *legal) {
    if (written < 0 || written >= 2 * WRITTEN_AS_CAPTURE) return ERROR_UNREADABLE_MOVE;
    move m = (move)(written % MOVE_LIMIT);
    bool as_capture = written & WRITTEN_AS_CAPTURE;
    bool has_origin = is_placing(m) || is_point(origin_of(m));
    if (m != STOP && !(has_origin && is_point(target_of(m)))) return ERROR_OFF_BOARD;
    fg_error error = fg_check_unfinished(position);
    if (error) return error;

    board b = board_of(position);
    if (!is_legal(&position->rules, &b, m) || (as_capture && !is_jump(m)))
        return why_illegal(&position->rules, &b, m, as_capture);
    *legal = m;
    return SUCCESS;
}

fg_error fg_play(fg_position *position, fg_move written) {
    move m = NO_MOVE;
    fg_error error = fg_check_move(position, written, &m);
    if (error) return error;
    board b = board_of(position);
    b = after(&position->rules, &b, m);
    *position = (fg_position){b.geese, b.fox, b.mover, b.quiet, position->rules};
    return SUCCESS;
}

static int name_order(int point) {
    return 8 * file_of(point) + rank_of(point);
}

/* "-" sorts before "x", and "stop" after every file. */
static int text_order(move m) {
    if (m == STOP) return 2 * MOVE_LIMIT;
    return name_order(origin_of(m)) << 7 | is_jump(m) << 6 | name_order(target_of(m));
}

int fg_sorted_moves(const fg_position *position, move moves[FG_MAX_MOVES]) {
    board b = board_of(position);
    int total = generate(&position->rules, &b, moves);
    for (int i = 1; i < total; i++) {
        move m = moves[i];
        int at = i;
        for (; at > 0 && text_order(moves[at - 1]) > text_order(m); at--)
            moves[at] = moves[at - 1];
        moves[at] = m;
    }
    return total;
}

bool fg_same_position(const fg_position *a, const fg_position *b) {
    return a->geese == b->geese && a->fox == b->fox && a->mover == b->mover &&
           a->quiet == b->quiet && fg_same_rules(&a->rules, &b->rules);
}
