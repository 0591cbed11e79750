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
#define FG_PAR 28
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
    {.depth = 1, .positional = 20, .network = 0, .noise = 130, .boldness = 100, .geese_haste = 100, .geese_overlook = 40, .fox_haste = 100, .fox_overlook = 100, .error_decay = 0, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 2, .positional = 60, .network = 0, .noise = 60, .boldness = 100, .geese_haste = 55, .geese_overlook = 24, .fox_haste = 100, .fox_overlook = 98, .error_decay = 130, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 3, .positional = 80, .network = 0, .noise = 35, .boldness = 90, .geese_haste = 42, .geese_overlook = 20, .fox_haste = 100, .fox_overlook = 89, .error_decay = 200, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 3, .positional = 100, .network = 0, .noise = 25, .boldness = 75, .geese_haste = 26, .geese_overlook = 17, .fox_haste = 94, .fox_overlook = 75, .error_decay = 250, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 3, .positional = 100, .network = 0, .noise = 15, .boldness = 60, .geese_haste = 15, .geese_overlook = 13, .fox_haste = 84, .fox_overlook = 59, .error_decay = 280, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 4, .positional = 100, .network = 0, .noise = 15, .boldness = 60, .geese_haste = 13, .geese_overlook = 10, .fox_haste = 70, .fox_overlook = 41, .error_decay = 280, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 4, .positional = 100, .network = 3, .noise = 15, .boldness = 50, .geese_haste = 10, .geese_overlook = 7, .fox_haste = 55, .fox_overlook = 26, .error_decay = 280, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 5, .positional = 100, .network = 9, .noise = 15, .boldness = 40, .geese_haste = 9, .geese_overlook = 5, .fox_haste = 42, .fox_overlook = 14, .error_decay = 280, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 5, .positional = 100, .network = 15, .noise = 10, .boldness = 25, .geese_haste = 6, .geese_overlook = 3, .fox_haste = 28, .fox_overlook = 7, .error_decay = 280, .nodes = 2000000, .time_ms = 1000, .prunes = 0, .proves = 0}, \
    {.depth = 64, .positional = 100, .network = 100, .noise = 7, .boldness = 0, .geese_haste = 0, .geese_overlook = 0, .fox_haste = 0, .fox_overlook = 0, .error_decay = 0, .nodes = 2000000, .time_ms = 1000, .prunes = 1, .proves = 1}, \
}
#define FG_ANALYSIS_LEVEL {.depth = 64, .positional = 100, .network = 100, .noise = 0, .boldness = 0, .geese_haste = 0, .geese_overlook = 0, .fox_haste = 0, .fox_overlook = 0, .error_decay = 0, .nodes = 1000000, .time_ms = 1000, .prunes = 1, .proves = 1}

#define FG_LADDER {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}
#define FG_NAMED_LEVELS {"easy", "medium", "hard"}
/* clang-format on */

#endif
