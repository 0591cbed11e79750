/* Turns a block's masks into bytes that a general compressor does well on, and back.
 *
 * The bytes of each file of the board are kept together, since neighbouring flocks repeat them.
 * The fox's masks nearly follow from the geese's, and those of a fox that has landed from both, so
 * only the errors of those predictions are kept. */
#include "moves.h"

enum { STREAMS = 5 }; /* bytes for a mask: files a and b share one, and so do f and g */

enum { CELLS_AT_ONCE = 512 }; /* they stay in the first cache while they are transposed */

typedef struct {
    slice_view view;
    size_t first_row, rows, masks;
    size_t sides; /* how many are stored */
} block_view;

static block_view view_of_block(const fgs_block *block) {
    const slice_view view = view_of(block->numbering, block->slice);
    const size_t full = BLOCK_MASKS / view.columns;
    const size_t first_row = block->number * full;
    ASSERT(first_row < view.rows);
    const size_t rows = view.rows - first_row < full ? view.rows - first_row : full;
    const bool may_stop = (block->rules & (FGS_CHAINS | FGS_FORCED_CAPTURE)) == FGS_CHAINS;
    return (block_view){view, first_row, rows, rows * view.columns, may_stop ? 3 : 2};
}

static fgs_mask head_of(const block_view *block, size_t row) {
    return head_points(block->view.numbering, block->view.heads[block->first_row + row]);
}

/* Where a side's streams begin, after the flag. */
static size_t streams_of(const block_view *block, size_t side) {
    return 1 + side * STREAMS * block->masks;
}

/* The fox is lost if all its steps are. `captures_save` is all ones to predict that any capture
 * saves it, and 0 to predict that none does. */
SPECIALISED fgs_mask predict_fox(fgs_rules rules, fgs_mask geese, fgs_mask vacant,
                                 fgs_mask captures_save) {
    return vacant & ~escapes(rules, vacant, geese) & ~(jump_starts(rules, vacant) & captures_save);
}

/* A fox that must jump on has the moves of any fox there, so this prediction is then always right.
 */
