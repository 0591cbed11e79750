/* Written by `make generate` from foxgeese/_definitions.py and _ladder.py. */
#ifndef FG_DEFINITIONS_H
#define FG_DEFINITIONS_H

#include <stdint.h>

#define FG_MAX_DEPTH 64
#define FG_MAX_SEED 4294967295
#define FG_MAX_NODES 9007199254740991
#define FG_MAX_TIME_MS 2147483647
#define FG_MAX_INPUT_BYTES 262144
#define FG_TIME_LIMIT_MS 10000
#define FG_MAX_THREADS 256
#define FG_MAX_HASH_MB 16384
#define FG_HASH_MB 16
#define FG_PAR 28
#define FG_AMPLE_QUIET_LIMIT 10
#define FG_SCORE_DECISIVE 400
#define FG_SCORE_ESTIMATE 2000
#define FG_SCORE_KNOWN 20000
#define FG_SCORE_PROVED 29000
#define FG_SCORE_WIN 30000

/* BEGIN INTERFACE */
/* Holds any printed rules, position or move, and its NUL. */
#define FG_TEXT_SIZE 126

typedef struct {
    int32_t geese;
    int32_t diagonals;
    int32_t forced_capture;
    int32_t chains;
    int32_t retreat;
    int32_t min_geese;
    int32_t quiet_limit;
    int32_t fox_first;
    int32_t fox_places;
    int32_t fox_diagonals;
    int32_t breakthrough;
} fg_rules;
/* END INTERFACE */

/* clang-format off */
/* The field, the word, the least and most values and their stride, and the error. */
#define FG_OPTIONS(X) \
    X(geese, "geese", 13, 17, 2, ERROR_GEESE_RANGE) \
    X(diagonals, "diagonals", 0, 1, 1, ERROR_SWITCH_VALUE) \
    X(forced_capture, "forced-capture", 0, 1, 1, ERROR_SWITCH_VALUE) \
    X(chains, "chains", 0, 1, 1, ERROR_SWITCH_VALUE) \
    X(retreat, "retreat", 0, 1, 1, ERROR_SWITCH_VALUE) \
    X(min_geese, "min-geese", 1, 13, 1, ERROR_MIN_GEESE_RANGE) \
    X(quiet_limit, "quiet-limit", 2, 200, 1, ERROR_QUIET_LIMIT_RANGE) \
    X(fox_first, "fox-first", 0, 1, 1, ERROR_SWITCH_VALUE) \
    X(fox_places, "fox-places", 0, 1, 1, ERROR_SWITCH_VALUE) \
    X(fox_diagonals, "fox-diagonals", 0, 1, 1, ERROR_SWITCH_VALUE) \
    X(breakthrough, "breakthrough", 0, 1, 1, ERROR_SWITCH_VALUE)
#define FG_EXCLUSIONS(X) \
    X(fox_diagonals, diagonals, ERROR_FOX_DIAGONALS_CONFLICT)
#define FG_OPTION_ERRORS(X) \
    X(GEESE_RANGE, "bad-rules", 0, "geese must be 13, 15 or 17") \
    X(MIN_GEESE_RANGE, "bad-rules", 0, "min-geese must be from 1 to 13") \
    X(QUIET_LIMIT_RANGE, "bad-rules", 0, "quiet-limit must be from 2 to 200") \
    X(FOX_DIAGONALS_CONFLICT, "bad-rules", 0, "fox-diagonals cannot be combined with diagonals")

#define FG_PRESET_CLASSIC {.geese = 13, .min_geese = 9, .quiet_limit = 60}
#define FG_PRESET_TRADITIONAL {.geese = 13, .diagonals = 1, .chains = 1, .retreat = 1, .min_geese = 4, .quiet_limit = 200}
#define FG_PRESETS { \
    {"classic", FG_PRESET_CLASSIC}, \
    {"traditional", FG_PRESET_TRADITIONAL}, \
}

