/* Fuzzes the C half of the table reader. Any flock has a place inside its block, any bytes unpack
 * within bounds, and what they unpack to survives packing. */
#include "fuzz.h"
#include "solver/solver.h"

#define BOARD UINT64_C(0x1c1c7f7f7f1c1c)

static void require_lossless(const fgs_numbering *numbering, fgs_place place, size_t masks,
                             input *in) {
    uint8_t options;
    take_bytes(in, &options, sizeof options);
    const fgs_rules rules = options & (FGS_DIAGONALS | FGS_FORCED_CAPTURE | FGS_CHAINS);
    fgs_block first = {numbering, rules, place.slice, place.block, {NULL}};
    fgs_block second = first;
    const int sides = rules & FGS_CHAINS ? 3 : 2;
    for (int side = 0; side < sides; side++) {
        first.masks[side] = allocate(masks * sizeof(fgs_mask));
        second.masks[side] = allocate(masks * sizeof(fgs_mask));
    }
    const size_t size = fgs_packed_size(&first);
    uint8_t *packed = allocate(size);
    for (size_t filled = 0; filled < size && in->size; filled += in->size) {
        memcpy(packed + filled, in->data, in->size < size - filled ? in->size : size - filled);
    }
    fgs_unpack(&first, in->size ? packed : NULL);
    fgs_unpack(&second, fgs_pack(&first, packed) ? packed : NULL);
    for (int side = 0; side < sides; side++) {
        REQUIRE(!memcmp(first.masks[side], second.masks[side], masks * sizeof(fgs_mask)));
        REQUIRE(!(first.masks[side][place.offset] & ~BOARD));
        free(first.masks[side]);
        free(second.masks[side]);
    }
    free(packed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static fgs_numbering *numbering;
    if (!numbering) fgs_numbering_init(numbering = allocate(fgs_numbering_size()));

    input in = {data, size};
    uint64_t geese;
    take_bytes(&in, &geese, sizeof geese);
    const fgs_place place = fgs_locate(numbering, geese, 0);
    const fgs_shape shape = fgs_slice_shape(numbering, place.slice);
    REQUIRE(place.index < shape.rows * shape.columns);

    const size_t rows_left = shape.rows - place.block * shape.block_rows;
    const size_t masks =
        (rows_left < shape.block_rows ? rows_left : shape.block_rows) * shape.columns;
    REQUIRE(place.offset < masks);
    require_lossless(numbering, place, masks, &in);
    return 0;
}
