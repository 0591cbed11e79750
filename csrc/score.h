/* Scores are for the side to move. By magnitude:
 *
 *   0 to FG_SCORE_ESTIMATE       an estimate; from FG_SCORE_DECISIVE up it is called a win
 *   around FG_SCORE_KNOWN        a certain win at an unknown distance
 *   above FG_SCORE_PROVED        a forced end, FG_SCORE_WIN less the plies from the root to it */
#ifndef FG_SCORE_H
#define FG_SCORE_H

#include "board.h"
#include "definitions.h"

enum {
    INFINITE = FG_SCORE_WIN + 1,
    MAX_PLY = FG_MAX_DEPTH + 18, /* each ply of quiescence captures one of 17 geese */
};

INLINE int win_at(int ply) {
    return FG_SCORE_WIN - ply;
}

INLINE bool is_proved(int score) {
    return magnitude(score) > FG_SCORE_PROVED;
}

/* The plies to a proved end, negative for a loss; else 0. */
INLINE int win_in(int score) {
    if (!is_proved(score)) return 0;
    return score > 0 ? FG_SCORE_WIN - score : -FG_SCORE_WIN - score;
}

/* Turns the geese's score into the mover's, or back. */
INLINE int for_mover(const board *b, int score) {
    return b->mover == FG_GEESE ? score : -score;
}

/* The plies to a proved trap, for a move from `b` with this score; else 0. */
INLINE int proved_trap_in(const board *b, int score) {
    return max(0, win_in(for_mover(b, score)));
}

/* Whether the shortest proof of a trap is also the shortest with no quiet limit. */
INLINE bool is_trap_within_limit(const fg_rules *rules, const board *b, int plies) {
    return plies && b->quiet + plies <= rules->quiet_limit + 2;
}

/* The score of the same end, `plies` further away. */
INLINE int add_plies(int score, int plies) {
    if (!is_proved(score)) return score;
    return score > 0 ? score - plies : score + plies;
}

/* In play, a game that is not drawn always ends with the loser to move. */
INLINE int score_of_ending(ending end, int ply) {
    return end == QUIET_LIMIT ? 0 : -win_at(ply);
}

#endif
