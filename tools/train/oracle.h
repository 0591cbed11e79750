/* Probes the solution tables in C. oracle.py fills in this struct, and owns the blocks. */
#ifndef FG_TRAIN_ORACLE_H
#define FG_TRAIN_ORACLE_H

#include "board.h"
#include "solver/solver.h"

enum { SLICE_LIMIT = 1 << 21 };

typedef struct {
    const fgs_numbering *numbering;
    fgs_place (*locate)(const fgs_numbering *numbering, uint64_t geese, int32_t fox);
    const fgs_slice *slices; /* in an order in which no move leads back */
    size_t slice_count;
    const uint32_t *first_blocks; /* for each slice, the number of its first block */
    /* Two pointers for each block and goal, or NULLs until it is loaded. In the tables they are the
     * masks of each side. In the distances, whose goal is FGS_WIN, they are the first two runs. */
    const void *(*blocks)[2][2];
    void (*load)(fgs_slice slice, uint32_t block, int32_t goal);
    bool failed;
} oracle;

INLINE fgs_slice slice_of(const oracle *o, const board *b) {
    return o->locate(o->numbering, b->geese, b->fox).slice;
}

/* NULL if the block cannot be read. */
INLINE const void *const *block_at(oracle *o, fgs_place place, int goal) {
    const void *const *block = o->blocks[o->first_blocks[place.slice] + place.block][goal];
    if (!*block && !o->failed) o->load(place.slice, place.block, goal);
    o->failed |= !*block;
    return *block ? block : NULL;
}

/* Whether the geese reach the goal, at quiet count 0 and outside a chain. */
INLINE bool reaches(oracle *o, const board *b, int goal) {
    fgs_place place = o->locate(o->numbering, b->geese, b->fox);
    const void *const *masks = block_at(o, place, goal);
    return masks && ((const fgs_mask *)masks[b->mover])[place.offset] >> place.bit & 1;
}

/* The geese's moves to the trap, or FGS_NEVER. They are to move. */
INLINE int moves_to_trap(oracle *o, const board *b) {
    fgs_place place = o->locate(o->numbering, b->geese, b->fox);
    const void *const *runs = block_at(o, place, FGS_WIN);
    if (!runs) return FGS_NEVER;
    const uint8_t *first = runs[0], *second = runs[1];
    return first[place.point * (second - first) + place.offset];
}

#endif
