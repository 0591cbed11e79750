/* Plays games against the solution tables, and labels every move that could be played in them.
 * Each side mostly keeps its value and sometimes slips.
 *
 * Unpacked, the tables are far too large for memory. But no move leads back to an earlier slice, so
 * all the games go through the slices together, and a block is needed only while they pass. */
#include "candidate.h"
#include "oracle.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* samples.py reads this layout. */
typedef struct {
    candidate *candidates;
    sample *distances;
    size_t candidate_room, distance_room, candidate_count, distance_count;
} harvest;

enum { MAX_STRETCH = 24, FARTHEST = 100, GAME_PLIES = 160 };

typedef struct {
    board board;
    network_output output; /* only in keen play */
    int value;             /* for the geese */
} option;

typedef struct game {
    struct game *next; /* in the same slice, or spare */
    option now;
    float slips[2], clinginess, keenness;
    int plies_left, keen_plies_left;
    int line_length;
    board line[MAX_STRETCH]; /* the keen plies of a won game */
} game;

typedef struct {
    network pupil, classic; /* the second evaluates what is left of a large flock */
    fg_rules rules;
    oracle *oracle;
    harvest *harvest;
    uint64_t random;
    game *spare, *waiting[SLICE_LIMIT];
} collector;

static float chance(collector *c) {
    return next_chance(&c->random);
}

static int below(collector *c, int limit) {
    return min((int)(chance(c) * (float)limit), limit - 1);
}

/* ---- Judging --------------------------------------------------------------------------------- */

static bool is_for_pupil(const collector *c, const board *b) {
    return c->rules.geese == CLASSIC_FLOCK || count(b->geese) > CLASSIC_FLOCK;
}

static int half_plies_left(const collector *c, const option *o) {
    if (ending_of(&c->rules, &o->board) == FOX_TRAPPED) return 0;
    return max(2, min(128 - o->output.nearness / 16, 2 * FARTHEST));
}

static int hope_of(const option *o) {
    return o->value > 0 ? o->output.nearness : o->output.geese_win - o->output.fox_wins;
}

static option consider(collector *c, board b, bool keen);

/* As in a search, the network is asked only once the fox has made its jumps. */
static option after_capture(collector *c, board b, bool keen) {
    move moves[FG_MAX_MOVES];
    option best = {.value = 2};
    for (int i = generate(&c->rules, &b, moves); i--;) {
        option o = consider(c, after(&c->rules, &b, moves[i]), keen);
        if (o.value == best.value ? hope_of(&o) < hope_of(&best) : o.value < best.value) best = o;
    }
    best.board = b;
    best.output.nearness -= 256 / 8; /* a ply further */
    return best;
}

/* With three geese to spare, a loss is too rare to be worth the blocks that it takes to find. */
static int value_of(collector *c, const board *b) {
    if (reaches(c->oracle, b, FGS_WIN)) return 1;
    return count(b->geese) >= c->rules.min_geese + 3 || reaches(c->oracle, b, FGS_SURVIVE) ? 0 : -1;
}

static option consider(collector *c, board b, bool keen) {
    ending end = ending_of(&c->rules, &b);
    if (end == FOX_TRAPPED) return (option){b, {0}, 1};
    if (end != GOING_ON) return (option){b, {.fox_wins = 16 * 256}, -1};
    if (is_mid_capture(&c->rules, &b)) return after_capture(c, b, keen);

    option o = {b, {0}, value_of(c, &b)};
    if (keen) o.output = run_network(is_for_pupil(c, &b) ? &c->pupil : &c->classic, &b);
    harvest *h = c->harvest;
    if (is_for_pupil(c, &b) && h->candidate_count < h->candidate_room)
        h->candidates[h->candidate_count++] = (candidate){b.geese, b.fox, b.mover, o.value};
    return o;
}

/* ---- Playing --------------------------------------------------------------------------------- */

/* A keen player hurries a won game or drags out a lost one, and otherwise trusts the network. */
static float keen_liking(const collector *c, const option *o, int sign) {
    if (o->value <= 0) return (float)(sign * hope_of(o)) / 256;
    /* Advancing and shrinking the fox's room show the way until the network knows it. */
    int room = count(fox_room(&c->rules, &o->board));
    return (float)(-sign * (half_plies_left(c, o) + room + o->board.quiet));
}

/* A loose fox likes to stay by the flock. */
static float loose_liking(const collector *c, const option *o, float clinginess) {
    if (o->board.mover != FG_GEESE) return 0;
    bitboard near = neighbours(&c->rules, bit(o->board.fox));
    near |= neighbours(&c->rules, near);
    return clinginess * (float)min(count(near & o->board.geese), 4);
}

static option next_move(collector *c, const game *g, bool keen) {
    const board *b = &g->now.board;
    move moves[FG_MAX_MOVES];
    int total = generate(&c->rules, b, moves);
    int sign = b->mover == FG_GEESE ? 1 : -1;
    bool slips = !keen && chance(c) < g->slips[b->mover != FG_GEESE];
    option best = g->now;
    float best_liking = -INFINITY;
    for (int i = 0; i < total; i++) {
        option o = consider(c, after(&c->rules, b, moves[i]), keen);
        float liking = keen ? keen_liking(c, &o, sign) : loose_liking(c, &o, g->clinginess);
        liking += chance(c) + (slips ? 0 : 1000 * (float)(sign * o.value));
        if (liking > best_liking) {
            best_liking = liking;
            best = o;
        }
    }
    return best;
}

