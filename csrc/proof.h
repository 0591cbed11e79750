/* Runs the prover from the root, one ply deeper at a time, to find how soon a game is decided. */
#ifndef FG_PROOF_H
#define FG_PROOF_H

#include "engine.h"

typedef struct {
    bool attacking; /* proving a win for the side to move, rather than a loss */
    bool complete;
    int plies; /* when complete, the exact distance; until then, one known to be too short */
    move best; /* the quickest win, or the longest defence */
} proof;

/* Goes on until the proof is complete, has ruled out `max_plies`, or has used `nodes` more. */
void fg_advance_proof(fg_engine *engine, const root *r, proof *p, int max_plies, uint64_t nodes);

/* Fills in the move, score and line of a complete proof. */
void fg_report_proof(fg_engine *engine, const root *r, const proof *p, fg_result *result);

#endif
