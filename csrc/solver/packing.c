/* Turns a block's masks into bytes that a general compressor does well on, and back.
 *
 * The bytes of each file of the board are kept together, since neighbouring flocks repeat them.
 * The fox's masks nearly follow from the geese's, so only the errors of that guess are kept. */
#include "atlas.h"

enum { STREAMS = 5 }; /* bytes for a mask: files a and b share one, and so do f and g */

typedef struct {
    slice_view view;
    size_t first_row, rows, masks;
} block_view;

static block_view block_of(const fgs_atlas *atlas, fgs_slice slice, uint32_t block) {
    const slice_view view = view_of(atlas, slice);
    const size_t full = BLOCK_MASKS / view.columns;
    ASSERT(block * full < view.rows);
    const size_t left = view.rows - block * full;
    const size_t rows = left < full ? left : full;
    return (block_view){view, block * full, rows, rows * view.columns};
}

/* The fox is lost if all its steps are. `captures_save` is all ones to guess that any capture
 * saves it, and 0 to guess that none does. */
static fgs_mask guess_fox(fgs_mask geese, fgs_mask vacant, fgs_mask captures_save) {
    return vacant & ~neighbours(vacant & ~geese) & ~(jump_starts(vacant) & captures_save);
}

static void scatter(const fgs_mask *restrict masks, size_t count, uint8_t *restrict bytes,
                    size_t stride) {
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)((masks[i] >> 2 & 007) | (masks[i] >> 7 & 070));
        bytes[i + stride] = (uint8_t)(masks[i] >> 16);
        bytes[i + 2 * stride] = (uint8_t)(masks[i] >> 24);
        bytes[i + 3 * stride] = (uint8_t)(masks[i] >> 32);
        bytes[i + 4 * stride] = (uint8_t)((masks[i] >> 42 & 007) | (masks[i] >> 47 & 070));
    }
}

static fgs_mask gather(const uint8_t *bytes, size_t stride) {
    const fgs_mask left = bytes[0];
    const fgs_mask right = bytes[4 * stride];
    return (left & 007) << 2 | (left & 070) << 7 | (fgs_mask)bytes[stride] << 16 |
           (fgs_mask)bytes[2 * stride] << 24 | (fgs_mask)bytes[3 * stride] << 32 |
           (right & 007) << 42 | (right & 070) << 47;
}

static int32_t pack(const block_view *block, const fgs_mask *geese, const fgs_mask *fox,
                    uint8_t *packed) {
    const slice_view *view = &block->view;
    fgs_mask bad = 0;
    int64_t votes_for_saving = 0;
    for (size_t row = 0; row < block->rows; row++) {
        const fgs_mask head = head_points(view->atlas, view->heads[block->first_row + row]);
        for (size_t column = 0; column < view->columns; column++) {
            const size_t i = row * view->columns + column;
            const fgs_mask vacant = view->tail_vacancies[column] & ~head;
            ASSERT(!((geese[i] | fox[i]) & ~vacant)); /* or packing would lose those bits */
            bad |= vacant & ~(geese[i] & fox[i]);
            votes_for_saving += (fox[i] == guess_fox(geese[i], vacant, BOARD)) -
                                (fox[i] == guess_fox(geese[i], vacant, 0));
        }
    }
    if (!bad) return 0;

    const fgs_mask captures_save = votes_for_saving > 0 ? BOARD : 0;
    *packed++ = captures_save != 0;
    scatter(geese, block->masks, packed, block->masks);
    fgs_mask errors[MAX_COLUMNS] = {0};
    for (size_t row = 0; row < block->rows; row++) {
        const fgs_mask head = head_points(view->atlas, view->heads[block->first_row + row]);
        const size_t first = row * view->columns;
        for (size_t column = 0; column < view->columns; column++) {
            const fgs_mask vacant = view->tail_vacancies[column] & ~head;
            errors[column] =
                fox[first + column] ^ guess_fox(geese[first + column], vacant, captures_save);
        }
        scatter(errors, view->columns, &packed[STREAMS * block->masks + first], block->masks);
    }
    return 1;
}

static void unpack(const block_view *block, const uint8_t *restrict packed,
                   fgs_mask *restrict geese, fgs_mask *restrict fox) {
    const slice_view view = block->view;
    const size_t masks = block->masks;
    const fgs_mask captures_save = packed && packed[0] ? BOARD : 0;
    for (size_t i = 0; i < masks; i++) {
        geese[i] = packed ? gather(&packed[1 + i], masks) : BOARD;
        fox[i] = packed ? gather(&packed[1 + STREAMS * masks + i], masks) : 0;
    }
    for (size_t row = 0; row < block->rows; row++) {
        const fgs_mask head = head_points(view.atlas, view.heads[block->first_row + row]);
        for (size_t column = 0; column < view.columns; column++) {
            const size_t i = row * view.columns + column;
            const fgs_mask vacant = view.tail_vacancies[column] & ~head;
            geese[i] &= vacant;
            fox[i] = (fox[i] & vacant) ^ guess_fox(geese[i], vacant, captures_save);
        }
    }
}

WITH_AVX2 static int32_t pack_avx2(const block_view *block, const fgs_mask *geese,
                                   const fgs_mask *fox, uint8_t *packed) {
    return pack(block, geese, fox, packed);
}

WITH_AVX2 static void unpack_avx2(const block_view *block, const uint8_t *packed, fgs_mask *geese,
                                  fgs_mask *fox) {
    unpack(block, packed, geese, fox);
}

size_t fgs_packed_size(const fgs_atlas *atlas, fgs_slice slice, uint32_t block) {
    return 1 + block_of(atlas, slice, block).masks * 2 * STREAMS;
}

int32_t fgs_pack(const fgs_atlas *atlas, fgs_slice slice, uint32_t block, const fgs_mask *geese,
                 const fgs_mask *fox, uint8_t *packed) {
    const block_view view = block_of(atlas, slice, block);
    return (has_avx2() ? pack_avx2 : pack)(&view, geese, fox, packed);
}

void fgs_unpack(const fgs_atlas *atlas, fgs_slice slice, uint32_t block, const uint8_t *packed,
                fgs_mask *geese, fgs_mask *fox) {
    const block_view view = block_of(atlas, slice, block);
    (has_avx2() ? unpack_avx2 : unpack)(&view, packed, geese, fox);
}
