/* Every cause of failure: its name, the API's code and reason, and the detail. */
#ifndef FG_ERRORS_H
#define FG_ERRORS_H

#include "definitions.h"

/* clang-format off */
#define FG_ERRORS(X) \
    X(UNKNOWN_RULE,      "bad-rules", 0, "the rules hold an unknown word") \
    X(REPEATED_RULE,     "bad-rules", 0, "a rule option is repeated") \
    X(LATE_PRESET,       "bad-rules", 0, "a preset must come first, and only one is allowed") \
    X(SWITCH_VALUE,      "bad-rules", 0, "a rule option that is on or off takes no other value") \
    FG_OPTION_ERRORS(X) \
    X(POSITION_FIELDS,   "bad-position", 0, "a position is the ranks, who moves and the quiet count") \
    X(RANK_COUNT,        "bad-position", 0, "a position has 7 ranks") \
    X(RANK_LETTER,       "bad-position", 0, "a rank holds G, F, or one digit for a run of empty points") \
    X(RANK_LENGTH,       "bad-position", 0, "a rank has the wrong number of points") \
    X(FOX_COUNT,         "bad-position", 0, "a position has one fox") \
    X(MISPLACED_PIECE,   "bad-position", 0, "a piece is off the board, or shares a point") \
    X(TOO_MANY_GEESE,    "bad-position", 0, "the position has more geese than the rules start with") \
    X(MOVER,             "bad-position", 0, "the side to move must be g, f, j or p") \
    X(QUIET_RANGE,       "bad-position", 0, "the quiet count must be a number from 0 to the quiet limit") \
    X(IMPOSSIBLE_CHAIN,  "bad-position", 0, "j needs the chains rule, a quiet count of 0, and a fox that can jump again") \
    X(IMPOSSIBLE_PLACING, "bad-position", 0, "p needs the fox-places rule, and the starting position") \
    X(UNREADABLE_MOVE,   "bad-move", 0, "cannot read the move: write c3-c4, d4xd2, stop or @c5") \
    X(OFF_BOARD,         "bad-move", 0, "the move names a point that is not on the board") \
    X(NO_PIECE,          "illegal-move", "no-piece", "there is no piece on that point") \
    X(WRONG_SIDE,        "illegal-move", "wrong-side", "that piece belongs to the side that is not to move") \
    X(POINT_OCCUPIED,    "illegal-move", "point-occupied", "the target is not empty") \
    X(NO_LINE,           "illegal-move", "no-line", "no straight line joins the two points") \
    X(TOO_FAR,           "illegal-move", "too-far", "the target is too far away") \
    X(GOOSE_MOVES_BACK,  "illegal-move", "goose-moves-back", "a goose cannot move back") \
    X(GOOSE_MOVES_DIAGONALLY, "illegal-move", "goose-moves-diagonally", "only the fox may use the diagonals") \
    X(GOOSE_CANNOT_JUMP, "illegal-move", "goose-cannot-jump", "a goose cannot jump or capture") \
    X(NOTHING_TO_JUMP,   "illegal-move", "nothing-to-jump", "there is no goose between the two points") \
    X(CAPTURE_REQUIRED,  "illegal-move", "capture-required", "the fox can jump, so it must") \
    X(CHAIN_OPEN,        "illegal-move", "chain-open", "the fox is in a chain, so it jumps again or stops") \
    X(NO_CHAIN,          "illegal-move", "no-chain", "there is no chain to stop") \
    X(PLACING_REQUIRED,  "illegal-move", "placing-required", "the fox must first choose its starting point, as in @c5") \
    X(NO_PLACING,        "illegal-move", "no-placing", "the fox chooses a point only at the start, under fox-places") \
    X(GAME_OVER,         "game-over", 0, "the game is over") \
    X(UNKNOWN_LEVEL,     "bad-field", 0, "there is no such level") \
    X(DEPTH_RANGE,       "bad-field", 0, "depth is out of range") \
    X(TIME_RANGE,        "bad-field", 0, "time_ms is out of range") \
    X(ONLY_RANGE,        "bad-field", 0, "only_count is out of range") \
    X(NO_CLOCK,          "bad-field", 0, "the request has no clock") \
    X(BAD_THREADS,       "bad-field", 0, "helpers need their engines, and a way to run") \
    X(UNFINISHED_COUNT,  "bad-field", 0, "the count did not finish within the request's limits") \
    X(BAD_NETWORK,       "no-engine", 0, "the evaluation network is damaged, or of another version") \
    X(BAD_BOOK,          "no-engine", 0, "the book is damaged, or of another version")
/* clang-format on */

#define AS_ENUMERATOR(name, code, reason, detail) ERROR_##name,
enum { SUCCESS, FG_ERRORS(AS_ENUMERATOR) ERROR_COUNT };

#endif
