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
    const fgs_mask **masks; /* at 4 * (a block's number) + 2 * goal + side; NULL if not loaded */
    void (*load)(fgs_slice slice, uint32_t block, int32_t goal);
    bool failed;
} oracle;

INLINE fgs_slice slice_of(const oracle *o, const board *b) {
    return o->locate(o->numbering, b->geese, b->fox).slice;
}

/* Whether the geese reach the goal, at quiet count 0 and outside a chain. */
INLINE bool reaches(oracle *o, const board *b, int goal) {
    fgs_place place = o->locate(o->numbering, b->geese, b->fox);
    size_t number = (size_t)o->first_blocks[place.slice] + place.block;
    const fgs_mask **masks = &o->masks[4 * number + (size_t)(2 * goal + b->mover)];
    if (!*masks && !o->failed) o->load(place.slice, place.block, goal);
    o->failed |= !*masks;
    return *masks && (*masks)[place.offset] >> place.bit & 1;
}

#endif