#define FG_NETWORKS { \
    {"classic", {.geese = 13, .min_geese = 9, .quiet_limit = 60}}, \
    {"large-flocks", {.geese = 17, .min_geese = 9, .quiet_limit = 60}}, \
    {"diagonals", {.geese = 13, .diagonals = 1, .min_geese = 9, .quiet_limit = 60}}, \
    {"forced-capture", {.geese = 13, .forced_capture = 1, .min_geese = 9, .quiet_limit = 60}}, \
    {"diagonals-forced-capture-chains", {.geese = 13, .diagonals = 1, .forced_capture = 1, .chains = 1, .min_geese = 9, .quiet_limit = 60}}, \
    {"fox-diagonals", {.geese = 13, .min_geese = 9, .quiet_limit = 60, .fox_diagonals = 1}}, \
    {"breakthrough", {.geese = 13, .min_geese = 9, .quiet_limit = 60, .breakthrough = 1}}, \
    {"chains-fox-diagonals", {.geese = 13, .chains = 1, .min_geese = 9, .quiet_limit = 60, .fox_diagonals = 1}}, \
    {"short-quiet-limit", {.geese = 13, .min_geese = 9, .quiet_limit = 6, .fox_diagonals = 1, .breakthrough = 1}}, \
    {"diagonals-forced-capture-breakthrough", {.geese = 17, .diagonals = 1, .forced_capture = 1, .min_geese = 9, .quiet_limit = 60, .breakthrough = 1}}, \
}

#define FG_LEVELS { \
    {.depth = 1, .positional = 20, .network = 0, .noise = 130, .boldness = 100, .geese_haste = 100, .geese_overlook = 40, .fox_haste = 100, .fox_overlook = 100, .error_decay = 0, .nodes = 2000000, .time_ms = 1000}, \
    {.depth = 2, .positional = 60, .network = 0, .noise = 60, .boldness = 100, .geese_haste = 55, .geese_overlook = 24, .fox_haste = 100, .fox_overlook = 98, .error_decay = 130, .nodes = 2000000, .time_ms = 1000}, \
    {.depth = 3, .positional = 80, .network = 0, .noise = 35, .boldness = 90, .geese_haste = 42, .geese_overlook = 20, .fox_haste = 100, .fox_overlook = 89, .error_decay = 200, .nodes = 2000000, .time_ms = 1000}, \
    {.depth = 3, .positional = 100, .network = 0, .noise = 25, .boldness = 75, .geese_haste = 26, .geese_overlook = 17, .fox_haste = 94, .fox_overlook = 75, .error_decay = 250, .nodes = 2000000, .time_ms = 1000}, \
    {.depth = 3, .positional = 100, .network = 0, .noise = 15, .boldness = 60, .geese_haste = 15, .geese_overlook = 13, .fox_haste = 84, .fox_overlook = 59, .error_decay = 280, .nodes = 2000000, .time_ms = 1000}, \
    {.depth = 4, .positional = 100, .network = 0, .noise = 15, .boldness = 60, .geese_haste = 13, .geese_overlook = 10, .fox_haste = 70, .fox_overlook = 41, .error_decay = 280, .nodes = 2000000, .time_ms = 1000}, \
    {.depth = 4, .positional = 100, .network = 3, .noise = 15, .boldness = 50, .geese_haste = 10, .geese_overlook = 7, .fox_haste = 55, .fox_overlook = 26, .error_decay = 280, .nodes = 2000000, .time_ms = 1000}, \
    {.depth = 5, .positional = 100, .network = 9, .noise = 15, .boldness = 40, .geese_haste = 9, .geese_overlook = 5, .fox_haste = 42, .fox_overlook = 14, .error_decay = 280, .nodes = 2000000, .time_ms = 1000}, \
    {.depth = 5, .positional = 100, .network = 15, .noise = 10, .boldness = 25, .geese_haste = 6, .geese_overlook = 3, .fox_haste = 28, .fox_overlook = 7, .error_decay = 280, .nodes = 2000000, .time_ms = 1000}, \
    {.depth = 64, .positional = 100, .network = 100, .noise = 7, .boldness = 0, .geese_haste = 0, .geese_overlook = 0, .fox_haste = 0, .fox_overlook = 0, .error_decay = 0, .nodes = 2000000, .time_ms = 1000, .prunes = 1, .proves = 1}, \
}
#define FG_ANALYSIS_LEVEL {.depth = 64, .positional = 100, .network = 100, .noise = 0, .boldness = 0, .geese_haste = 0, .geese_overlook = 0, .fox_haste = 0, .fox_overlook = 0, .error_decay = 0, .nodes = 1000000, .time_ms = 1000, .prunes = 1, .proves = 1}

#define FG_LADDER {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}
#define FG_NAMED_LEVELS {"easy", "medium", "hard"}
/* clang-format on */

#endif
