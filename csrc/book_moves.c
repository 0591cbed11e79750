#include "book_moves.h"
#include "book.h"
#include "distance.h"

/* What the book knows of the root's moves. */
typedef struct {
    book_distance after[FG_MAX_MOVES];
    int best;         /* in plies, for the mover */
    bool is_complete; /* it knows every move */
    bool is_decided;  /* no move that it lacks can be better */
} survey;

static survey survey_moves(const fg_book *book, const root *r) {
    bool is_geese = r->board.mover == FG_GEESE;
    survey s = {.best = is_geese ? DISTANCE_NEVER : 0, .is_complete = true};
    for (int i = 0; i < r->total; i++) {
        s.after[i] = fg_book_distance_after(book, &r->board, r->moves[i]);
        s.best = is_geese ? min(s.best, s.after[i].plies) : max(s.best, s.after[i].plies);
        s.is_complete &= s.after[i].plies != DISTANCE_UNKNOWN;
    }
    s.is_decided = s.is_complete || (is_geese && s.best < DISTANCE_UNKNOWN &&
                                     s.best == fg_book_distance(book, &r->board).plies);
    return s;
}

/* The geese stay within the strategy if they can, since only it goes on to the trap. */
static void keep_best(const survey *s, root *r) {
    bool needs_strategy = false;
    for (int i = 0; i < r->total && r->board.mover == FG_GEESE; i++)
        needs_strategy |= s->after[i].plies == s->best && s->after[i].in_strategy;
    int kept = 0;
    for (int i = 0; i < r->total; i++)
        if (s->after[i].plies == s->best && (s->after[i].in_strategy || !needs_strategy))
            r->moves[kept++] = r->moves[i];
    r->total = kept;
}

bool fg_keep_book_moves(const fg_engine *engine, root *r, uint64_t random) {
    if (!engine->active_book) return false;
    survey s = survey_moves(engine->active_book, r);
    if (!s.is_decided) return false;
    keep_best(&s, r);
    if (s.best == DISTANCE_NEVER) return false;
    if (r->board.mover == FG_GEESE) {
        r->moves[0] = r->moves[random % (uint64_t)r->total];
        r->total = 1;
    }
    return r->total == 1;
}

/* A search's score, made to agree with a distance. A proof stands. */
static int agreeing_score(const board *b, int score, int plies) {
    if (is_proved(score)) return score;
    if (plies == DISTANCE_NEVER)
        return for_mover(b, min(for_mover(b, score), FG_SCORE_DECISIVE - 1));
    return for_mover(b, FG_SCORE_KNOWN + FG_SCORE_ESTIMATE - plies);
}

/* Follows the strategy from the result's move to the trap, against the longest defence. */
static void write_line(const fg_engine *engine, const board *b, int plies, fg_result *result) {
    root at = {.board = *b, .moves = {(move)result->move}};
    for (result->pv_length = 0;;) {
        result->pv[result->pv_length++] = at.moves[0];
        if (result->pv_length == plies) return;
        at.board = after(&engine->rules, &at.board, at.moves[0]);
        at.total = generate(&engine->rules, &at.board, at.moves);
        survey s = survey_moves(engine->active_book, &at);
        keep_best(&s, &at);
    }
}

void fg_correct_result(const fg_engine *engine, const board *b, fg_result *result) {
    if (!engine->active_book) return;
    book_distance known = fg_book_distance_after(engine->active_book, b, (move)result->move);
    if (known.plies == DISTANCE_UNKNOWN) return;
    result->trap_exact = known.plies != DISTANCE_NEVER;
    result->trap_in = result->trap_exact ? known.plies : 0;
    result->score = agreeing_score(b, result->score, known.plies);
    if (!known.in_strategy || known.plies > FG_MAX_PV) return;
    result->score = for_mover(b, win_at(known.plies));
    result->win_in = win_in(result->score);
    write_line(engine, b, known.plies, result);
}

void fg_correct_analysis(const fg_engine *engine, const board *b, fg_move_analysis *entries,
                         int total) {
    if (!engine->active_book) return;
    root r = {.board = *b, .total = total};
    int longest_proof = 0;
    for (int i = 0; i < total; i++) {
        r.moves[i] = (move)entries[i].move;
        longest_proof = max(longest_proof, for_mover(b, win_in(entries[i].score)));
    }
    survey s = survey_moves(engine->active_book, &r);

    for (int i = 0; i < total; i++) {
        fg_move_analysis *entry = &entries[i];
        int plies = s.after[i].plies;
        if (plies == DISTANCE_UNKNOWN) {
            if (s.is_decided && entry->trap_in) entry->trap_in = max(entry->trap_in, s.best);
            continue;
        }
        entry->trap_exact = plies != DISTANCE_NEVER;
        entry->trap_in = entry->trap_exact ? plies : 0;
        entry->exact |= entry->trap_exact;
        /* Among unknown moves, only the best has a known rank. A proof must not outrank a quicker
         * trap, so that one counts as proved too. */
        if (plies <= longest_proof)
            entry->score = for_mover(b, win_at(plies));
        else if (plies == DISTANCE_NEVER || s.is_complete || (s.is_decided && plies == s.best))
            entry->score = agreeing_score(b, entry->score, plies);
        else if (!is_proved(entry->score))
            entry->score = for_mover(b, score_of_distance(plies * PLY));
    }
}
