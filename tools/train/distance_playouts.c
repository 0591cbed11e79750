/* Plays classic games by the true distances, and labels the positions that the players weigh. Each
 * side plays its best or wastes a move. The geese stop looking at a move once one reply refutes it,
 * so the positions are much like the leaves of a search.
 *
 * As in playouts.c, all the games go through the slices together. */
#include "candidate.h"
#include "definitions.h"
#include "oracle.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TURNS = 100, MAX_TURNS_WITHOUT_WIN = 6 };

static const fg_rules CLASSIC = FG_PRESET_CLASSIC;

typedef struct game {
    struct game *next; /* in the same slice */
    board board;       /* the geese are to move */
    float waste_rate[2];
    int turns, turns_without_win;
} game;

typedef struct {
    network numbered; /* any network, for its numbering of the points */
    oracle *oracle;
    sample *samples;
    size_t capacity, count;
    uint64_t random;
    game *queues[SLICE_LIMIT];
} collector;

static bool happens(collector *c, float chance) {
    return next_random(&c->random) < chance;
}

static int shuffled_moves(collector *c, const board *b, move *moves) {
    int total = generate(&CLASSIC, b, moves);
    for (int i = 1; i < total; i++) {
        int other = next_below(&c->random, i + 1);
        move m = moves[i];
        moves[i] = moves[other];
        moves[other] = m;
    }
    return total;
}

/* The geese's moves to the trap. Half the positions are kept, as those of one game are alike. */
static int weigh(collector *c, const board *b) {
    if (ending_of(&CLASSIC, b) != GOING_ON) return FGS_NEVER;
    int moves = moves_to_trap(c->oracle, b);
    bool wins = moves != FGS_NEVER;
    if (c->count < c->capacity && happens(c, 0.5F))
        c->samples[c->count++] = sample_of(&c->numbered, b, distance_phase_of(b), wins,
                                           wins ? min(4 * moves - 2, UINT8_MAX) : 0);
    return moves;
}

/* The moves left after the fox's longest defence, or after the first that leaves `enough`. */
static int defend(collector *c, const board *b, int enough, board *chosen) {
    move moves[FG_MAX_MOVES];
    int longest = 0;
    for (int i = shuffled_moves(c, b, moves); i-- && longest < enough;) {
        board next = after(&CLASSIC, b, moves[i]);
        int left = weigh(c, &next);
        if (left > longest) *chosen = next;
        longest = max(longest, left);
    }
    return longest;
}

/* A move by each side. Now and then the geese give up the win, and then both play at random until
 * it comes back. False once the fox is trapped. */
static bool play_turn(collector *c, game *g) {
    int left = weigh(c, &g->board);
    bool is_random = left == FGS_NEVER || happens(c, g->waste_rate[FG_GEESE] / 30);
    int too_slow = happens(c, g->waste_rate[FG_GEESE]) ? FGS_NEVER : left;
    move moves[FG_MAX_MOVES];
    board between = g->board, next = g->board;
    for (int i = shuffled_moves(c, &g->board, moves); i--;) {
        between = after(&CLASSIC, &g->board, moves[i]);
        between.quiet = 0;
        if (defend(c, &between, too_slow, &next) < too_slow || is_random) break;
    }
    if (!shuffled_moves(c, &between, moves)) return false;
    bool fox_wastes = is_random || happens(c, g->waste_rate[FG_FOX]);
    g->board = fox_wastes ? after(&CLASSIC, &between, moves[0]) : next;
    g->turns++;
    g->turns_without_win += left == FGS_NEVER;
    return true;
}

static void queue_if_unfinished(collector *c, game *g) {
    if (ending_of(&CLASSIC, &g->board) != GOING_ON || g->turns == MAX_TURNS ||
        g->turns_without_win == MAX_TURNS_WITHOUT_WIN)
        return;
    game **queue = &c->queues[slice_of(c->oracle, &g->board)];
    g->next = *queue;
    *queue = g;
}

static void begin(collector *c, game *g) {
    fg_position start;
    fg_position_start(&CLASSIC, &start);
    g->board = varied_start(&c->random, board_of(&start));
    g->board.mover = FG_GEESE;
    for (int side = FG_GEESE; side <= FG_FOX; side++)
        g->waste_rate[side] = 0.05F + 0.5F * next_random(&c->random);
    queue_if_unfinished(c, g);
}

static void play_slice(collector *c, fgs_slice slice) {
    while (c->queues[slice] && !c->oracle->failed) {
        game *g = c->queues[slice];
        c->queues[slice] = g->next;
        if (play_turn(c, g)) queue_if_unfinished(c, g);
    }
}

/* Returns the number of samples; 0 if something could not be read. */
size_t play_for_distances(oracle *o, const uint8_t *any_network, size_t length, uint64_t seed,
                          size_t games, sample *samples, size_t capacity) {
    collector *c = aligned_alloc(_Alignof(collector), sizeof *c);
    game *pool = calloc(games, sizeof *pool);
    size_t total = 0;
    if (c) memset(c, 0, sizeof *c);
    if (c && pool && fg_load_network(&c->numbered, any_network, length)) {
        c->oracle = o;
        c->samples = samples;
        c->capacity = capacity;
        c->random = seed;
        for (size_t i = 0; i < games; i++)
            begin(c, &pool[i]);
        for (size_t i = 0; i < o->slice_count; i++)
            play_slice(c, o->slices[i]);
        total = o->failed ? 0 : c->count;
    }
    free(pool);
    free(c);
    return total;
}
