/* Retrograde analysis inside a slice. Each sweep adds one quiet ply, for every fox point at once,
 * and visits only the rows whose successors changed in the sweep before. */
#include <string.h>

#include "links.h"

/* With no quiet ply left the game is drawn, unless the side to move cannot move. */
SPECIALISED fgs_mask fox_at_limit(fgs_rules rules, int goal, fgs_mask vacant) {
    const fgs_mask mobile = neighbours(rules, vacant) | jump_starts(rules, vacant);
    return goal == FGS_WIN ? vacant & ~mobile : vacant;
}

static inline fgs_mask geese_at_limit(fgs_rules rules, int goal, fgs_mask vacant) {
    if (goal == FGS_WIN) {
        return 0;
    }
    const fgs_mask targets = goose_targets(rules, BOARD & ~vacant) & vacant;
    if (targets & (targets - 1)) {
        return vacant;
    }
    return targets ? vacant & ~targets : 0; /* the fox may stand on the only one */
}

SPECIALISED void begin_under(fgs_rules rules, const fgs_work *work, int goal, int side) {
    const slice_view view = view_of(work->numbering, work->slice);
    const fgs_rules all_rules = work->rules;
    for (size_t row = 0; row < view.rows; row++) {
        const fgs_mask head = head_points(view.numbering, view.heads[row]);
        fgs_mask *restrict good = &work->good[side][row * view.columns];
        for (size_t column = 0; column < view.columns; column++) {
            const fgs_mask vacant = view.tail_vacancies[column] & ~head;
            const fgs_mask value = side == FGS_FOX ? fox_at_limit(rules, goal, vacant)
                                                   : geese_at_limit(all_rules, goal, vacant);
            good[column] = value & ~goal_line(all_rules);
        }
    }
    memset(work->stale[FGS_GEESE], true, view.rows);
    memset(work->stale[FGS_FOX], true, view.rows);
}

static void begin(const fgs_work *work, int goal, int side) {
    BY_RULES(work->rules, begin_under, work, goal, side);
}

static void merge(fgs_mask *restrict into, const fgs_mask *restrict from, size_t columns) {
    for (size_t column = 0; column < columns; column++) {
        into[column] |= from[column];
    }
}

/* The geese need one good move. */
static uint32_t sweep_geese(const fgs_work *work) {
    const slice_view view = view_of(work->numbering, work->slice);
    const fgs_mask *replies = work->good[FGS_FOX];
    column_link links[MAX_TAIL_STEPS];
    const size_t link_count = link_tail_steps(&view, links);
    fgs_mask best[MAX_COLUMNS] = {0};
    fgs_mask spare[MAX_COLUMNS] = {0};
    uint32_t changed_rows = 0;

    for (size_t row = 0; row < view.rows; row++) {
        if (!work->stale[FGS_GEESE][row]) {
            continue;
        }
        work->stale[FGS_GEESE][row] = false;
        const size_t first = row * view.columns;
        const uint32_t head = view.heads[row];

        memcpy(best, &work->exits[FGS_GEESE][first], view.columns * sizeof(fgs_mask));
        for (uint32_t steps = steps_in(head, HEAD_LINES); steps; steps &= steps - 1) {
            merge(best, row_for(&view, replies, after_first(head, steps), spare), view.columns);
        }
#pragma GCC unroll 4
        for (size_t i = 0; i < link_count; i++) {
            best[links[i].from] |= replies[first + links[i].to];
        }

        const fgs_mask geese = head_points(view.numbering, head);
        fgs_mask *restrict good = &work->good[FGS_GEESE][first];
        fgs_mask changes = 0;
        for (size_t column = 0; column < view.columns; column++) {
            const fgs_mask value = best[column] & view.tail_vacancies[column] & ~geese;
            changes |= good[column] ^ value;
            good[column] = value;
        }
        if (changes) {
            changed_rows++;
            work->stale[FGS_FOX][row] = true;
        }
    }
    return changed_rows;
}

/* Sideways steps can be taken back, so a row's successors are also its predecessors. */
static void mark_predecessors(const fgs_work *work, uint32_t head) {
    const uint16_t *row_of = work->numbering->row_of;
    work->stale[FGS_GEESE][row_of[head] / 2] = true;
    for (uint32_t steps = steps_in(head, HEAD_LINES); steps; steps &= steps - 1) {
        work->stale[FGS_GEESE][row_of[after_first(head, steps)] / 2] = true;
    }
}

/* The geese need every move of the fox to be good. */
SPECIALISED uint32_t sweep_fox(fgs_rules rules, const fgs_work *work) {
    const slice_view view = view_of(work->numbering, work->slice);
    uint32_t changed_rows = 0;

    for (size_t row = 0; row < view.rows; row++) {
        if (!work->stale[FGS_FOX][row]) {
            continue;
        }
        work->stale[FGS_FOX][row] = false;
        const size_t first = row * view.columns;
        const fgs_mask geese = head_points(view.numbering, view.heads[row]);
        const fgs_mask *restrict exits = &work->exits[FGS_FOX][first];
        const fgs_mask *restrict replies = &work->good[FGS_GEESE][first];
        fgs_mask *restrict good = &work->good[FGS_FOX][first];
        fgs_mask changes = 0;
        for (size_t column = 0; column < view.columns; column++) {
            const fgs_mask vacant = view.tail_vacancies[column] & ~geese;
            const fgs_mask value = exits[column] & ~escapes(rules, vacant, replies[column]);
            ASSERT(!(value & ~vacant)); /* the fox is on no goose */
            changes |= good[column] ^ value;
            good[column] = value;
        }
        if (changes) {
            changed_rows++;
            mark_predecessors(work, view.heads[row]);
        }
    }
    return changed_rows;
}

static uint32_t sweep(const fgs_work *work, int side) {
    ASSERT(side == FGS_GEESE || side == FGS_FOX);
    ASSERT(work->good[FGS_GEESE] != work->good[FGS_FOX]);
    return side == FGS_GEESE ? sweep_geese(work) : BY_RULES(work->rules, sweep_fox, work);
}

WITH_AVX2 static void begin_avx2(const fgs_work *work, int goal, int side) {
    begin(work, goal, side);
}

WITH_AVX2 static uint32_t sweep_avx2(const fgs_work *work, int side) {
    return sweep(work, side);
}

void fgs_begin(const fgs_work *work, int32_t goal, int32_t side) {
    (has_avx2() && !work->portable ? begin_avx2 : begin)(work, goal, side);
}

uint32_t fgs_sweep(const fgs_work *work, int32_t side) {
    return (has_avx2() && !work->portable ? sweep_avx2 : sweep)(work, side);
}

/* No further jump may be bad, nor may stopping, unless the fox has to jump. */
void fgs_land(const fgs_work *work) {
    const slice_view view = view_of(work->numbering, work->slice);
    const bool is_forced = work->rules & FGS_FORCED_CAPTURE;
    for (size_t row = 0; row < view.rows; row++) {
        const fgs_mask head = head_points(view.numbering, view.heads[row]);
        const fgs_mask *restrict stops = &work->good[FGS_GEESE][row * view.columns];
        fgs_mask *restrict landed = &work->exits[FGS_FOX][row * view.columns];
        for (size_t column = 0; column < view.columns; column++) {
            const fgs_mask vacant = view.tail_vacancies[column] & ~head;
            landed[column] &= stops[column] | (is_forced ? jump_starts(work->rules, vacant) : 0);
        }
    }
}
