/* Plays games against the solution tables, and collects the positions worth learning from.
 *
 * Each side mostly keeps its value and sometimes slips. Every move that could be played is a
 * candidate, and is kept the more often the more the present network misjudges it. */
#include <math.h>
#include <stdlib.h>

#ifdef __AVX2__
#include "avx2.h"
#endif
#include "definitions.h"
#include "network_simd.h"

/* +1 if the geese win at quiet count 0, -1 if the fox does, 0 for a draw, 2 on failure. */
typedef int32_t (*probe_function)(const void *oracle, uint64_t geese, int32_t fox, int32_t side);

/* model.py reads this layout. */
typedef struct {
    uint8_t geese[5]; /* a bit for each input */
    uint8_t group;    /* phase * VIEWS + view */
    int8_t value;
    uint8_t distance; /* to the trap, in half plies; 0 if unknown */
} sample;

typedef struct {
    board board;
    judgement judgement;
    int value; /* for the geese */
} option;

typedef struct {
    network net;
    probe_function probe;
    const void *oracle;
    uint64_t random;
    sample *out, *end;
    bool failed;
} collector;

enum { MAX_STRETCH = 24, FARTHEST = 100, GAME_PLIES = 160 };
static const float KEEP_ANYWAY = 0.02F;
static const fg_rules RULES = FG_PRESET_CLASSIC;

static float chance(collector *c) {
    c->random = c->random * UINT64_C(6364136223846793005) + 1;
    return (float)(c->random >> 40) / (1 << 24);
}

static int below(collector *c, int limit) {
    return min((int)(chance(c) * (float)limit), limit - 1);
}

static void keep(collector *c, const option *o, int half_plies) {
    const board *b = &o->board;
    if (c->out == c->end || ending_of(&RULES, b) != GOING_ON) return;
    sample s = {.group = (uint8_t)(phase_of(b) * VIEWS + c->net.view_of[b->fox]),
                .value = (int8_t)o->value,
                .distance = (uint8_t)half_plies};
    for (bitboard left = b->geese; left;) {
        int input = c->net.input_of[is_mirrored(b->fox)][take_lowest(&left)];
        s.geese[input / 8] |= (uint8_t)(1 << input % 8);
    }
    *c->out++ = s;
}

static float error_of(int log_odds, bool truth) {
    return 1 / (1 + expf((float)(truth ? log_odds : -log_odds) / 256));
}

static int half_plies_left(const option *o) {
    if (ending_of(&RULES, &o->board) == FOX_TRAPPED) return 0;
    return max(2, min(128 - o->judgement.nearness / 16, 2 * FARTHEST));
}

static option consider(collector *c, board b) {
    option o = {b, judge(&c->net, &b), c->probe(c->oracle, b.geese, b.fox, b.mover)};
    c->failed |= o.value > 1;
    float error =
        error_of(o.judgement.geese_win, o.value > 0) + error_of(o.judgement.fox_wins, o.value < 0);
    if (chance(c) < KEEP_ANYWAY + error) keep(c, &o, 0);
    return o;
}

/* A keen player hurries a won game or drags out a lost one, and otherwise trusts the network. */
static float keen_liking(const option *o, int sign) {
    if (o->value > 0) {
        /* Advancing and shrinking the fox's room show the way until the network knows it. */
        int room = count(fox_room(&RULES, &o->board));
        return (float)(-sign * (half_plies_left(o) + room + o->board.quiet));
    }
    return (float)(sign * (o->judgement.geese_win - o->judgement.fox_wins)) / 256;
}

/* A loose fox likes to stay by the flock. */
static float loose_liking(const option *o, float clinginess) {
    bitboard near = neighbours(&RULES, bit(o->board.fox));
    near |= neighbours(&RULES, near);
    return o->board.mover == FG_GEESE ? clinginess * (float)min(count(near & o->board.geese), 4)
                                      : 0;
}

typedef struct {
    float slips[2], clinginess, keenness;
} style;

