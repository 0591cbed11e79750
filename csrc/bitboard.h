/* Sets of points. Bit 8 * rank + file stands for a point:
 *
 *   7         50 51 52
 *   6         42 43 44
 *   5   32 33 34 35 36 37 38
 *   4   24 25 26 27 28 29 30
 *   3   16 17 18 19 20 21 22
 *   2         10 11 12
 *   1          2  3  4
 *        a  b  c  d  e  f  g
 *
 * The eighth file is never on the board, so a step cannot wrap from one rank to the next. */
#ifndef FG_BITBOARD_H
#define FG_BITBOARD_H

#include "debug.h"

#include <stdbool.h>
#include <stdint.h>

/* Inlining lets the compiler fold a constant rule set out of the code. */
#define INLINE static inline __attribute__((always_inline, unused))
#define UNROLLED _Pragma("GCC unroll 8")
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef uint64_t bitboard;

#define BOARD UINT64_C(0x001c1c7f7f7f1c1c)
#define ON_DIAGONALS (BOARD & UINT64_C(0xaa55aa55aa55aa55))
enum { POINT_COUNT = 33, POINT_LIMIT = 56 };

_Static_assert((BOARD & UINT64_C(0x8080808080808080)) == 0, "the eighth file is empty");
_Static_assert(BOARD >> POINT_LIMIT == 0, "the top byte is free for other uses");
_Static_assert((ON_DIAGONALS >> 27 & 1) == 1, "diagonals cross at d4");

enum { UP, LEFT, RIGHT, DOWN, UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT, DIRECTION_COUNT };

INLINE int offset_of(int direction) {
    const int offsets[DIRECTION_COUNT] = {8, -1, 1, -8, 7, 9, -9, -7};
    return offsets[direction];
}

INLINE int min(int a, int b) {
    return a < b ? a : b;
}

INLINE int max(int a, int b) {
    return a > b ? a : b;
}

INLINE int magnitude(int number) {
    return number < 0 ? -number : number;
}

INLINE int rank_of(int point) {
    return point >> 3;
}

INLINE int file_of(int point) {
    return point & 7;
}

INLINE bitboard bit(int point) {
    return (bitboard)1 << point;
}

INLINE bool is_point(int point) {
    return point >= 0 && point < POINT_LIMIT && (BOARD & bit(point));
}

INLINE int count(bitboard set) {
#if defined(__x86_64__) && !defined(__POPCNT__) && !defined(WITH_AVX2)
    /* Without the instruction, the builtin would call the compiler's support library. */
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(set * UINT64_C(0x0101010101010101) >> 56);
#else
    return __builtin_popcountll(set);
#endif
}

INLINE int lowest(bitboard set) {
    ASSERT(set);
    return __builtin_ctzll(set);
}

INLINE int highest(bitboard set) {
    ASSERT(set);
    return 63 - __builtin_clzll(set);
}

INLINE int take_lowest(bitboard *set) {
    int point = lowest(*set);
    *set &= *set - 1;
    return point;
}

/* Every point on ranks up to this one, which may be above the board. */
INLINE bitboard up_to_rank(int rank) {
    return bit(8 * min(rank + 1, 7)) - 1;
}

/* One step along a line, for a set of points on the board. */
INLINE bitboard step(bitboard set, int direction) {
    int offset = offset_of(direction);
    bitboard moved = offset > 0 ? set << offset : set >> -offset;
    return moved & (direction >= UP_LEFT ? ON_DIAGONALS : BOARD);
}

#endif
