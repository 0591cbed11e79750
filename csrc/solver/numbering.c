/* Builds the tables that number flocks, and finds and counts positions with them. */
#include "links.h"

static uint64_t code_of(uint64_t geese) {
    return (geese >> 2 & 07) | (geese >> 10 & 07) << 3 | (geese >> 16 & 0177) << 6 |
           (geese >> 24 & 0177) << 13 | (geese >> 32 & 0177) << 20 | (geese >> 42 & 07) << 27 |
           (geese >> 50 & 07) << 30;
}

static uint64_t geese_of(uint64_t code) {
    return (code & 07) << 2 | (code >> 3 & 07) << 10 | (code >> 6 & 0177) << 16 |
           (code >> 13 & 0177) << 24 | (code >> 20 & 0177) << 32 | (code >> 27 & 07) << 42 |
           (code >> 30 & 07) << 50;
}

static uint64_t in_each_byte(uint64_t byte) {
    return byte * UINT64_C(0x0101010101010101);
}

static uint64_t mirror_code(uint64_t code) {
    uint64_t geese = geese_of(code);
    geese = (geese & in_each_byte(0x55)) << 1 | (geese >> 1 & in_each_byte(0x55));
    geese = (geese & in_each_byte(0x33)) << 2 | (geese >> 2 & in_each_byte(0x33));
    geese = (geese & in_each_byte(0x0f)) << 4 | (geese >> 4 & in_each_byte(0x0f));
    return code_of(geese >> 1);
}

static uint32_t mirror_head(uint32_t head) {
    return (uint32_t)(mirror_code((uint64_t)head << TAIL_BITS) >> TAIL_BITS);
}

/* Replaces each byte by the number of its bits. */
static uint64_t count_bytes(uint64_t bits) {
    bits -= bits >> 1 & in_each_byte(0x55);
    bits = (bits & in_each_byte(0x33)) + (bits >> 2 & in_each_byte(0x33));
    return (bits + (bits >> 4)) & in_each_byte(0x0f);
}

static fgs_slice slice_of(uint64_t geese) {
    const uint64_t counts = count_bytes(geese);
    fgs_slice slice = 0;
    for (int rank = 0; rank < RANKS; rank++) {
        slice |= (fgs_slice)(counts >> 8 * rank & 07) << 3 * rank;
    }
    return slice;
}

static fgs_slice head_slice(uint32_t head) {
    return slice_of(geese_of((uint64_t)head << TAIL_BITS)) / TAIL_SLICES;
}

/* Of two mirror images, keep the one whose geese lie further left. A sideways step seldom
 * changes which that is, so few moves lead to a row that must be mirrored before use. */
static bool is_kept(const fgs_numbering *numbering, uint32_t head) {
    const uint64_t counts = count_bytes(head_points(numbering, head));
    int lean = 0;
    for (int file = 0; file < FILES; file++) {
        lean += (int)(counts >> 8 * file & 07) * (file - FILES / 2);
    }
    return lean < 0 || (lean == 0 && head <= mirror_head(head));
}

/* Both lists are counting sorts by slice, so codes ascend within each slice. */
static void list_tails(fgs_numbering *numbering) {
    for (uint32_t tail = 0; tail < TAILS; tail++) {
        numbering->column_of[tail] = numbering->first_tail[slice_of(geese_of(tail)) + 1]++;
    }
    for (int slice = 0; slice < TAIL_SLICES; slice++) {
        numbering->first_tail[slice + 1] += numbering->first_tail[slice];
    }
    const fgs_mask *points = numbering->rank_points;
    for (uint32_t tail = 0; tail < TAILS; tail++) {
        const int entry =
            numbering->first_tail[slice_of(geese_of(tail))] + numbering->column_of[tail];
        numbering->tails[entry] = (uint16_t)tail;
        numbering->mirrored_columns[entry] = numbering->column_of[mirror_code(tail)];
        numbering->tail_vacancies[entry] = BOARD ^ points[(tail & 07) << 2] ^
                                           points[(tail >> 3 & 07) << 2] << 1 ^
                                           points[tail >> 6] << 2;
    }
}

