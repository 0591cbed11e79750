/* The shortest wins of one slice. Every byte starts at what its advances and captures give, and is
 * lowered in place until no sideways step improves it. */
#include "cells.h"

enum { EXITS = FGS_POINTS }; /* one for each point, at most */

typedef struct {
    exit_move move;
    slice_view view;      /* of the slice that it leads to */
    const uint8_t *plane; /* and its distances */
    int jump_count;       /* of a capture: the ways to make it */
    uint8_t starts[4], landings[4];
} slice_exit;

typedef struct {
    const fgs_distance_work *work;
    slice_view view;
    size_t row_size;
    fox_steps steps;
    uint8_t tail_vacancies[MAX_ROW];
    uint8_t spare[MAX_ROW];
    uint8_t padded[LONGEST_STEP + MAX_ROW + LONGEST_STEP]; /* a row for move_fox to read */
} solver;

static void init_solver(solver *self, const fgs_distance_work *work) {
    *self = (solver){.work = work, .view = view_of(work->numbering, work->slice)};
    self->row_size = self->view.columns * CELL;
    self->steps = list_fox_steps();
    for (size_t column = 0; column < self->view.columns; column++) {
        mark_vacancies(&self->tail_vacancies[column * CELL], self->view.tails[column]);
    }
}

/* A row in which the geese are to move and never win. */
static void clear_row(const solver *self, uint8_t *restrict row, uint32_t head) {
    uint8_t vacant[CELL];
    mark_vacancies(vacant, (uint64_t)head << TAIL_BITS);
    memcpy(row, self->tail_vacancies, self->row_size);
    for (size_t cell = 0; cell < self->row_size; cell += CELL) {
        lower(&row[cell], vacant, CELL);
    }
}

/* ---- Exits ----------------------------------------------------------------------------------- */

static void read_advances(solver *self) {
    const fgs_distance_work *work = self->work;
    slice_exit exits[EXITS];
    slice_exit *end = exits;
    for (int rank = 0; rank < RANKS; rank++) {
        for (int file = 0; file < FILES && work->after_advance[rank]; file++) {
            if (point_at(rank, file) && point_at(rank + 1, file)) {
                init_exit_move(&end->move, &self->view, code_at(rank, file),
                               code_at(rank + 1, file));
                end->view = view_of(work->numbering, after_advance(work->slice, rank));
                end->plane = work->after_advance[rank];
                end++;
            }
        }
    }
    for (size_t row = 0; row < self->view.rows; row++) {
        const uint32_t head = self->view.heads[row];
        uint8_t *geese = &work->planes[FGS_GEESE][row * self->row_size];
        clear_row(self, geese, head);
        for (const slice_exit *exit = exits; exit < end; exit++) {
            const exit_move *move = &exit->move;
            if (is_possible(move, head)) {
                const uint8_t *next =
                    cells_for(&exit->view, exit->plane, head_after(move, head), self->spare);
                lower(geese, next, move->in_head ? self->row_size : 0);
                lower_linked(geese, next, move->links, move->link_count);
            }
        }
    }
}

static void add_jumps(slice_exit *exit, int rank, int file, int up, int right) {
    if (point_at(rank - up, file - right) && point_at(rank + up, file + right)) {
        const int i = exit->jump_count;
        exit->starts[i] = exit->landings[i + 1] = (uint8_t)index_at(rank - up, file - right);
        exit->landings[i] = exit->starts[i + 1] = (uint8_t)index_at(rank + up, file + right);
        exit->jump_count += 2;
    }
}

static slice_exit *list_captures(const solver *self, slice_exit *end) {
    const fgs_distance_work *work = self->work;
    for (int rank = 0; rank < RANKS; rank++) {
        for (int file = 0; file < FILES && work->slice >> 3 * rank & 07; file++) {
            if (!point_at(rank, file)) continue;
            end->jump_count = 0;
            add_jumps(end, rank, file, 0, 1);
            add_jumps(end, rank, file, 1, 0);
            init_exit_move(&end->move, &self->view, code_at(rank, file), 0);
            end->view = view_of(work->numbering, after_capture(work->slice, rank));
            end->plane = work->after_capture[rank];
            end += end->jump_count > 0;
        }
    }
    return end;
}

/* A capture reads single bytes, so a mirrored row is read where it lies. */
static void merge_capture(uint8_t *restrict row, const slice_exit *exit, uint32_t head) {
    const exit_move *move = &exit->move;
    const slice_view *view = &exit->view;
    const unsigned place = view->numbering->row_of[head_after(move, head)];
    const bool is_mirrored = place % 2;
    const uint8_t *next = &exit->plane[place / 2 * view->columns * CELL];
    const size_t count = move->in_head ? view->columns : move->link_count;
    for (int jump = 0; jump < exit->jump_count; jump += 2) {
        const int one = exit->starts[jump], other = exit->landings[jump];
        const int next_one = is_mirrored ? MIRRORED_POINT[one] : one;
        const int next_other = is_mirrored ? MIRRORED_POINT[other] : other;
        for (size_t i = 0; i < count; i++) {
            const size_t to = move->in_head ? i : move->links[i].to;
            uint8_t *cell = &row[(move->in_head ? i : move->links[i].from) * CELL];
            const uint8_t *after = &next[(is_mirrored ? view->mirrored_columns[to] : to) * CELL];
            cell[one] = greatest(cell[one], after[next_other]);
            cell[other] = greatest(cell[other], after[next_one]);
        }
    }
}

