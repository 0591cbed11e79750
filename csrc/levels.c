#include "levels.h"
#include "definitions.h"

#include <stddef.h>

static const level LEVELS[] = FG_LEVELS;

const level fg_analysis_level = FG_ANALYSIS_LEVEL;

const level *fg_level(int32_t number) {
    return number >= 1 && number <= COUNT_OF(LEVELS) ? &LEVELS[number - 1] : NULL;
}
