/* Written by `make generate`. foxgeese/_definitions.py explains each value. */
#ifndef FG_DEFINITIONS_H
#define FG_DEFINITIONS_H

#define FG_MAX_DEPTH 64
#define FG_MAX_SEED 4294967295
#define FG_MAX_NODES 9007199254740991
#define FG_MAX_TIME_MS 2147483647
#define FG_MAX_INPUT_BYTES 262144
#define FG_TIME_LIMIT_MS 10000
#define FG_ANALYSIS_NODES 1000000
#define FG_ANALYSIS_TIME_MS 1000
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
#define FG_PRESET_CLASSIC {.geese = 13, .diagonals = 0, .forced_capture = 0, .chains = 0, .retreat = 0, .min_geese = 9, .quiet_limit = 60}
#define FG_PRESET_TRADITIONAL {.geese = 13, .diagonals = 1, .forced_capture = 0, .chains = 1, .retreat = 1, .min_geese = 4, .quiet_limit = 200}
#define FG_PRESETS {{"classic", FG_PRESET_CLASSIC}, {"traditional", FG_PRESET_TRADITIONAL}}

#define FG_LEVEL_EASY {.nodes = 2000, .depth = 2, .time_ms = 250, .noise = 450, .careless = 95, .expert = 0}
#define FG_LEVEL_MEDIUM {.nodes = 4000, .depth = 5, .time_ms = 500, .noise = 30, .careless = 0, .expert = 0}
#define FG_LEVEL_HARD {.nodes = 2000000, .depth = 64, .time_ms = 1000, .noise = 8, .careless = 0, .expert = 1}
#define FG_LEVELS {{"easy", FG_LEVEL_EASY}, {"medium", FG_LEVEL_MEDIUM}, {"hard", FG_LEVEL_HARD}}
/* clang-format on */

#endif