/* Several keen plies in a won game tell how far off the trap was before them. */
static void keep_distances(collector *c, const game *g) {
    harvest *h = c->harvest;
    int left = half_plies_left(c, &g->now);
    for (int i = 0; i < (left ? (g->line_length + 1) / 2 : g->line_length); i++) {
        int distance = min(left + 2 * (g->line_length - i), 2 * FARTHEST);
        if (!is_mid_capture(&c->rules, &g->line[i]) && h->distance_count < h->distance_room)
            h->distances[h->distance_count++] = sample_of(&c->pupil, &g->line[i], 1, distance);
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

static void wait_in_slice(collector *c, game *g) {
    push(&c->waiting[slice_of(c->oracle, &g->now.board)], g);
}

/* Keen play is mostly a side line, after which the game goes on from where it was. */
static void turn_keen(collector *c, game *g) {
    int plies = g->now.value > 0 ? MAX_STRETCH : MAX_STRETCH / 3;
    if (g->now.value <= 0 && below(c, 2)) {
        g->keen_plies_left = plies;
    } else if (c->spare) {
        game *side_line = pop(&c->spare);
        *side_line = (game){.now = g->now, .plies_left = plies, .keen_plies_left = plies};
        wait_in_slice(c, side_line);
    }
}

static void play_ply(collector *c, game *g) {
    if (g->plies_left == GAME_PLIES) g->now = consider(c, g->now.board, false);
    if (!g->keen_plies_left) {
        g->now.board.quiet = 0;
        if (chance(c) < g->keenness) turn_keen(c, g);
    }
    bool keen = g->keen_plies_left;
    if (keen && g->now.value > 0) g->line[g->line_length++] = g->now.board;
    g->now = next_move(c, g, keen);
    g->keen_plies_left -= keen;
    g->plies_left--;
}

static bool goes_on(collector *c, const game *g) {
    const board *b = &g->now.board;
    if (!g->plies_left || ending_of(&c->rules, b) != GOING_ON || !is_for_pupil(c, b)) return false;
    /* Once the fox is behind a large flock there is little left to learn. */
    bool dull = g->now.value == 0 && is_behind(&c->rules, b->geese, b->fox);
    return !dull || chance(c) >= (count(b->geese) > 10 ? 0.25F : 0.06F);
}

static void play_slice(collector *c, fgs_slice slice) {
    while (c->waiting[slice] && !c->oracle->failed) {
        game *g = pop(&c->waiting[slice]);
        play_ply(c, g);
        if (goes_on(c, g)) {
            wait_in_slice(c, g);
        } else {
            if (g->now.value > 0) keep_distances(c, g);
            push(&c->spare, g);
        }
    }
}

/* ---- Beginning ------------------------------------------------------------------------------- */

static int any_point(collector *c, bitboard among) {
    for (int skip = below(c, count(among)); skip; skip--)
        among &= among - 1;
    return lowest(among);
}

/* Mostly the start, at times with geese missing, and at times pieces strewn at random. */
static board first_board(collector *c) {
    fg_rules rules = c->rules;
    if (rules.geese == 17 && below(c, 2)) rules.geese = 15;
    rules.fox_first = chance(c) < 0.15F;
    fg_position start;
    fg_position_start(&rules, &start);
    board b = board_of(&start);
    float kind = chance(c);
    if (kind < 0.12F) {
        bitboard region = BOARD & up_to_rank(4 + below(c, 3));
        for (b.geese = 0; count(b.geese) < rules.geese;)
            b.geese |= bit(any_point(c, region));
        b.fox = any_point(c, BOARD & ~b.geese);
        b.mover = below(c, 2);
    }
    for (int missing = kind < 0.24F ? below(c, 5) : 0; missing; missing--)
        b.geese ^= bit(any_point(c, b.geese));
    return b;
}

static void begin(collector *c, game *g) {
    float slips = 0.01F * powf(40, chance(c));
    *g = (game){.now = {.board = first_board(c)}, .plies_left = GAME_PLIES};
    g->slips[FG_GEESE] = slips;
    g->slips[FG_FOX] = slips * 2 * chance(c);
    g->clinginess = 0.6F * chance(c);
    g->keenness = 0.12F * chance(c);
    g->keenness *= chance(c);
    if (goes_on(c, g)) wait_in_slice(c, g);
}

/* Plays under the rules that the pupil's file names. False if something could not be read. */
bool play(oracle *o, const uint8_t *pupil, const uint8_t *classic, size_t length, uint64_t seed,
          size_t games, harvest *h) {
    collector *c = aligned_alloc(_Alignof(collector), sizeof *c);
    game *pool = calloc(2 * games, sizeof *pool); /* half for the side lines */
    if (c) memset(c, 0, sizeof *c);
    bool ready = c && pool && fg_load_network(&c->pupil, pupil, length) &&
                 fg_load_network(&c->classic, classic, length);
    if (ready) {
        c->rules = c->pupil.rules;
        c->oracle = o;
        c->harvest = h;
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
