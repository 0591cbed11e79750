// Written by `make generate` from foxgeese/engine/_review/thresholds.py.
// biome-ignore-all format: generated
// biome-ignore-all lint: generated

export const MARGIN = 150;
export const SURE = 600;
export const WON = 2400;
export const PER_PLY = 40;
export const FAR_WON = 1400;
export const FAR_PER_PLY = 8;
export const LONGEST_LINE = 12;
export const SHORT_LINE = 6;
export const LEAD = 4;
export const SPARE_GOOSE = 150;
export const MOST_MARKS = 4;
export const MOST_TRIED = 12;
export const NOTABLE = 40;
export const SERIOUS = 70;
export const APART = 4;
export const PLAIN = 3;
export const UNSEEN = ["misses-win", "misses-draw"];
export const SUBTLE = ["frees-fox", "loses-room", "misses-squeeze", "misses-threat", "misses-win", "misses-draw"];
