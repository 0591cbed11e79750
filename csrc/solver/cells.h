/* Operations on cells of distances, which solver.h describes. The loops are over a fixed number of
 * bytes, or over a whole row of them, so that compilers turn them into vector instructions. */
#ifndef FOXGEESE_CELLS_H
#define FOXGEESE_CELLS_H

#include <string.h>

#include "links.h"

enum {
    CELL = FGS_POINTS,
    MAX_ROW = MAX_COLUMNS * CELL,
    /* In reading order, a step is this many points at most. */
    LONGEST_STEP = 7,
};

static inline uint8_t least(uint8_t a, uint8_t b) {
    return a < b ? a : b;
}

static inline uint8_t greatest(uint8_t a, uint8_t b) {
    return a > b ? a : b;
}

static inline void lower(uint8_t *restrict into, const uint8_t *restrict from, size_t size) {
    for (size_t i = 0; i < size; i++) {
        into[i] = least(into[i], from[i]);
    }
}

static inline void lower_linked(uint8_t *restrict row, const uint8_t *restrict from,
                                const column_link *links, size_t count) {
    for (size_t i = 0; i < count; i++) {
        lower(&row[(size_t)links[i].from * CELL], &from[(size_t)links[i].to * CELL], CELL);
    }
}

/* Writes FGS_NEVER for each point that has no goose in this code, and 0 for the others. */
static inline void mark_vacancies(uint8_t *cell, uint64_t code) {
    for (int point = 0; point < CELL; point++) {
        cell[point] = code >> point & 1 ? 0 : FGS_NEVER;
    }
}

/* clang-format off */
static const uint8_t MIRRORED_POINT[CELL] = {
             2,  1,  0,
             5,  4,  3,
    12, 11, 10,  9,  8,  7,  6,
    19, 18, 17, 16, 15, 14, 13,
    26, 25, 24, 23, 22, 21, 20,
            29, 28, 27,
            32, 31, 30,
};
/* clang-format on */

/* The cells of the flocks that have this head: a row of the plane, or one mirrored into `spare`. */
static inline const uint8_t *cells_for(const slice_view *view, const uint8_t *plane, uint32_t head,
                                       uint8_t *restrict spare) {
    const unsigned place = view->numbering->row_of[head];
    ASSERT(place / 2 < view->rows);
    const uint8_t *row = &plane[place / 2 * view->columns * CELL];
    if (place % 2 == 0) {
        return row;
    }
    for (size_t column = 0; column < view->columns; column++) {
        const uint8_t *cell = &row[(size_t)view->mirrored_columns[column] * CELL];
#pragma GCC unroll 33
        for (int point = 0; point < CELL; point++) {
            spare[column * CELL + point] = cell[MIRRORED_POINT[point]];
        }
    }
    return spare;
}

/* A line joins two points whose places in reading order differ by 1, 3, 5 or 7. For each of these
 * lengths, `from_low` is 255 at the lower end of every such line, and `from_high` at the higher. */
enum { STEP_LENGTHS = 4 };

typedef struct {
    uint8_t from_low[STEP_LENGTHS][CELL], from_high[STEP_LENGTHS][CELL];
} fox_steps;

static inline void add_line(fox_steps *steps, int low, int high) {
    const int length = (high - low) / 2;
    steps->from_low[length][low] = steps->from_high[length][high] = UINT8_MAX;
}

static inline fox_steps list_fox_steps(void) {
    fox_steps steps = {0};
    for (int rank = 0; rank < RANKS; rank++) {
        for (int file = 0; file < FILES; file++) {
            if (point_at(rank, file) && point_at(rank, file + 1)) {
                add_line(&steps, index_at(rank, file), index_at(rank, file + 1));
            }
            if (point_at(rank, file) && point_at(rank + 1, file)) {
                add_line(&steps, index_at(rank, file), index_at(rank + 1, file));
            }
        }
    }
    return steps;
}

/* A row with the fox to move, from its captures and from the same row with the geese to move.
 * That one is read up to LONGEST_STEP bytes beyond its ends. */
static inline void move_fox(uint8_t *restrict fox, const uint8_t *restrict geese,
                            const uint8_t *restrict captures, const fox_steps *restrict steps,
                            size_t columns) {
    for (size_t cell = 0; cell < columns * CELL; cell += CELL) {
        for (int point = 0; point < CELL; point++) {
            const uint8_t *here = &geese[cell + point];
            uint8_t longest = captures[cell + point];
#pragma GCC unroll 4
            for (int i = 0; i < STEP_LENGTHS; i++) {
                longest = greatest(longest, here[2 * i + 1] & steps->from_low[i][point]);
                longest = greatest(longest, here[-2 * i - 1] & steps->from_high[i][point]);
            }
            fox[cell + point] = (uint8_t)(least(longest, FGS_NEVER - 1) + 1);
        }
    }
}

#endif
