/* The solver's inner loops: numbering flocks, solving one slice, and packing its masks.
 *
 * A flock is a set of geese. A slice is all flocks with the same number of geese on each rank, so
 * quiet moves stay inside it. A mask holds the points on which the fox would leave a flock's
 * position good for the geese, and a plane holds a mask for each flock of a slice. What counts as
 * good is the goal: to win, or not to lose.
 *
 * Like the engine, this code allocates nothing and has no mutable globals. Files, threads and the
 * order of slices belong to foxgeese/solution. */
#ifndef FOXGEESE_SOLVER_H
#define FOXGEESE_SOLVER_H

#include <stddef.h>
#include <stdint.h>

/* cffi reads the declarations from here to the matching mark, so they are plain C. */
/* BEGIN INTERFACE */

typedef uint64_t fgs_mask;  /* bit 8 * file + rank, so that a byte swap mirrors it */
typedef uint32_t fgs_slice; /* an octal digit for each rank's geese; rank 1 is the lowest digit */

typedef uint32_t fgs_rules; /* a sum of options; the files hold these numbers too */

enum {
    FGS_DIAGONALS = 1,
    FGS_FORCED_CAPTURE = 2,
    FGS_CHAINS = 4,
    FGS_FOX_DIAGONALS = 8,
    FGS_BREAKTHROUGH = 16
};
enum { FGS_WIN, FGS_SURVIVE }; /* the goal of the geese */

/* The side to move. With chains, a fox that has just jumped is a side of its own: it goes on if it
 * has another jump, and otherwise the geese move. */
enum { FGS_GEESE, FGS_FOX, FGS_LANDED };

/* ---- Numbering ------------------------------------------------------------------------------- */

/* Read-only tables, shared by all threads. The caller gives fgs_numbering_size() bytes of zeroes.
 */
typedef struct fgs_numbering fgs_numbering;

size_t fgs_numbering_size(void);
void fgs_numbering_init(fgs_numbering *numbering);

/* A plane is a matrix. The geese on ranks 4 to 7 pick the row, of which only one mirror image is
 * kept, and those on ranks 1 to 3 pick the column. It is stored in blocks of whole rows. */
typedef struct {
    uint32_t rows, columns, block_rows;
} fgs_shape;

fgs_shape fgs_slice_shape(const fgs_numbering *numbering, fgs_slice slice);

typedef struct {
    fgs_slice slice;
    uint32_t index;  /* of the flock's mask in its plane */
    uint32_t block;  /* the block that holds that mask */
    uint32_t offset; /* of the mask in that block */
    uint32_t bit;    /* of the fox in the mask */
    uint32_t point;  /* of the fox in a cell of distances */
} fgs_place;

/* `geese` and `fox` number points as the engine does: 8 * rank + file. */
fgs_place fgs_locate(const fgs_numbering *numbering, uint64_t geese, int32_t fox);

/* The placements that a plane marks as bad for the geese, and all of its placements. Mirror images
 * count separately. */
typedef struct {
    uint64_t bad, all;
} fgs_tally;

fgs_tally fgs_count(const fgs_numbering *numbering, fgs_slice slice, const fgs_mask *plane);

/* ---- Solving --------------------------------------------------------------------------------- */

/* The memory for solving one slice. Each array is indexed by the side to move. */
typedef struct {
    const fgs_numbering *numbering;
    fgs_rules rules;
    fgs_slice slice;
    int32_t portable;   /* do without AVX2 even where the processor has it */
    fgs_mask *exits[2]; /* planes: an advance is good; no capture is bad */
    fgs_mask *good[2];  /* planes: the values so far */
    uint8_t *stale[2];  /* a byte for each row: its successors have changed */
} fgs_work;

/* Exits are the moves that leave the slice. Clear them, then add each rank's. `next` is the plane
 * that they lead to; NULL stands for one in which all is good for the side that moved. */
void fgs_clear_exits(const fgs_work *work);
void fgs_add_advances(const fgs_work *work, int32_t rank, const fgs_mask *next);
void fgs_add_captures(const fgs_work *work, int32_t rank, const fgs_mask *next);

/* Sets good[side] to the values with no quiet ply left. */
void fgs_begin(const fgs_work *work, int32_t goal, int32_t side);

/* Sets good[side] to the values with one ply more than the other side's plane has. Returns how
 * many rows changed, which means nothing for the first sweep after fgs_begin. */
uint32_t fgs_sweep(const fgs_work *work, int32_t side);

/* Turns exits[FGS_FOX] into the plane of FGS_LANDED, once good[FGS_GEESE] is that of count 0. */
void fgs_land(const fgs_work *work);

/* ---- Packing --------------------------------------------------------------------------------- */

/* A block is packed into bytes that compress well. docs/solution.md describes them. */
typedef struct {
    const fgs_numbering *numbering;
    fgs_rules rules;
    fgs_slice slice;
    uint32_t number;
    fgs_mask *masks[3]; /* for each side to move; those of FGS_LANDED may be NULL without chains */
} fgs_block;

size_t fgs_packed_size(const fgs_block *block);

/* Returns 0 if all is good for the geese, in which case nothing need be stored. */
int32_t fgs_pack(const fgs_block *block, uint8_t *packed);

/* `packed` may hold any bytes, or be NULL for a block that was not stored. The masks of FGS_LANDED
 * are skipped if they are NULL. Without chains, they are right if any capture wins. */
void fgs_unpack(const fgs_block *block, const uint8_t *packed);

/* ---- Distances ------------------------------------------------------------------------------- */

/* For the classic rules, with no quiet limit. Where a plane above has a mask, a plane of distances
 * has a cell, with a byte for each point of the fox in reading order from c1. A byte is the number
 * of moves in which the geese trap the fox:
 *
 *                       counts                               where a goose stands
 *     geese to move     from this move on                    0
 *     fox to move       from the geese's last move on        FGS_NEVER
 *
 * So the geese take the least of their successors' bytes, and the fox the greatest plus one. A move
 * onto an occupied point needs no test, since it finds a byte that changes neither. */
enum { FGS_POINTS = 33, FGS_NEVER = 255 };

typedef struct {
    const fgs_numbering *numbering;
    fgs_slice slice;
    int32_t portable;
    /* The solved planes that a move on each rank leads to, or NULL if there is no such move. */
    const uint8_t *after_advance[7]; /* with the fox to move */
    const uint8_t *after_capture[7]; /* with the geese to move; all NULL if any capture wins */
    uint8_t *planes[2];              /* the results, by the side to move */
    uint8_t *captures;               /* room for one more plane */
    uint32_t *times;                 /* room for two numbers a row */
} fgs_distance_work;

/* Fills in both planes. */
void fgs_solve_distances(const fgs_distance_work *work);

/* Fills in the fox's plane, given the geese's. It does not need `after_advance`. */
void fgs_derive_fox_distances(const fgs_distance_work *work);

/* Adds the placements of a plane to `counts`, by their bytes. Mirror images count separately. */
void fgs_count_distances(const fgs_numbering *numbering, fgs_slice slice, const uint8_t *plane,
                         uint64_t counts[256]);

/* A block is stored point by point, since neighbouring flocks are alike for one point of the fox.
 * These turn `count` cells into 33 runs of `count` bytes, and back. */
void fgs_cells_to_runs(const uint8_t *cells, size_t count, uint8_t *runs);
void fgs_runs_to_cells(const uint8_t *runs, size_t count, uint8_t *cells);

/* END INTERFACE */

#endif
