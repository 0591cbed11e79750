/* The hot code, as a template. Each kernel_*.c includes it once, after defining
 *
 *   KERNEL             the name of the kernel to define
 *   KERNEL_IS_CLASSIC  1 to fold the classic rules in as constants, 0 to read them at run time
 *
 * so the search is written once, and classic play does not pay for the options. */
#include "engine.h"

INLINE const fg_rules *kernel_rules(const fg_rules *given) {
    static const fg_rules classic = FG_PRESET_CLASSIC;
    return KERNEL_IS_CLASSIC ? &classic : given;
}

#include "alphabeta.h"
#include "distance_search.h"
#include "perft.h"
#include "prover.h"

const kernel KERNEL = {
    score_root_move,
    wins_within,
    evaluate,
    perft,
    KERNEL_IS_CLASSIC ? score_root_distance : NULL,
    KERNEL_IS_CLASSIC ? estimate_distance : NULL,
};