static option next_move(collector *c, const option *now, const style *s, bool keen) {
    move moves[FG_MAX_MOVES];
    int total = generate(&RULES, &now->board, moves);
    int sign = now->board.mover == FG_GEESE ? 1 : -1;
    bool slips = !keen && chance(c) < s->slips[now->board.mover];
    option best = *now;
    float best_liking = -INFINITY;
    for (int i = 0; i < total; i++) {
        option o = consider(c, after(&RULES, &now->board, moves[i]));
        float liking = chance(c) + (keen ? keen_liking(&o, sign) : loose_liking(&o, s->clinginess));
        if (!slips) liking += 1000 * (float)(sign * o.value);
        if (liking > best_liking) {
            best_liking = liking;
            best = o;
        }
    }
    return best;
}

/* Several keen plies in a won game tell how far off the trap was before them. */
static option keen_stretch(collector *c, option now, const style *s) {
    option line[MAX_STRETCH];
    int plies = 0;
    int most = now.value > 0 ? MAX_STRETCH : MAX_STRETCH / 3;
    for (; plies < most && ending_of(&RULES, &now.board) == GOING_ON; plies++) {
        line[plies] = now;
        now = next_move(c, &now, s, true);
    }
    bool trapped = ending_of(&RULES, &now.board) == FOX_TRAPPED;
    for (int i = 0; i < plies && now.value > 0; i++) {
        int distance = min(half_plies_left(&now) + 2 * (plies - i), 2 * FARTHEST);
        if (line[i].value > 0 && (trapped || i < plies / 2) && below(c, 2))
            keep(c, &line[i], distance);
    }
    return now;
}

static int any_point(collector *c, bitboard among) {
    for (int skip = below(c, count(among)); skip; skip--)
        among &= among - 1;
    return lowest(among);
}

/* Mostly the start, at times with geese missing, and at times pieces strewn at random. */
static board first_board(collector *c) {
    board b = {UINT64_C(0x7f1c1c), 27, FG_GEESE, 0};
    float kind = chance(c);
    if (kind < 0.12F) {
        bitboard region = BOARD & up_to_rank(4 + below(c, 3));
        for (b.geese = 0; count(b.geese) < 13;)
            b.geese |= bit(any_point(c, region));
        b.fox = any_point(c, BOARD & ~b.geese);
        b.mover = below(c, 2);
    }
    for (int missing = kind < 0.24F ? below(c, 5) : 0; missing; missing--)
        b.geese ^= bit(any_point(c, b.geese));
    return b;
}

static void play_game(collector *c) {
    float slips = 0.01F * powf(40, chance(c));
    style s = {{slips, slips * 2 * chance(c)}, 0.6F * chance(c), 0.12F * chance(c) * chance(c)};
    option now = consider(c, first_board(c));
    for (int turn = 0; turn < GAME_PLIES && ending_of(&RULES, &now.board) == GOING_ON; turn++) {
        /* Once the fox is behind a large flock there is little left to learn. */
        bool dull = now.value == 0 && is_behind(&RULES, now.board.geese, now.board.fox);
        if (dull && chance(c) < (count(now.board.geese) > 10 ? 0.25F : 0.06F)) return;
        now.board.quiet = 0;
        if (chance(c) >= s.keenness) {
            now = next_move(c, &now, &s, false);
            continue;
        }
        option later = keen_stretch(c, now, &s);
        if (later.value <= 0 && below(c, 2)) now = later;
    }
}

/* Fills `samples`. False if the network or the tables could not be read. */
bool collect(probe_function probe, const void *oracle, const uint8_t *weights, size_t length,
             uint64_t seed, sample *samples, size_t total) {
    collector *c = aligned_alloc(_Alignof(collector), sizeof *c);
    if (!c) return false;
    c->probe = probe;
    c->oracle = oracle;
    c->random = seed;
    c->out = samples;
    c->end = samples + total;
    c->failed = !fg_load_network(&c->net, weights, length);
    while (!c->failed && c->out < c->end)
        play_game(c);
    bool collected = !c->failed;
    free(c);
    return collected;
}