static void list_heads(fgs_numbering *numbering) {
    for (uint32_t head = 0; head < HEADS; head++) {
        if (is_kept(numbering, head)) {
            const uint32_t row = numbering->first_head[head_slice(head) + 1]++;
            ASSERT(2 * row + 1 <= UINT16_MAX);
            numbering->row_of[mirror_head(head)] = (uint16_t)(2 * row + 1);
            numbering->row_of[head] = (uint16_t)(2 * row);
        }
    }
    for (int slice = 0; slice < HEAD_SLICES; slice++) {
        numbering->first_head[slice + 1] += numbering->first_head[slice];
    }
    ASSERT(numbering->first_head[HEAD_SLICES] == KEPT_HEADS);
    for (uint32_t head = 0; head < HEADS; head++) {
        if (numbering->row_of[head] % 2 == 0) {
            numbering
                ->heads[numbering->first_head[head_slice(head)] + numbering->row_of[head] / 2] =
                head;
        }
    }
}

size_t fgs_numbering_size(void) {
    return sizeof(fgs_numbering);
}

void fgs_numbering_init(fgs_numbering *numbering) {
    for (int pattern = 0; pattern < 1 << FILES; pattern++) {
        for (int file = 0; file < FILES; file++) {
            numbering->rank_points[pattern] |= (fgs_mask)(pattern >> file & 1) << RIGHT * file;
        }
    }
    list_tails(numbering);
    list_heads(numbering);
}

fgs_shape fgs_slice_shape(const fgs_numbering *numbering, fgs_slice slice) {
    const slice_view view = view_of(numbering, slice);
    return (fgs_shape){
        .rows = (uint32_t)view.rows,
        .columns = (uint32_t)view.columns,
        .block_rows = (uint32_t)(BLOCK_MASKS / view.columns),
    };
}

fgs_place fgs_locate(const fgs_numbering *numbering, uint64_t geese, int32_t fox) {
    ASSERT(fox >= 0 && fox / 8 < RANKS && fox % 8 < FILES);
    const fgs_slice slice = slice_of(geese & BOARD);
    const fgs_shape shape = fgs_slice_shape(numbering, slice);
    const uint64_t code = code_of(geese);
    const uint32_t row = numbering->row_of[code >> TAIL_BITS] / 2;
    uint32_t column = numbering->column_of[code % TAILS];
    int32_t file = fox % 8;
    if (numbering->row_of[code >> TAIL_BITS] % 2) {
        column = view_of(numbering, slice).mirrored_columns[column];
        file = FILES - 1 - file;
    }
    ASSERT(row < shape.rows && column < shape.columns);
    return (fgs_place){
        .slice = slice,
        .index = row * shape.columns + column,
        .block = row / shape.block_rows,
        .offset = row % shape.block_rows * shape.columns + column,
        .bit = (uint32_t)(RIGHT * file + fox / 8),
        .point = (uint32_t)index_at(fox / 8, file),
    };
}

static fgs_tally count(const fgs_numbering *numbering, fgs_slice slice, const fgs_mask *plane) {
    const slice_view view = view_of(numbering, slice);
    fgs_tally tally = {0};
    for (size_t row = 0; row < view.rows; row++) {
        const fgs_mask head = head_points(numbering, view.heads[row]);
        const uint64_t images = head == mirror(head) ? 1 : 2;
        const uint64_t all =
            view.columns * (uint64_t)__builtin_popcountll(view.tail_vacancies[0] & ~head);
        uint64_t good = 0;
        for (size_t column = 0; column < view.columns; column++) {
            good += (uint64_t)__builtin_popcountll(*plane++);
        }
        ASSERT(good <= all);
        tally.all += images * all;
        tally.bad += images * (all - good);
    }
    return tally;
}

WITH_AVX2 static fgs_tally count_avx2(const fgs_numbering *numbering, fgs_slice slice,
                                      const fgs_mask *plane) {
    return count(numbering, slice, plane);
}

fgs_tally fgs_count(const fgs_numbering *numbering, fgs_slice slice, const fgs_mask *plane) {
    return (has_avx2() ? count_avx2 : count)(numbering, slice, plane);
}
