/* The values of the moves that leave a slice: advances and captures. They restart the quiet count,
 * so they are read once from slices that are already solved. */
#include <string.h>

#include "links.h"

enum { MAX_ADVANCES = 2 * FILES - 1 }; /* from one rank, with diagonals */

typedef struct {
    exit_move move;
    fgs_mask across, along;   /* the pairs of points that the fox jumps between */
    fgs_mask rising, falling; /* and those on diagonals */
} capture;

/* The points on both sides of this one, if both exist. */
static fgs_mask pair_around(int rank, int file, int up, int right) {
    const fgs_mask one = point_at(rank + up, file + right);
    const fgs_mask other = point_at(rank - up, file - right);
    return one && other ? one | other : 0;
}

static const fgs_mask *vacancies(const slice_view *view, uint32_t head, fgs_mask *restrict row) {
    const fgs_mask geese = head_points(view->numbering, head);
    for (size_t column = 0; column < view->columns; column++) {
        row[column] = view->tail_vacancies[column] & ~geese;
    }
    return row;
}

/* A fox that has broken through is marked here, and the geese's masks follow from the fox's. */
void fgs_clear_exits(const fgs_work *work) {
    const slice_view view = view_of(work->numbering, work->slice);
    memset(work->exits[FGS_GEESE], 0, view.rows * view.columns * sizeof(fgs_mask));
    for (size_t row = 0; row < view.rows; row++) {
        const fgs_mask bad = head_points(view.numbering, view.heads[row]) | goal_line(work->rules);
        for (size_t column = 0; column < view.columns; column++) {
            work->exits[FGS_FOX][row * view.columns + column] = view.tail_vacancies[column] & ~bad;
        }
    }
}

/* A mask has no bit where a goose stands, so a fox in the goose's way needs no test of its own. */
static void merge_advance(fgs_mask *restrict exits, const fgs_mask *restrict next,
                          const exit_move *move, size_t columns) {
    if (move->in_head) {
        for (size_t column = 0; column < columns; column++) {
            exits[column] |= next[column];
        }
    }
    for (size_t i = 0; i < move->link_count; i++) {
        exits[move->links[i].from] |= next[move->links[i].to];
    }
}

static void add_advances(const fgs_work *work, int rank, const fgs_mask *next) {
    ASSERT(rank >= 0 && rank + 1 < RANKS && work->slice >> 3 * rank & 07);
    const slice_view view = view_of(work->numbering, work->slice);
    const slice_view next_view = view_of(work->numbering, after_advance(work->slice, rank));
    exit_move moves[MAX_ADVANCES];
    exit_move *end = moves;
    for (int file = 0; file < FILES; file++) {
        const fgs_mask targets = goose_targets(work->rules, point_at(rank, file));
        for (int to = file - 1; to <= file + 1; to++) {
            if (targets & point_at(rank + 1, to)) {
                ASSERT(end < moves + MAX_ADVANCES);
                init_exit_move(end++, &view, code_at(rank, file), code_at(rank + 1, to));
            }
        }
    }
    fgs_mask spare[MAX_COLUMNS];
    for (size_t row = 0; row < view.rows; row++) {
        for (const exit_move *move = moves; move < end; move++) {
            if (is_possible(move, view.heads[row])) {
                const uint32_t head = head_after(move, view.heads[row]);
                merge_advance(&work->exits[FGS_GEESE][row * view.columns],
                              next ? row_for(&next_view, next, head, spare)
                                   : vacancies(&next_view, head, spare),
                              move, view.columns);
            }
        }
    }
}

SPECIALISED fgs_mask other_end(fgs_mask pair, fgs_mask landings, int step) {
    return both_ways(landings & pair, 2 * step) & pair;
}

/* The points from which this capture lands the fox on one of `landings`. */
SPECIALISED fgs_mask starts_for(fgs_rules rules, const capture *jump, fgs_mask landings) {
    const fgs_mask crossings = on_diagonals(rules, landings);
    return other_end(jump->across, landings, RIGHT) | other_end(jump->along, landings, UP) |
           other_end(jump->rising, crossings, RISING) |
           other_end(jump->falling, crossings, FALLING);
}

SPECIALISED void merge_capture(fgs_rules rules, fgs_mask *restrict exits,
                               const fgs_mask *restrict next, const fgs_mask *restrict vacant,
                               const capture *restrict jump, size_t columns) {
    if (jump->move.in_head) {
        for (size_t column = 0; column < columns; column++) {
            exits[column] &= ~starts_for(rules, jump, vacant[column] & ~next[column]);
        }
    }
    for (size_t i = 0; i < jump->move.link_count; i++) {
        const column_link link = jump->move.links[i];
        exits[link.from] &= ~starts_for(rules, jump, vacant[link.from] & ~next[link.to]);
    }
}

static void add_captures(const fgs_work *work, int rank, const fgs_mask *next) {
    static const fgs_mask all_lost[MAX_COLUMNS] = {0};
    ASSERT(rank >= 0 && rank < RANKS && work->slice >> 3 * rank & 07);
    const slice_view view = view_of(work->numbering, work->slice);
    const slice_view next_view = view_of(work->numbering, after_capture(work->slice, rank));
    capture jumps[FILES];
    capture *end = jumps;
    for (int file = 0; file < FILES; file++) {
        end->across = pair_around(rank, file, 0, 1);
        end->along = pair_around(rank, file, 1, 0);
        end->rising = on_diagonals(work->rules, pair_around(rank, file, 1, 1));
        end->falling = on_diagonals(work->rules, pair_around(rank, file, -1, 1));
        if (point_at(rank, file) && (end->across | end->along | end->rising | end->falling)) {
            init_exit_move(&end->move, &view, code_at(rank, file), 0);
            end++;
        }
    }
    fgs_mask spare[MAX_COLUMNS];
    fgs_mask vacant[MAX_COLUMNS];
    for (size_t row = 0; row < view.rows; row++) {
        vacancies(&view, view.heads[row], vacant);
        for (const capture *jump = jumps; jump < end; jump++) {
            if (is_possible(&jump->move, view.heads[row])) {
                const uint32_t head = head_after(&jump->move, view.heads[row]);
                const fgs_mask *after = next ? row_for(&next_view, next, head, spare) : all_lost;
                fgs_mask *exits = &work->exits[FGS_FOX][row * view.columns];
                if (jump->rising | jump->falling) {
                    merge_capture(FGS_FOX_DIAGONALS, exits, after, vacant, jump, view.columns);
                } else {
                    merge_capture(0, exits, after, vacant, jump, view.columns);
                }
            }
        }
    }
}

WITH_AVX2 static void add_advances_avx2(const fgs_work *work, int rank, const fgs_mask *next) {
    add_advances(work, rank, next);
}

WITH_AVX2 static void add_captures_avx2(const fgs_work *work, int rank, const fgs_mask *next) {
    add_captures(work, rank, next);
}

void fgs_add_advances(const fgs_work *work, int32_t rank, const fgs_mask *next) {
    (has_avx2() && !work->portable ? add_advances_avx2 : add_advances)(work, rank, next);
}

void fgs_add_captures(const fgs_work *work, int32_t rank, const fgs_mask *next) {
    (has_avx2() && !work->portable ? add_captures_avx2 : add_captures)(work, rank, next);
}
