/* Plays games against the solution tables, and labels every move that could be played in them.
 * Each side mostly keeps its value and sometimes errs.
 *
 * Unpacked, the tables are far too large for memory. But no move leads back to an earlier slice, so
 * all the games go through the slices together, and a block is needed only while they pass. */
#include "candidate.h"
#include "oracle.h"
#include "position.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* samples.py reads this layout. */
typedef struct {
    candidate *candidates;
    sample *distances;
    size_t candidate_capacity, distance_capacity, candidate_count, distance_count;
} sample_buffers;

enum { MAX_GREEDY_PLIES = 24, MAX_DISTANCE = 100, GAME_PLIES = 160 };

typedef struct {
    board board;
    network_output output; /* only in greedy play */
    int value;             /* for the geese */
} option;

typedef struct game {
    struct game *next; /* in the same slice, or spare */
    option now;
    float error_rate[2], proximity_weight, greedy_rate;
    int plies_left, greedy_plies_left;
    int line_length;
    board line[MAX_GREEDY_PLIES]; /* the greedy plies of a won game */
} game;

typedef struct {
    network trainee, classic;
    fg_rules rules;
    bool ends_as_classic; /* the classic network evaluates what is left of this large flock */
    oracle *oracle;
    sample_buffers *samples;
    uint64_t random;
    game *spare, *queues[SLICE_LIMIT];
} collector;

static float random_unit(collector *c) {
    return next_random(&c->random);
}

/* ---- Evaluating ------------------------------------------------------------------------------ */

static bool is_for_trainee(const collector *c, const board *b) {
    return !c->ends_as_classic || count(b->geese) > CLASSIC_FLOCK;
}

static int half_plies_left(const collector *c, const option *o) {
    if (ending_of(&c->rules, &o->board) == FOX_TRAPPED) return 0;
    return max(2, min(128 - o->output.nearness / 16, 2 * MAX_DISTANCE));
}

static int estimate_of(const option *o) {
    return o->value > 0 ? o->output.nearness : o->output.geese_win - o->output.fox_wins;
}

static option label(collector *c, board b, bool greedy);

/* As in a search, the network is asked only once the fox has made its jumps. */
static option after_capture(collector *c, board b, bool greedy) {
    move moves[FG_MAX_MOVES];
    option best = {.value = 2};
    for (int i = generate(&c->rules, &b, moves); i--;) {
        option o = label(c, after(&c->rules, &b, moves[i]), greedy);
        if (o.value == best.value ? estimate_of(&o) < estimate_of(&best) : o.value < best.value)
            best = o;
    }
    best.board = b;
    best.output.nearness -= 256 / 8; /* a ply further */
    return best;
}

/* With three geese to spare, a loss is too rare to be worth the blocks that it takes to find,
 * unless the fox has a quicker way to win than one capture at a time. */
static int value_of(collector *c, const board *b) {
    if (reaches(c->oracle, b, FGS_WIN)) return 1;
    bool is_safe =
        count(b->geese) >= c->rules.min_geese + 3 && !c->rules.breakthrough && !c->rules.chains;
    return is_safe || reaches(c->oracle, b, FGS_SURVIVE) ? 0 : -1;
}

static option label(collector *c, board b, bool greedy) {
    ending end = ending_of(&c->rules, &b);
    if (end == FOX_TRAPPED) return (option){b, {0}, 1};
    if (end == QUIET_LIMIT) return (option){b, {0}, 0};
    if (end != GOING_ON) return (option){b, {.fox_wins = 16 * 256}, -1};
    if (is_mid_capture(&c->rules, &b)) return after_capture(c, b, greedy);

    option o = {b, {0}, value_of(c, &b)};
    if (greedy)
        o.output = run_network(is_for_trainee(c, &b) ? &c->trainee : &c->classic, &b, phase_of(&b));
    sample_buffers *out = c->samples;
    if (is_for_trainee(c, &b) && out->candidate_count < out->candidate_capacity)
        out->candidates[out->candidate_count++] = (candidate){b.geese, b.fox, b.mover, o.value};
    return o;
}

/* ---- Playing --------------------------------------------------------------------------------- */

/* A greedy player shortens a won game and prolongs a lost one, by the network's estimate. */
static float greedy_score(const collector *c, const option *o, int sign) {
    if (o->value <= 0) return (float)(sign * estimate_of(o)) / 256;
    /* Advancing and shrinking the fox's room guide the geese while the network is untrained. */
    int room = count(fox_room(&c->rules, &o->board));
    return (float)(-sign * (half_plies_left(c, o) + room + o->board.quiet));
}

/* In random play, the fox prefers to stay near the flock. */
static float random_play_score(const collector *c, const option *o, float proximity_weight) {
    if (o->board.mover != FG_GEESE) return 0;
    bitboard near = neighbours(&c->rules, bit(o->board.fox));
    near |= neighbours(&c->rules, near);
    return proximity_weight * (float)min(count(near & o->board.geese), 4);
}

static option next_move(collector *c, const game *g, bool greedy) {
    const board *b = &g->now.board;
    move moves[FG_MAX_MOVES];
    int total = generate(&c->rules, b, moves);
    int sign = b->mover == FG_GEESE ? 1 : -1;
    bool errs = !greedy && random_unit(c) < g->error_rate[b->mover != FG_GEESE];
    option best = g->now;
    float best_score = -INFINITY;
    for (int i = 0; i < total; i++) {
        option o = label(c, after(&c->rules, b, moves[i]), greedy);
        float score =
            greedy ? greedy_score(c, &o, sign) : random_play_score(c, &o, g->proximity_weight);
        score += random_unit(c) + (errs ? 0 : 1000 * (float)(sign * o.value));
        if (score > best_score) {
            best_score = score;
            best = o;
        }
    }
    return best;
}

