/* The text of points, moves and positions. */
#include "errors.h"
#include "position.h"
#include "text.h"

enum { MAX_MOVE_BYTES = 32 };

static const char *const MOVERS[] = {
    [FG_GEESE] = "g", [FG_FOX] = "f", [FG_FOX_IN_CHAIN] = "j", [FG_FOX_PLACING] = "p"};

/* What keyboards and word processors make of the signs between two points. */
static const char *const CROSSES[] = {"x", "\u00d7"};
static const char *const DASHES[] = {"-",      "\u2010", "\u2011", "\u2012",
                                     "\u2013", "\u2014", "\u2015", "\u2212"};

static char *write_point(char *out, int point) {
    const char name[] = {(char)('a' + file_of(point)), (char)('1' + rank_of(point)), '\0'};
    return write_text(out, name);
}

void fg_point_print(fg_point point, char *text) {
    write_point(text, point);
}

void fg_move_print(fg_move written, char *text) {
    move m = (move)(written % MOVE_LIMIT);
    if (m == STOP) {
        write_text(text, "stop");
    } else if (is_placing(m)) {
        write_point(write_text(text, "@"), target_of(m));
    } else {
        char *out = write_point(text, origin_of(m));
        write_point(write_text(out, is_jump(m) ? "x" : "-"), target_of(m));
    }
}

static void skip_blanks(span *text) {
    while (take_prefix(text, " ")) {
    }
}

static bool take_any(span *text, const char *const *signs, int total) {
    for (int i = 0; i < total; i++)
        if (take_prefix(text, signs[i])) return true;
    return false;
}

/* Takes a letter and a digit. `point` becomes -1 if they name no point. */
static bool take_point(span *text, int *point) {
    skip_blanks(text);
    int letter = lower(take(text));
    int digit = take(text);
    skip_blanks(text);
    int named = 8 * (digit - '1') + letter - 'a';
    *point = letter <= 'g' && is_point(named) ? named : -1;
    return letter >= 'a' && letter <= 'z' && is_digit(digit);
}

fg_error fg_move_parse(const char *text, size_t length, fg_move *written) {
    span rest = trimmed((span){text, length});
    if (spells(rest, "stop")) {
        *written = STOP;
        return SUCCESS;
    }
    if (rest.length > MAX_MOVE_BYTES) return ERROR_UNREADABLE_MOVE;
    int origin = IN_HAND, target;
    bool as_capture = false;
    if (!take_prefix(&rest, "@")) {
        if (!take_point(&rest, &origin)) return ERROR_UNREADABLE_MOVE;
        as_capture = take_any(&rest, CROSSES, COUNT_OF(CROSSES));
        if (!as_capture) take_any(&rest, DASHES, COUNT_OF(DASHES));
    }
    if (!take_point(&rest, &target) || rest.length) return ERROR_UNREADABLE_MOVE;
    if (origin < 0 || target < 0) return ERROR_OFF_BOARD;
    *written = move_between(origin, target) | (as_capture ? WRITTEN_AS_CAPTURE : 0);
    return SUCCESS;
}

static bitboard points_of_rank(int rank) {
    return BOARD & (bitboard)0xff << 8 * rank;
}

static fg_error read_rank(span text, int rank, bitboard *geese, bitboard *foxes) {
    bitboard left = points_of_rank(rank);
    for (int c = take(&text), before = 0; c >= 0; before = c, c = take(&text)) {
        bool is_run = c >= '1' && c <= '7' && !is_digit(before);
        if (!is_run && c != 'G' && c != 'F') return ERROR_RANK_LETTER;
        for (int run = is_run ? c - '0' : 1; run; run--) {
            if (!left) return ERROR_RANK_LENGTH;
            bitboard point = bit(take_lowest(&left));
            if (!is_run) *(c == 'G' ? geese : foxes) |= point;
        }
    }
    return left ? ERROR_RANK_LENGTH : SUCCESS;
}

static fg_error read_board(span text, fg_position *position) {
    bitboard foxes = 0;
    for (int rank = 6; rank >= 0; rank--) {
        span row;
        if (take_until(&text, '/', &row) != (rank > 0)) return ERROR_RANK_COUNT;
        fg_error error = read_rank(row, rank, &position->geese, &foxes);
        if (error) return error;
    }
    if (count(foxes) != 1) return ERROR_FOX_COUNT;
    position->fox = lowest(foxes);
    return SUCCESS;
}

fg_error fg_position_parse(const char *text, size_t length, const fg_rules *rules,
                           fg_position *position) {
    span rest = {text, length};
    span ranks = take_word(&rest);
    span mover = take_word(&rest);
    span quiet = take_word(&rest);
    if (!mover.length || rest.length) return ERROR_POSITION_FIELDS;

    fg_position read = {
        .mover = -1, .quiet = quiet.length ? read_number(quiet) : 0, .rules = *rules};
    for (int i = 0; i < COUNT_OF(MOVERS); i++)
        if (mover.length == 1 && mover.at[0] == MOVERS[i][0]) read.mover = i;
    fg_error error = read_board(ranks, &read);
    if (!error) error = fg_check_position(&read);
    if (!error) *position = read;
    return error;
}

static char *write_rank(char *out, const fg_position *position, int rank) {
    int run = 0;
    for (bitboard left = points_of_rank(rank); left;) {
        int point = take_lowest(&left);
        if (point != position->fox && !(position->geese & bit(point))) {
            run++;
            continue;
        }
        if (run) out = write_number(out, run);
        run = 0;
        out = write_text(out, point == position->fox ? "F" : "G");
    }
    return run ? write_number(out, run) : out;
}

void fg_position_print(const fg_position *position, char *text) {
    char *out = text;
    for (int rank = 6; rank >= 0; rank--)
        out = write_text(write_rank(out, position, rank), rank ? "/" : " ");
    out = write_text(write_text(out, MOVERS[position->mover]), " ");
    write_number(out, position->quiet);
}
