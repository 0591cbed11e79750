/* Written by `make generate` from foxgeese/_definitions.py and _ladder.py. */
#ifndef FG_DEFINITIONS_H
#define FG_DEFINITIONS_H

#define FG_MAX_DEPTH 64
#define FG_MAX_SEED 4294967295
#define FG_MAX_NODES 9007199254740991
#define FG_MAX_TIME_MS 2147483647
#define FG_MAX_INPUT_BYTES 262144
#define FG_TIME_LIMIT_MS 10000
#define FG_MAX_THREADS 256
#define FG_MAX_HASH_MB 16384
#define FG_HASH_MB 16
#define FG_SCORE_DECISIVE 400
#define FG_SCORE_ESTIMATE 2000
#define FG_SCORE_KNOWN 20000
#define FG_SCORE_PROVED 29000
#define FG_SCORE_WIN 30000

#define FG_MIN_GEESE_LEAST 1
#define FG_MIN_GEESE_MOST 13
#define FG_QUIET_LIMIT_LEAST 2
#define FG_QUIET_LIMIT_MOST 200

/* clang-format off */
#define FG_PRESET_CLASSIC {.geese = 13, .diagonals = 0, .forced_capture = 0, .chains = 0, .retreat = 0, .min_geese = 9, .quiet_limit = 60, .fox_first = 0}
#define FG_PRESET_TRADITIONAL {.geese = 13, .diagonals = 1, .forced_capture = 0, .chains = 1, .retreat = 1, .min_geese = 4, .quiet_limit = 200, .fox_first = 0}
#define FG_PRESETS { \
    {"classic", FG_PRESET_CLASSIC}, \
    {"traditional", FG_PRESET_TRADITIONAL}, \
}

#define FG_NETWORKS { \
    {"classic", {.geese = 13, .diagonals = 0, .forced_capture = 0, .chains = 0, .retreat = 0, .min_geese = 9, .quiet_limit = 60, .fox_first = 0}}, \
    {"large-flocks", {.geese = 17, .diagonals = 0, .forced_capture = 0, .chains = 0, .retreat = 0, .min_geese = 9, .quiet_limit = 60, .fox_first = 0}}, \
    {"diagonals", {.geese = 13, .diagonals = 1, .forced_capture = 0, .chains = 0, .retreat = 0, .min_geese = 9, .quiet_limit = 60, .fox_first = 0}}, \
    {"forced-capture", {.geese = 13, .diagonals = 0, .forced_capture = 1, .chains = 0, .retreat = 0, .min_geese = 9, .quiet_limit = 60, .fox_first = 0}}, \
    {"diagonals-forced-capture-chains", {.geese = 13, .diagonals = 1, .forced_capture = 1, .chains = 1, .retreat = 0, .min_geese = 9, .quiet_limit = 60, .fox_first = 0}}, \
}

#define FG_LEVELS { \
    {.depth = 1, .insight = 20, .network = 0, .noise = 120, .boldness = 100, .geese_haste = 100, .geese_overlook = 50, .fox_haste = 100, .fox_overlook = 100, .rousing = 0, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 2, .insight = 40, .network = 0, .noise = 80, .boldness = 100, .geese_haste = 55, .geese_overlook = 27, .fox_haste = 100, .fox_overlook = 94, .rousing = 60, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 2, .insight = 60, .network = 0, .noise = 40, .boldness = 100, .geese_haste = 30, .geese_overlook = 20, .fox_haste = 100, .fox_overlook = 75, .rousing = 95, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 3, .insight = 80, .network = 0, .noise = 25, .boldness = 80, .geese_haste = 22, .geese_overlook = 17, .fox_haste = 100, .fox_overlook = 48, .rousing = 135, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 3, .insight = 100, .network = 0, .noise = 15, .boldness = 60, .geese_haste = 14, .geese_overlook = 13, .fox_haste = 90, .fox_overlook = 21, .rousing = 180, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 4, .insight = 100, .network = 0, .noise = 15, .boldness = 60, .geese_haste = 12, .geese_overlook = 10, .fox_haste = 62, .fox_overlook = 10, .rousing = 180, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 4, .insight = 100, .network = 1, .noise = 15, .boldness = 50, .geese_haste = 10, .geese_overlook = 8, .fox_haste = 43, .fox_overlook = 4, .rousing = 180, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 4, .insight = 100, .network = 2, .noise = 15, .boldness = 40, .geese_haste = 8, .geese_overlook = 6, .fox_haste = 24, .fox_overlook = 0, .rousing = 180, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 5, .insight = 100, .network = 15, .noise = 10, .boldness = 25, .geese_haste = 6, .geese_overlook = 3, .fox_haste = 11, .fox_overlook = 0, .rousing = 180, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 64, .insight = 100, .network = 100, .noise = 7, .boldness = 0, .geese_haste = 0, .geese_overlook = 0, .fox_haste = 0, .fox_overlook = 0, .rousing = 0, .nodes = 2000000, .time_ms = 1000, .prunes = 1, .proves = 1}, \
}
#define FG_ANALYST {.depth = 64, .insight = 100, .network = 100, .noise = 0, .boldness = 0, .geese_haste = 0, .geese_overlook = 0, .fox_haste = 0, .fox_overlook = 0, .rousing = 0, .nodes = 1000000, .time_ms = 1000, .prunes = 1, .proves = 1}

#define FG_LADDER {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}
#define FG_NAMED_LEVELS {"easy", "medium", "hard"}
/* clang-format on */

#endif