SPECIALISED fgs_mask predict_landed(fgs_rules rules, fgs_mask geese, fgs_mask fox,
                                    fgs_mask vacant) {
    const fgs_mask jumps = jump_starts(rules, vacant);
    return (geese & ~jumps) | (fox & jumps & (rules & FGS_FORCED_CAPTURE ? BOARD : geese));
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

SPECIALISED int32_t pack_under(fgs_rules rules, const block_view *block, fgs_mask *const *masks,
                               uint8_t *packed) {
    const slice_view *view = &block->view;
    const fgs_mask *geese = masks[FGS_GEESE];
    const fgs_mask *fox = masks[FGS_FOX];
    fgs_mask bad = 0;
    int64_t votes_for_saving = 0;
    for (size_t row = 0; row < block->rows; row++) {
        const fgs_mask head = head_of(block, row);
        for (size_t column = 0; column < view->columns; column++) {
            const size_t i = row * view->columns + column;
            const fgs_mask vacant = view->tail_vacancies[column] & ~head;
            ASSERT(!((geese[i] | fox[i]) & ~vacant)); /* or packing would lose those bits */
            bad |= vacant & ~(geese[i] & fox[i]);
            votes_for_saving += (fox[i] == predict_fox(rules, geese[i], vacant, BOARD)) -
                                (fox[i] == predict_fox(rules, geese[i], vacant, 0));
        }
    }
    if (!bad) return 0;

    const fgs_mask captures_save = votes_for_saving > 0 ? BOARD : 0;
    packed[0] = captures_save != 0;
    scatter(geese, block->masks, &packed[streams_of(block, FGS_GEESE)], block->masks);
    fgs_mask errors[MAX_COLUMNS] = {0};
    for (size_t side = FGS_FOX; side < block->sides; side++) {
        for (size_t row = 0; row < block->rows; row++) {
            const fgs_mask head = head_of(block, row);
            const size_t first = row * view->columns;
            const fgs_mask *actual = &masks[side][first];
            for (size_t column = 0; column < view->columns; column++) {
                const size_t i = first + column;
                const fgs_mask vacant = view->tail_vacancies[column] & ~head;
                errors[column] =
                    actual[column] ^
                    (side == FGS_FOX ? predict_fox(rules, geese[i], vacant, captures_save)
                                     : predict_landed(rules, geese[i], fox[i], vacant));
            }
            scatter(errors, view->columns, &packed[streams_of(block, side) + first], block->masks);
        }
    }
    return 1;
}

static void gather_side(const block_view *block, const uint8_t *restrict packed, size_t side,
                        fgs_mask *restrict masks) {
    const size_t count = block->masks;
    if (packed && side < block->sides) {
        const uint8_t *bytes = &packed[streams_of(block, side)];
        for (size_t i = 0; i < count; i++) {
            masks[i] = gather(&bytes[i], count);
        }
    } else {
        for (size_t i = 0; i < count; i++) {
            masks[i] = side == FGS_GEESE ? BOARD : 0;
        }
    }
}

SPECIALISED void unpack_under(fgs_rules rules, const block_view *block, const uint8_t *packed,
                              fgs_mask *const *masks) {
    const slice_view view = block->view;
    const fgs_mask captures_save = packed && packed[0] ? BOARD : 0;
    for (size_t side = FGS_GEESE; side <= FGS_LANDED && masks[side]; side++) {
        gather_side(block, packed, side, masks[side]);
    }
    for (size_t row = 0; row < block->rows; row++) {
        const fgs_mask head = head_of(block, row);
        fgs_mask *restrict geese = &masks[FGS_GEESE][row * view.columns];
        fgs_mask *restrict fox = &masks[FGS_FOX][row * view.columns];
        for (size_t i = 0; i < view.columns; i++) {
            const fgs_mask vacant = view.tail_vacancies[i] & ~head;
            geese[i] &= vacant;
            fox[i] = (fox[i] & vacant) ^ predict_fox(rules, geese[i], vacant, captures_save);
        }
        if (!masks[FGS_LANDED]) continue;
        fgs_mask *restrict landed = &masks[FGS_LANDED][row * view.columns];
        for (size_t i = 0; i < view.columns; i++) {
            const fgs_mask vacant = view.tail_vacancies[i] & ~head;
            const fgs_mask doubtful = geese[i] & ~fox[i]; /* elsewhere the prediction cannot fail */
            landed[i] = (landed[i] & doubtful) ^ predict_landed(rules, geese[i], fox[i], vacant);
        }
    }
}

static int32_t pack(const fgs_block *block, uint8_t *packed) {
    const block_view view = view_of_block(block);
    return BY_RULES(block->rules, pack_under, &view, block->masks, packed);
}

static void unpack(const fgs_block *block, const uint8_t *packed) {
    const block_view view = view_of_block(block);
    BY_RULES(block->rules, unpack_under, &view, packed, block->masks);
}

WITH_AVX2 static int32_t pack_avx2(const fgs_block *block, uint8_t *packed) {
    return pack(block, packed);
}

WITH_AVX2 static void unpack_avx2(const fgs_block *block, const uint8_t *packed) {
    unpack(block, packed);
}

size_t fgs_packed_size(const fgs_block *block) {
    const block_view view = view_of_block(block);
    return streams_of(&view, view.sides);
}

int32_t fgs_pack(const fgs_block *block, uint8_t *packed) {
    return (has_avx2() ? pack_avx2 : pack)(block, packed);
}

void fgs_unpack(const fgs_block *block, const uint8_t *packed) {
    (has_avx2() ? unpack_avx2 : unpack)(block, packed);
}

void fgs_cells_to_runs(const uint8_t *restrict cells, size_t count, uint8_t *restrict runs) {
    for (size_t first = 0; first < count; first += CELLS_AT_ONCE) {
        const size_t end = first + CELLS_AT_ONCE < count ? first + CELLS_AT_ONCE : count;
        for (size_t point = 0; point < FGS_POINTS; point++) {
            for (size_t i = first; i < end; i++) {
                runs[point * count + i] = cells[i * FGS_POINTS + point];
            }
        }
    }
}

void fgs_runs_to_cells(const uint8_t *restrict runs, size_t count, uint8_t *restrict cells) {
    for (size_t first = 0; first < count; first += CELLS_AT_ONCE) {
        const size_t end = first + CELLS_AT_ONCE < count ? first + CELLS_AT_ONCE : count;
        for (size_t point = 0; point < FGS_POINTS; point++) {
            for (size_t i = first; i < end; i++) {
                cells[i * FGS_POINTS + point] = runs[point * count + i];
            }
        }
    }
}
