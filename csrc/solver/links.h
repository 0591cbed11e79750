/* The moves of the geese, and captures, as links between the rows and the columns of planes. */
#ifndef FOXGEESE_LINKS_H
#define FOXGEESE_LINKS_H

#include "moves.h"

/* Each line of the tail joins two points, of which a flock may have one. */
enum { MAX_TAIL_STEPS = 10 * MAX_COLUMNS };

/* A move in the tail, as the columns before and after it. */
typedef struct {
    uint16_t from, to;
} column_link;

static inline fgs_mask point_at(int rank, int file) {
    const bool inside = rank >= 0 && rank < RANKS && file >= 0 && file < FILES;
    return inside ? BOARD & (fgs_mask)1 << (RIGHT * file + rank) : 0;
}

/* The point's place in reading order, which is its bit in a flock's code. */
static inline int index_at(int rank, int file) {
    static const int index_of_file_a[RANKS] = {-2, 1, 6, 13, 20, 25, 28};
    ASSERT(point_at(rank, file));
    return index_of_file_a[rank] + file;
}

static inline uint64_t code_at(int rank, int file) {
    return (uint64_t)1 << index_at(rank, file);
}

/* ---- Sideways steps, which stay in the slice ------------------------------------------------- */

/* The low bit of each pair of neighbouring points of which the code has exactly one. */
static inline uint32_t steps_in(uint32_t code, uint32_t lines) {
    return (code ^ code >> 1) & lines;
}

static inline uint32_t after_first(uint32_t code, uint32_t steps) {
    return code ^ 3 * (steps & -steps);
}

/* Line by line, so that links in a row seldom wait for each other's stores. */
static inline size_t link_tail_steps(const slice_view *view, column_link *links) {
    size_t count = 0;
    for (uint32_t lines = TAIL_LINES; lines; lines &= lines - 1) {
        for (size_t column = 0; column < view->columns; column++) {
            const uint32_t tail = view->tails[column];
            if (steps_in(tail, lines & -lines)) {
                ASSERT(count < MAX_TAIL_STEPS);
                links[count++] = (column_link){
                    (uint16_t)column, view->numbering->column_of[after_first(tail, lines)]};
            }
        }
    }
    return count;
}

/* ---- Exits: advances and captures ------------------------------------------------------------ */

/* One exit, seen from every flock of a slice: a goose leaves a point, and may land on another. */
typedef struct {
    uint32_t head_from, head_to; /* bits of the head, or 0 */
    size_t link_count;
    column_link links[MAX_COLUMNS];
    bool in_head; /* the tail stays as it is, so there are no links */
} exit_move;

static inline void init_exit_move(exit_move *move, const slice_view *view, uint64_t from,
                                  uint64_t to) {
    const uint32_t tail_from = from % TAILS;
    const uint32_t tail_change = (from | to) % TAILS;
    move->head_from = (uint32_t)(from >> TAIL_BITS);
    move->head_to = (uint32_t)(to >> TAIL_BITS);
    move->in_head = tail_change == 0;
    move->link_count = 0;
    for (size_t column = 0; column < view->columns && !move->in_head; column++) {
        const uint32_t tail = view->tails[column];
        if ((tail & tail_change) == tail_from) {
            move->links[move->link_count++] =
                (column_link){(uint16_t)column, view->numbering->column_of[tail ^ tail_change]};
        }
    }
}

static inline bool is_possible(const exit_move *move, uint32_t head) {
    return (head & (move->head_from | move->head_to)) == move->head_from;
}

static inline uint32_t head_after(const exit_move *move, uint32_t head) {
    return head ^ move->head_from ^ move->head_to;
}

static inline fgs_slice after_advance(fgs_slice slice, int rank) {
    return slice + (07U << 3 * rank);
}

static inline fgs_slice after_capture(fgs_slice slice, int rank) {
    return slice - (1U << 3 * rank);
}

#endif
