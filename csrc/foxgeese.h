/* The Fox and Geese engine: rules, notation and search.
 *
 * It needs no libc, allocates nothing and has no mutable globals. The caller gives it memory and
 * a clock, so the same source runs on many threads at once and as WebAssembly.
 *
 * Every function that returns an fg_error checks its input and leaves its output alone on failure.
 * The others expect rules, positions and moves that this interface made or checked. */
#ifndef FOXGEESE_H
#define FOXGEESE_H

#include "definitions.h" /* has fg_rules and FG_TEXT_SIZE */

#include <stddef.h>
#include <stdint.h>

/* cffi reads the declarations from here to the matching mark, so they are plain C. */
/* BEGIN INTERFACE */

#define FG_MAX_MOVES 72 /* one for each line of the board */
#define FG_MAX_LINES 72 /* 52 straight and 20 diagonal */
#define FG_MAX_PV 64    /* moves in a principal variation */

/* ---- Errors ---------------------------------------------------------------------------------- */

/* 0 is success. Every other value is one cause, which the three functions below explain. */
typedef int32_t fg_error;

const char *fg_error_code(fg_error error);   /* the API's `code`, such as "illegal-move" */
const char *fg_error_reason(fg_error error); /* such as "goose-moves-back"; NULL for other codes */
const char *fg_error_detail(fg_error error); /* the cause in English */

/* ---- Rules, positions and moves -------------------------------------------------------------- */

typedef int32_t fg_point; /* 8 * rank + file, both counted from 0 */
typedef int32_t fg_move;  /* opaque: read and print it with fg_move_parse and fg_move_print */

enum { FG_GEESE, FG_FOX, FG_FOX_IN_CHAIN, FG_FOX_PLACING };

typedef struct {
    uint64_t geese; /* a bit for each fg_point */
    fg_point fox;
    int32_t mover; /* one of the four above */
    int32_t quiet;
    fg_rules rules;
} fg_position;

/* Text is UTF-8 with a length, so a NUL in it is only a bad character. Printers fill FG_TEXT_SIZE
 * bytes at most, and end with a NUL. */
fg_error fg_rules_parse(const char *text, size_t length, fg_rules *rules);
fg_error fg_position_parse(const char *text, size_t length, const fg_rules *rules,
                           fg_position *position);
fg_error fg_move_parse(const char *text, size_t length, fg_move *written);
void fg_rules_print(const fg_rules *rules, char *text);
void fg_position_print(const fg_position *position, char *text);
void fg_move_print(fg_move written, char *text);
void fg_point_print(fg_point point, char *text);

fg_error fg_position_start(const fg_rules *rules, fg_position *position);
fg_error fg_play(fg_position *position, fg_move written);

/* Plays moves until one is refused, and returns how many it played. `moves` has their texts end to
 * end. Unless it is NULL, `history` has room for FG_TEXT_SIZE bytes a move and one more, and gets a
 * line with the position after each. */
size_t fg_replay(fg_position *position, const char *moves, const size_t *lengths, size_t count,
                 char *history);

/* Lists of points and of lines are sorted by name. Moves are sorted by their text. */
typedef struct {
    const char *winner; /* "geese", "fox", or NULL for a draw or a game that goes on */
    const char *reason; /* why the game is over, or NULL while it goes on */
    int32_t stalled;    /* the fox is behind the flock, and neither side is making progress */
    int32_t goose_count, threatened_count, move_count, line_count;
    fg_point geese[33];
    fg_point threatened[8];
    fg_move moves[FG_MAX_MOVES];
    fg_point captures[FG_MAX_MOVES]; /* the point that each move clears, or -1 */
    fg_point lines[FG_MAX_LINES][2];
} fg_state;

fg_error fg_describe(const fg_position *position, fg_state *state);

/* The names of the presets, counted from 0; NULL after the last. */
const char *fg_preset_name(int32_t index);

/* ---- Search ---------------------------------------------------------------------------------- */

/* The memory of one search. It is reusable, but serves one thread at a time. */
typedef struct fg_engine fg_engine;

/* Which code evaluates the network. All three give the same values. */
enum { FG_SIMD_BEST, FG_SIMD_PORTABLE, FG_SIMD_NONE };

/* `engine` is fg_engine_size() bytes of zeroes, aligned to 64. Its table takes the largest power of
 * two within `table_mb`; for a helper thread, 0 is enough. `weights`, the classic network's file,
 * is copied. */
size_t fg_engine_size(int32_t table_mb);
fg_error fg_engine_init(fg_engine *engine, int32_t table_mb, const uint8_t *weights, size_t length,
                        int32_t simd);

/* An engine has room for one more network, and its helpers need the same. Rules whose network it
 * lacks get the hand-written evaluation. fg_network_to_add names the one for these rules, or gives
 * NULL. */
const char *fg_network_to_add(const fg_rules *rules);
fg_error fg_engine_add_network(fg_engine *engine, const uint8_t *weights, size_t length);

/* The distance network, with which level 10 and analysis estimate `trap_in` under the rules that
 * the book covers, from 13 geese down. Helpers need it too. fg_engine_init drops it. */
