/* The ladder. foxgeese/_ladder.py has its table, and explains the traits. */
#ifndef FG_LEVELS_H
#define FG_LEVELS_H

#include "bitboard.h"

typedef struct {
    int depth, positional, network, noise, boldness;
    int geese_haste, geese_overlook, fox_haste, fox_overlook, error_decay;
    int nodes, time_ms;
    bool prunes, proves;
} level;

/* NULL if no level has this number. */
const level *fg_level(int32_t number);

/* How fg_analyse and fg_prove search. */
extern const level fg_analysis_level;

#endif