/* With the fewest geese, any jump that has a vacant point to land on saves the fox. */
static void merge_last_capture(uint8_t *restrict row, const slice_exit *exit,
                               const uint8_t *restrict vacant, size_t columns) {
    const exit_move *move = &exit->move;
    for (size_t i = 0; i < (move->in_head ? columns : move->link_count); i++) {
        const size_t cell = (move->in_head ? i : move->links[i].from) * CELL;
        for (int jump = 0; jump < exit->jump_count; jump++) {
            row[cell + exit->starts[jump]] |= vacant[cell + exit->landings[jump]];
        }
    }
}

static void read_captures(solver *self) {
    slice_exit exits[EXITS];
    const slice_exit *end = list_captures(self, exits);
    for (size_t row = 0; row < self->view.rows; row++) {
        const uint32_t head = self->view.heads[row];
        uint8_t *restrict captures = &self->work->captures[row * self->row_size];
        clear_row(self, self->spare, head);
        for (size_t i = 0; i < self->row_size; i++) {
            captures[i] = (uint8_t)~self->spare[i];
        }
        for (const slice_exit *exit = exits; exit < end; exit++) {
            if (!is_possible(&exit->move, head)) continue;
            if (exit->plane) {
                merge_capture(captures, exit, head);
            } else {
                merge_last_capture(captures, exit, self->spare, self->view.columns);
            }
        }
    }
}

/* ---- Sweeps ---------------------------------------------------------------------------------- */

static void derive_fox(solver *self) {
    const fgs_distance_work *work = self->work;
    uint8_t *geese = &self->padded[LONGEST_STEP];
    read_captures(self);
    for (size_t at = 0; at < self->view.rows * self->row_size; at += self->row_size) {
        memcpy(geese, &work->planes[FGS_GEESE][at], self->row_size);
        move_fox(&work->planes[FGS_FOX][at], geese, &work->captures[at], &self->steps,
                 self->view.columns);
    }
}

/* Each visit to a row has a time, so that it reads only the rows that changed since its last. */
typedef struct {
    uint32_t *changed, *visited;
    uint32_t now;
    size_t link_count;
    column_link links[MAX_TAIL_STEPS];
} sweeper;

/* Returns whether the row changed for the fox to move. */
static bool visit(solver *self, sweeper *sweep, size_t row) {
    const slice_view *view = &self->view;
    const size_t size = self->row_size;
    uint8_t *fox_plane = self->work->planes[FGS_FOX];
    uint8_t *geese = &self->work->planes[FGS_GEESE][row * size];
    uint8_t *fox = &fox_plane[row * size];
    uint8_t *best = &self->padded[LONGEST_STEP];
    const uint32_t head = view->heads[row];
    const uint32_t last_visit = sweep->visited[row];
    sweep->visited[row] = ++sweep->now;

    bool is_stale = sweep->changed[row] >= last_visit;
    if (is_stale) {
        memcpy(best, geese, size);
        lower_linked(best, fox, sweep->links, sweep->link_count);
    }
    for (uint32_t steps = steps_in(head, HEAD_LINES); steps; steps &= steps - 1) {
        const uint32_t next = after_first(head, steps);
        if (sweep->changed[view->numbering->row_of[next] / 2] < last_visit) continue;
        if (!is_stale) memcpy(best, geese, size);
        is_stale = true;
        lower(best, cells_for(view, fox_plane, next, self->spare), size);
    }
    if (!is_stale || memcmp(best, geese, size) == 0) return false;

    memcpy(geese, best, size);
    move_fox(self->spare, best, &self->work->captures[row * size], &self->steps, view->columns);
    if (memcmp(self->spare, fox, size) == 0) return false;
    memcpy(fox, self->spare, size);
    sweep->changed[row] = sweep->now;
    return true;
}

static void solve(const fgs_distance_work *work) {
    solver self;
    init_solver(&self, work);
    read_advances(&self);
    derive_fox(&self);

    const size_t rows = self.view.rows;
    sweeper sweep = {.changed = work->times, .visited = &work->times[rows]};
    sweep.link_count = link_tail_steps(&self.view, sweep.links);
    memset(work->times, 0, 2 * rows * sizeof *work->times);
    /* Up and down in turn, so that a change travels far in either direction in one sweep. */
    for (bool has_changed = true, is_down = false; has_changed; is_down = !is_down) {
        has_changed = false;
        for (size_t i = 0; i < rows; i++) {
            has_changed |= visit(&self, &sweep, is_down ? rows - 1 - i : i);
        }
    }
}

WITH_AVX2 static void solve_avx2(const fgs_distance_work *work) {
    solve(work);
}

void fgs_solve_distances(const fgs_distance_work *work) {
    (has_avx2() && !work->portable ? solve_avx2 : solve)(work);
}

void fgs_derive_fox_distances(const fgs_distance_work *work) {
    solver self;
    init_solver(&self, work);
    derive_fox(&self);
}

void fgs_count_distances(const fgs_numbering *numbering, fgs_slice slice, const uint8_t *plane,
                         uint64_t counts[256]) {
    const slice_view view = view_of(numbering, slice);
    for (size_t row = 0; row < view.rows; row++) {
        const fgs_mask head = head_points(numbering, view.heads[row]);
        const uint64_t images = head == mirror(head) ? 1 : 2;
        for (size_t i = 0; i < view.columns * CELL; i++) {
            counts[*plane++] += images;
        }
    }
}