fg_error fg_engine_add_distance_network(fg_engine *engine, const uint8_t *weights, size_t length);

/* The book, which level 10 and analysis use under the classic rules. `book` is fg_book_size() bytes
 * of zeroes, and of no use after a failure. Any number of engines may share one, which must outlive
 * them. Helpers need none. */
typedef struct fg_book fg_book;
int32_t fg_book_covers(const fg_rules *rules);
size_t fg_book_size(void);
fg_error fg_book_init(fg_book *book, const uint8_t *file, size_t length);
void fg_engine_use_book(fg_engine *engine, const fg_book *book);

/* More threads for level 10 and for analysis. The caller supplies them, and an engine for each.
 * run_parallel calls work(context, 0) on its own thread and work(context, n) on another for each n
 * below `count`, and returns when all have. It may leave out a thread that it cannot start. */
typedef struct {
    int32_t helper_count;
    fg_engine *const *helpers;
    void (*run_parallel)(void (*work)(void *, int32_t), void *context, int32_t count);
} fg_threads;

/* Scores and distances are for the side that makes the move. */
typedef struct {
    uint64_t nodes;
    fg_move move;
    int32_t score;
    int32_t win_in; /* plies to a proved end, negative for a loss; 0 if none was proved */
    /* The plies in which the geese trap the fox, the quiet limit aside; 0 unless they seem to win.
     */
    int32_t trap_in;
    int32_t trap_exact; /* `trap_in` is known, not an estimate */
    int32_t depth;
    int32_t pv_length;
    fg_move pv[FG_MAX_PV];
} fg_result;

typedef struct {
    /* Any of these three replaces the level's own budget; 0 leaves it unset. */
    uint64_t nodes;
    int32_t depth;
    int32_t time_ms;
    int32_t time_limit_ms; /* stops the search whatever its budget; 0 for no limit */
    int32_t level;         /* from 1 to 10; only fg_search reads it */
    uint32_t seed;
    int32_t exhaustive; /* no weakness or inexact pruning: the score is that of plain minimax */
    int32_t resume;     /* continue the analysis that is in the output argument */
    int32_t only_count; /* when not 0, the move is chosen among the moves in `only` */
    fg_move only[FG_MAX_MOVES];
    double (*clock)(void);        /* milliseconds since any fixed moment; required */
    const volatile uint8_t *stop; /* if not NULL, another thread may set it to end the search */
    int32_t (*interrupted)(void); /* if not NULL, polled ten times a second; nonzero ends it */
    /* If not NULL, fg_search calls it as each depth finishes, and ends unless it returns 0. */
    int32_t (*on_depth)(void *listener, const fg_result *so_far);
    void *listener;
    fg_threads threads;
} fg_request;

typedef struct {
    fg_move move;
    int32_t score;
    int32_t win_in;
    int32_t trap_in, trap_exact;
    int32_t exact;
    const char *value;  /* "win", "draw" or "loss" */
    const char *reason; /* the code of a hint, or NULL */
    int32_t pv_length;
    fg_move pv[FG_MAX_PV];
    /* Private, for resuming: the move's place at the root, the longest distance that the prover
     * has ruled out, and whether the score can no longer change. */
    int32_t place, ruled_out, is_final;
} fg_move_analysis;

typedef struct {
    fg_position position;
    uint64_t nodes; /* these two are what it took to finish `depth` */
    double time_ms;
    int32_t depth;
    int32_t count;
    fg_move_analysis moves[FG_MAX_MOVES]; /* best first */
    int32_t ruled_out, is_final;          /* as in a move, but for the quickest win of all */
} fg_analysis;

fg_error fg_search(fg_engine *engine, const fg_position *position, const fg_request *request,
                   fg_result *result);
fg_error fg_analyse(fg_engine *engine, const fg_position *position, const fg_request *request,
                    fg_analysis *analysis);

/* fg_analyse, a depth at a time. fg_begin_analysis gives depth 1 or, with `resume`, leaves an
 * earlier analysis of the position as it is; any other must then have a `depth` of 0. Each
 * fg_deepen_analysis adds a depth, or returns 0 and changes nothing: the budget is spent, or all is
 * proved. The engine serves nothing else in between. */
fg_error fg_begin_analysis(fg_engine *engine, const fg_position *position,
                           const fg_request *request, fg_analysis *analysis);
int32_t fg_deepen_analysis(fg_engine *engine, fg_analysis *analysis);

/* Looks for the shortest forced win of the side to move, within the request's budget; `depth`
 * bounds its plies. `win_in` is 0 if none was found. */
fg_error fg_prove(fg_engine *engine, const fg_position *position, const fg_request *request,
                  fg_result *result);

/* The static evaluation that a level uses, for the side to move. */
fg_error fg_evaluate(fg_engine *engine, const fg_position *position, int32_t level_number,
                     int32_t *score);

/* Counts the move sequences of exactly `depth` plies. It fails if the request's other limits end
 * it first. */
fg_error fg_perft(const fg_position *position, const fg_request *request, uint64_t *leaves);

/* END INTERFACE */

#endif
