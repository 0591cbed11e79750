// Written by `make generate` from foxgeese/_definitions.py and _ladder.py.

export const LADDER = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
export const NAMED_LEVELS = { easy: "2", medium: "5", hard: "10" };
export const FOX_SUMMITS = new Map([
  ["classic", "9"],
  ["geese=15", "8"],
  ["geese=17", "7"],
  ["diagonals", "9"],
  ["forced-capture", "8"],
  ["diagonals,forced-capture,chains", "9"],
  ["traditional", "9"],
  ["chains,fox-diagonals", "9"],
  ["geese=17,diagonals,forced-capture,breakthrough", "8"],
  ["quiet-limit=6,fox-diagonals,breakthrough", "9"],
]);
export const PRESETS = {
  classic: {
    geese: 13,
    diagonals: false,
    forced_capture: false,
    chains: false,
    retreat: false,
    min_geese: 9,
    quiet_limit: 60,
    fox_first: false,
    fox_places: false,
    fox_diagonals: false,
    breakthrough: false,
  },
  traditional: {
    geese: 13,
    diagonals: true,
    forced_capture: false,
    chains: true,
    retreat: true,
    min_geese: 4,
    quiet_limit: 200,
    fox_first: false,
    fox_places: false,
    fox_diagonals: false,
    breakthrough: false,
  },
};
export const FLOCKS = [13, 15, 17];
export const OPTION_RANGES = { min_geese: [1, 13], quiet_limit: [2, 200] };
export const EXCLUSIONS = [["fox_diagonals", "diagonals"]];
export const MAX_INPUT_BYTES = 262144;
export const PAR = 28;
export const AMPLE_QUIET_LIMIT = 10;
export const REVIEW_NODES = { move: 100000, line: 20000 };
export const SCORES = { estimate: 2000, known: 20000, proved: 29000, win: 30000 };
