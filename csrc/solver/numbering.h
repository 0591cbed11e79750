/* How flocks are numbered, and the row operations that the solver's loops share.
 *
 * A flock's code has a bit for each point, in reading order from c1. Its low 13 bits are the tail,
 * which picks a plane's column, and the other 20 are the head, which picks the row:
 *
 *     7        17 18 19
 *     6        14 15 16          head
 *     5   7  8  9 10 11 12 13
 *     4   0  1  2  3  4  5  6
 *     3   6  7  8  9 10 11 12
 *     2         3  4  5          tail
 *     1         0  1  2
 *
 * So a move in the head takes a whole row to another, which is work for vectors, and a move in the
 * tail links the same pairs of columns in every row. */
#ifndef FOXGEESE_NUMBERING_H
#define FOXGEESE_NUMBERING_H

#include <stdbool.h>

#include "../debug.h"
#include "solver.h"

enum {
    RANKS = 7,
    FILES = 7,
    TAIL_RANKS = 3,
    TAIL_BITS = 13,
    TAILS = 1 << TAIL_BITS,
    HEADS = 1 << 20,
    KEPT_HEADS = (HEADS + (1 << 12)) / 2, /* 2^12 heads are their own mirror image */
    TAIL_SLICES = 01000,
    HEAD_SLICES = 010000,
    MAX_COLUMNS = 3 * 3 * 35,
    BLOCK_MASKS = 16384,
    /* Bits whose point has a neighbour to its right. */
    TAIL_LINES = 03 | 03 << 3 | 077 << 6,
    HEAD_LINES = 077 | 077 << 7 | 03 << 14 | 03 << 17,
    /* Steps in a mask. */
    UP = 1,
    RIGHT = 8,
};

_Static_assert(MAX_COLUMNS <= BLOCK_MASKS, "a block holds at least one row");

#define BOARD UINT64_C(0x1c1c7f7f7f1c1c)

struct fgs_numbering {
    fgs_mask rank_points[1 << FILES]; /* the mask of a pattern of files on rank 1 */

    /* Listed slice by slice, in the order of the columns. */
    uint16_t first_tail[TAIL_SLICES + 1];
    uint16_t tails[TAILS];
    uint16_t mirrored_columns[TAILS];
    fgs_mask tail_vacancies[TAILS]; /* the board without the tail's geese */

    /* Listed slice by slice, in the order of the rows. */
    uint32_t first_head[HEAD_SLICES + 1];
    uint32_t heads[KEPT_HEADS];

    uint16_t column_of[TAILS];
    uint16_t row_of[HEADS]; /* twice the row, plus 1 if it holds the head's mirror image */
};

/* One slice's part of the numbering. */
typedef struct {
    const fgs_numbering *numbering;
    size_t rows, columns;
    const uint32_t *heads;
    const uint16_t *tails, *mirrored_columns;
    const fgs_mask *tail_vacancies;
} slice_view;

static inline slice_view view_of(const fgs_numbering *numbering, fgs_slice slice) {
    ASSERT(slice < TAIL_SLICES * HEAD_SLICES);
    const uint16_t *tail = &numbering->first_tail[slice % TAIL_SLICES];
    const uint32_t *head = &numbering->first_head[slice / TAIL_SLICES];
    ASSERT(head[1] > head[0]); /* no rank has more geese than points */
    ASSERT(tail[1] > tail[0] && tail[1] - tail[0] <= MAX_COLUMNS);
    return (slice_view){
        .numbering = numbering,
        .rows = head[1] - head[0],
        .columns = (size_t)(tail[1] - tail[0]),
        .heads = &numbering->heads[*head],
        .tails = &numbering->tails[*tail],
        .mirrored_columns = &numbering->mirrored_columns[*tail],
        .tail_vacancies = &numbering->tail_vacancies[*tail],
    };
}

static inline fgs_mask head_points(const fgs_numbering *numbering, uint32_t head) {
    const fgs_mask *points = numbering->rank_points;
    return points[head & 0177] << 3 | points[head >> 7 & 0177] << 4 |
           points[(head >> 14 & 07) << 2] << 5 | points[head >> 17 << 2] << 6;
}

static inline fgs_mask mirror(fgs_mask mask) {
    return __builtin_bswap64(mask) >> RIGHT;
}

/* The masks of the flocks that have this head: a row of the plane, or one mirrored into `spare`. */
static inline const fgs_mask *row_for(const slice_view *view, const fgs_mask *plane, uint32_t head,
                                      fgs_mask *restrict spare) {
    const unsigned place = view->numbering->row_of[head];
    ASSERT(place / 2 < view->rows);
    ASSERT(place % 2 || view->heads[place / 2] == head); /* the head belongs to this slice */
    const fgs_mask *row = &plane[place / 2 * view->columns];
    if (place % 2 == 0) {
        return row;
    }
    for (size_t column = 0; column < view->columns; column++) {
        spare[column] = mirror(row[view->mirrored_columns[column]]);
    }
    return spare;
}

/* The loops are plain C that compilers vectorise. WITH_AVX2 marks a wrapper that compiles them a
 * second time for wider vectors, to be called only where has_avx2(). */
#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("avx2,bmi,popcnt"), flatten))
static inline bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
}
#else
#define WITH_AVX2
static inline bool has_avx2(void) {
    return false;
}
#endif

#endif