/* Several greedy plies in a won game give the distance to the trap from where they began. */
static void keep_distances(collector *c, const game *g) {
    sample_buffers *out = c->samples;
    int left = half_plies_left(c, &g->now);
    for (int i = 0; i < (left ? (g->line_length + 1) / 2 : g->line_length); i++) {
        int distance = min(left + 2 * (g->line_length - i), 2 * MAX_DISTANCE);
        if (!is_mid_capture(&c->rules, &g->line[i]) && out->distance_count < out->distance_capacity)
            out->distances[out->distance_count++] =
                sample_of(&c->trainee, &g->line[i], phase_of(&g->line[i]), 1, distance);
    }
}

static void push(game **list, game *g) {
    g->next = *list;
    *list = g;
}

static game *pop(game **list) {
    game *g = *list;
    if (g) *list = g->next;
    return g;
}

static void queue_in_slice(collector *c, game *g) {
    push(&c->queues[slice_of(c->oracle, &g->now.board)], g);
}

/* Greedy play is mostly a side line, and the main game continues without it. */
static void start_greedy_line(collector *c, game *g) {
    int plies = g->now.value > 0 ? MAX_GREEDY_PLIES : MAX_GREEDY_PLIES / 3;
    if (g->now.value <= 0 && next_below(&c->random, 2)) {
        g->greedy_plies_left = plies;
    } else if (c->spare) {
        game *side_line = pop(&c->spare);
        *side_line = (game){.now = g->now, .plies_left = plies, .greedy_plies_left = plies};
        queue_in_slice(c, side_line);
    }
}

static void play_ply(collector *c, game *g) {
    if (g->plies_left == GAME_PLIES) g->now = label(c, g->now.board, false);
    if (!g->greedy_plies_left) {
        g->now.board.quiet = 0;
        if (random_unit(c) < g->greedy_rate) start_greedy_line(c, g);
    }
    bool greedy = g->greedy_plies_left;
    if (greedy && g->now.value > 0) g->line[g->line_length++] = g->now.board;
    g->now = next_move(c, g, greedy);
    g->greedy_plies_left -= greedy;
    g->plies_left--;
}

static bool goes_on(collector *c, const game *g) {
    const board *b = &g->now.board;
    if (!g->plies_left || ending_of(&c->rules, b) != GOING_ON || !is_for_trainee(c, b))
        return false;
    /* Once the fox is behind a large flock there is little left to learn. */
    bool is_dull = g->now.value == 0 && is_behind(&c->rules, b->geese, b->fox);
    return !is_dull || random_unit(c) >= (count(b->geese) > 10 ? 0.25F : 0.06F);
}

static void play_slice(collector *c, fgs_slice slice) {
    while (c->queues[slice] && !c->oracle->failed) {
        game *g = pop(&c->queues[slice]);
        play_ply(c, g);
        if (goes_on(c, g)) {
            queue_in_slice(c, g);
        } else {
            if (g->now.value > 0) keep_distances(c, g);
            push(&c->spare, g);
        }
    }
}

/* ---- Starting -------------------------------------------------------------------------------- */

static board first_board(collector *c) {
    fg_rules rules = c->rules;
    if (rules.geese == 17 && next_below(&c->random, 2)) rules.geese = 15;
    rules.fox_first = random_unit(c) < 0.15F;
    fg_position start;
    fg_position_start(&rules, &start);
    return varied_start(&c->random, board_of(&start));
}

static void begin(collector *c, game *g) {
    float error_rate = 0.01F * powf(40, random_unit(c));
    *g = (game){.now = {.board = first_board(c)}, .plies_left = GAME_PLIES};
    g->error_rate[FG_GEESE] = error_rate;
    g->error_rate[FG_FOX] = error_rate * 2 * random_unit(c);
    g->proximity_weight = 0.6F * random_unit(c);
    g->greedy_rate = 0.12F * random_unit(c);
    g->greedy_rate *= random_unit(c);
    if (goes_on(c, g)) queue_in_slice(c, g);
}

/* Plays under the rules of the trainee's file. False if something could not be read. */
bool play(oracle *o, const uint8_t *trainee, size_t length, const uint8_t *classic,
          size_t classic_length, uint64_t seed, size_t games, sample_buffers *out) {
    collector *c = aligned_alloc(_Alignof(collector), sizeof *c);
    game *pool = calloc(2 * games, sizeof *pool); /* half for the side lines */
    if (c) memset(c, 0, sizeof *c);
    bool ready = c && pool && fg_load_network(&c->trainee, trainee, length) &&
                 fg_load_network(&c->classic, classic, classic_length);
    if (ready) {
        c->rules = c->trainee.rules;
        fg_rules smaller = c->rules;
        smaller.geese = CLASSIC_FLOCK;
        c->ends_as_classic =
            c->rules.geese > CLASSIC_FLOCK && fg_same_rules(&smaller, &c->classic.rules);
        c->oracle = o;
        c->samples = out;
        c->random = seed;
        for (size_t i = 0; i < games; i++) {
            begin(c, &pool[i]);
            push(&c->spare, &pool[games + i]);
        }
        for (size_t i = 0; i < o->slice_count; i++)
            play_slice(c, o->slices[i]);
    }
    free(pool);
    free(c);
    return ready && !o->failed;
}
