/* Fuzzes the C half of the table reader. Any flock has a place inside its block, any bytes unpack
 * within bounds, and what they unpack to survives packing. */
#include "fuzz.h"
#include "solver/solver.h"

#define BOARD UINT64_C(0x1c1c7f7f7f1c1c)

static void require_lossless(const fgs_atlas *atlas, fgs_place place, size_t masks, input *in) {
    const size_t size = fgs_packed_size(atlas, place.slice, place.block);
    uint8_t *packed = allocate(size);
    for (size_t filled = 0; filled < size && in->size; filled += in->size) {
        memcpy(packed + filled, in->data, in->size < size - filled ? in->size : size - filled);
    }
    fgs_mask *planes[4];
    for (int i = 0; i < 4; i++) {
        planes[i] = allocate(masks * sizeof(fgs_mask));
    }
    fgs_unpack(atlas, place.slice, place.block, in->size ? packed : NULL, planes[0], planes[1]);
    const int32_t stored = fgs_pack(atlas, place.slice, place.block, planes[0], planes[1], packed);
    fgs_unpack(atlas, place.slice, place.block, stored ? packed : NULL, planes[2], planes[3]);
    for (int side = FGS_GEESE; side <= FGS_FOX; side++) {
        REQUIRE(!memcmp(planes[side], planes[2 + side], masks * sizeof(fgs_mask)));
        REQUIRE(!(planes[side][place.offset] & ~BOARD));
        free(planes[side]);
        free(planes[2 + side]);
    }
    free(packed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static fgs_atlas *atlas;
    if (!atlas) fgs_atlas_init(atlas = allocate(fgs_atlas_size()));

    input in = {data, size};
    uint64_t geese;
    take_bytes(&in, &geese, sizeof geese);
    const fgs_place place = fgs_locate(atlas, geese, 0);
    const fgs_shape shape = fgs_slice_shape(atlas, place.slice);
    REQUIRE(place.index < shape.rows * shape.columns);

    const size_t rows_left = shape.rows - place.block * shape.block_rows;
    const size_t masks =
        (rows_left < shape.block_rows ? rows_left : shape.block_rows) * shape.columns;
    REQUIRE(place.offset < masks);
    require_lossless(atlas, place, masks, &in);
    return 0;
}
