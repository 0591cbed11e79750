/* Probing at the speed of memory, for the training of the evaluation network. */
#include "atlas.h"

int32_t fgs_probe(const fgs_oracle *oracle, uint64_t geese, int32_t fox, int32_t side) {
    ASSERT(!(geese >> fox & 1) && (side == FGS_GEESE || side == FGS_FOX));
    if (__builtin_popcountll(geese) < oracle->min_geese) return -1;
    const fgs_place place = fgs_locate(oracle->atlas, geese, fox);
    const size_t number = (size_t)oracle->first_blocks[place.slice] + place.block;
    for (int32_t goal = FGS_WIN; goal <= FGS_SURVIVE; goal++) {
        const fgs_mask *volatile *slot = &oracle->masks[4 * number + (size_t)(2 * goal + side)];
        if (!*slot) oracle->load(place.slice, place.block, goal);
        const fgs_mask *masks = *slot;
        if (!masks) return FGS_UNKNOWN;
        if (masks[place.offset] >> place.bit & 1) return goal == FGS_WIN ? 1 : 0;
    }
    return -1;
}
