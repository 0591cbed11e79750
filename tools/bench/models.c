#include "models.h"
#include "score.h"

enum { GOOSE = 100 };

static int hanging(const fg_rules *rules, const board *b) {
    return b->mover == FG_GEESE ? 0 : count(fox_jumps(rules, b));
}

static int steps(const fg_rules *rules, const board *b) {
    return count(neighbours(rules, bit(b->fox)) & ~b->geese);
}

static int within_two_steps(const fg_rules *rules, const board *b) {
    bitboard near = neighbours(rules, bit(b->fox)) & ~b->geese;
    return count((near | neighbours(rules, near)) & ~b->geese);
}

static int beneath(const board *b) {
    return count(b->geese & up_to_rank(rank_of(b->fox)));
}

/* The ranks that the geese have still to climb, with the stragglers counting most. */
static int lag(const board *b) {
    int total = 0;
    for (bitboard left = b->geese; left;) {
        int ranks = 6 - rank_of(take_lowest(&left));
        total += ranks * ranks;
    }
    return total / max(count(b->geese), 1);
}

/* The geese's mean rank, in hundredths. */
static int progress(const board *b) {
    int total = 0;
    for (bitboard left = b->geese; left;)
        total += rank_of(take_lowest(&left));
    return 100 * total / max(count(b->geese), 1);
}

/* ---- The evaluations: for the geese, and without material ------------------------------------ */

static int novice(const fg_rules *rules, const board *b) {
    return -50 * (hanging(rules, b) > 0) - 12 * steps(rules, b) - 4 * lag(b);
}

static int chaser(const fg_rules *rules, const board *b) {
    int spread = 0;
    for (bitboard left = b->geese; left;) {
        int goose = take_lowest(&left);
        int away = max(magnitude(rank_of(goose) - rank_of(b->fox)),
                       magnitude(file_of(goose) - file_of(b->fox)));
        spread += away * away;
    }
    return -70 * hanging(rules, b) - 8 * steps(rules, b) - spread / 3;
}

static int counter(const fg_rules *rules, const board *b) {
    return -7 * within_two_steps(rules, b) - 3 * lag(b);
}

static int builder(const fg_rules *rules, const board *b) {
    int loners = count(b->geese & ~neighbours(rules, b->geese));
    int holes = count(empty_points(b) & b->geese >> 8);
    return -15 * loners - 3 * holes - 10 * steps(rules, b) - 3 * count(fox_room(rules, b));
}

static int shepherd(const fg_rules *rules, const board *b) {
    int ahead = count(empty_points(b) & ~up_to_rank(rank_of(b->fox) - 1));
    return 6 * beneath(b) - 2 * ahead - 14 * steps(rules, b) - 2 * lag(b);
}

static int trapper(const fg_rules *rules, const board *b) {
    bitboard room = fox_room(rules, b);
    int wall = count(neighbours(rules, room) & b->geese);
    return 2 * wall - 5 * count(room) - 9 * count(cage(rules, b->fox) & ~b->geese) -
           20 * count(fox_jumps(rules, b));
}

static int planner(const fg_rules *rules, const board *b) {
    return 8 * beneath(b) - 4 * count(fox_room(rules, b)) - 6 * steps(rules, b) -
           60 * hanging(rules, b);
}

static int veteran(const fg_rules *rules, const board *b) {
    return 10 * beneath(b) - 5 * count(fox_room(rules, b)) - 4 * within_two_steps(rules, b) -
           25 * count(fox_jumps(rules, b)) - lag(b);
}

static int child(const fg_rules *rules, const board *b) {
    return -60 * hanging(rules, b) - 15 * steps(rules, b) + progress(b) / 4;
}

static int hugger(const fg_rules *rules, const board *b) {
    bitboard near = neighbours(rules, bit(b->fox));
    return 12 * count(near & b->geese) + 5 * count(neighbours(rules, near) & b->geese) -
           80 * (hanging(rules, b) > 0) - 2 * lag(b);
}

static int marcher(const fg_rules *rules, const board *b) {
    return progress(b) / 2 - 9 * count_fox_moves(rules, b) + 3 * rank_of(b->fox);
}

static int fencer(const fg_rules *rules, const board *b) {
    return 3 * count(b->geese & b->geese << 1) - 4 * count(fox_room(rules, b)) -
           7 * count_fox_moves(rules, b) + 4 * beneath(b);
}

static int cornerer(const fg_rules *rules, const board *b) {
    int off_centre = magnitude(rank_of(b->fox) - 3) + magnitude(file_of(b->fox) - 3);
    return 4 * off_centre - 11 * count(cage(rules, b->fox) & ~b->geese) - 2 * lag(b);
}

static int worrier(const fg_rules *rules, const board *b) {
    int exposed = count(landings(rules, fox_room(rules, b), b->geese) & ~b->geese);
    return -6 * exposed - 5 * within_two_steps(rules, b) + progress(b) / 4;
}

static int student(const fg_rules *rules, const board *b) {
    return 6 * beneath(b) - 10 * count_fox_moves(rules, b) - 2 * count(fox_room(rules, b)) -
           50 * hanging(rules, b) + progress(b) / 5;
}

static int expert(const fg_rules *rules, const board *b) {
    return 7 * beneath(b) - 6 * count(fox_room(rules, b)) - 8 * count_fox_moves(rules, b) +
           progress(b) / 7;
}

/* The rest are held out: they measure the levels, which must never be fitted to them. */

static int beginner(const fg_rules *rules, const board *b) {
    return -75 * (hanging(rules, b) > 0) - 10 * count_fox_moves(rules, b) -
           2 * count(fox_room(rules, b)) + progress(b) / 6;
}

static int presser(const fg_rules *rules, const board *b) {
    bitboard near = neighbours(rules, bit(b->fox));
    return 3 * count(neighbours(rules, near) & b->geese) - 12 * count_fox_moves(rules, b) +
           progress(b) / 5;
}

static int mason(const fg_rules *rules, const board *b) {
    int backed = count(b->geese & b->geese << 8);
    return 2 * backed - 3 * count(fox_room(rules, b)) - 8 * steps(rules, b) - 2 * lag(b);
}

static int drover(const fg_rules *rules, const board *b) {
    return 5 * rank_of(b->fox) + 5 * beneath(b) - 6 * within_two_steps(rules, b) + progress(b) / 6;
}

static int reader(const fg_rules *rules, const board *b) {
    return -7 * count(cage(rules, b->fox) & ~b->geese) - 3 * count(fox_room(rules, b)) -
           70 * hanging(rules, b) - 2 * lag(b);
}

static int master(const fg_rules *rules, const board *b) {
    return 5 * beneath(b) - 4 * count(fox_room(rules, b)) - 12 * steps(rules, b) -
           15 * count(fox_jumps(rules, b)) + progress(b) / 8;
}

typedef struct {
    const char *name;
    int (*evaluate)(const fg_rules *rules, const board *b);
    int plies;
    int blunders; /* the percentage of turns on which it plays any move at all */
    int shallow;  /* and on which it looks only one ply ahead */
    int skips;    /* the percentage of its moves that it does not consider */
    int noise;    /* the most that is added to a move's score at random */
    bool held_out;
} model;

static const model MODELS[] = {
    {"novice", novice, 1, .blunders = 25},
    {"chaser", chaser, 1, .blunders = 12},
    {"counter", counter, 2, .blunders = 12},
    {"builder", builder, 2, .blunders = 6, .shallow = 8},
    {"shepherd", shepherd, 2, .blunders = 10},
    {"trapper", trapper, 2, .blunders = 8, .shallow = 5},
    {"planner", planner, 3, .blunders = 4, .shallow = 10},
    {"veteran", veteran, 4, .blunders = 3},
    {"child", child, 1, .blunders = 20, .noise = 10},
    {"hugger", hugger, 1, .blunders = 10, .skips = 15},
    {"marcher", marcher, 2, .blunders = 10},
    {"fencer", fencer, 2, .blunders = 5, .shallow = 10, .noise = 6},
    {"cornerer", cornerer, 2, .blunders = 8, .skips = 10},
    {"worrier", worrier, 2, .blunders = 12, .noise = 4},
    {"student", student, 3, .blunders = 6, .skips = 5},
    {"expert", expert, 4, .blunders = 3, .shallow = 5},
    {"beginner", beginner, 1, .blunders = 20, .noise = 5, .held_out = true},
    {"presser", presser, 2, .blunders = 10, .noise = 5, .held_out = true},
    {"mason", mason, 2, .blunders = 7, .shallow = 6, .held_out = true},
    {"drover", drover, 2, .blunders = 9, .skips = 8, .held_out = true},
    {"reader", reader, 3, .blunders = 5, .shallow = 5, .held_out = true},
    {"master", master, 4, .blunders = 4, .skips = 3, .held_out = true},
};

/* ---- Looking ahead --------------------------------------------------------------------------- */

typedef struct {
    const model *model;
    const fg_rules *rules;
    int plies;
} search;

/* For the geese, by alpha-beta. */
static int minimax(const search *t, const board *b, int ply, int alpha, int beta) {
    ending end = ending_of(t->rules, b);
    if (end == QUIET_LIMIT) return 0;
    if (end != GOING_ON) return end == FOX_TRAPPED ? win_at(ply) : -win_at(ply);
    if (ply == t->plies)
        return GOOSE * (count(b->geese) - t->rules->min_geese) + t->model->evaluate(t->rules, b);

    move moves[FG_MAX_MOVES];
    int total = generate(t->rules, b, moves);
    for (int i = 0; i < total && alpha < beta; i++) {
        board next = after(t->rules, b, moves[i]);
        int score = minimax(t, &next, ply + 1, alpha, beta);
        if (b->mover == FG_GEESE) alpha = max(alpha, score);
        if (b->mover != FG_GEESE) beta = min(beta, score);
    }
    return b->mover == FG_GEESE ? alpha : beta;
}

static int roll(uint64_t *random, int sides) {
    *random = *random * UINT64_C(6364136223846793005) + 1;
    return (int)((*random >> 33) % (uint64_t)sides);
}

const char *model_name(int32_t index) {
    return index < COUNT_OF(MODELS) ? MODELS[index].name : NULL;
}

int32_t model_plies(int32_t index) {
    return MODELS[index].plies;
}

bool model_is_held_out(int32_t index) {
    return MODELS[index].held_out;
}

fg_move model_move(int32_t index, const fg_position *position, uint64_t random) {
    const model *m = &MODELS[index];
    board b = board_of(position);
    move moves[FG_MAX_MOVES] = {0};
    int total = generate(&position->rules, &b, moves), error_roll = roll(&random, 100);
    if (error_roll < m->blunders) return moves[roll(&random, max(total, 1))];

    search t = {m, &position->rules, error_roll < m->blunders + m->shallow ? 1 : m->plies};
    int best = 1 - INFINITE, equals = 0;
    move chosen = NO_MOVE;
    for (int i = 0; i < total; i++) {
        bool is_last_resort = !chosen && i == total - 1;
        if (m->skips && roll(&random, 100) < m->skips && !is_last_resort) continue;
        board next = after(t.rules, &b, moves[i]);
        int noise = m->noise ? roll(&random, m->noise + 1) : 0, least = best - noise;
        int score = noise + (b.mover == FG_GEESE ? minimax(&t, &next, 1, least - 1, INFINITE)
                                                 : -minimax(&t, &next, 1, -INFINITE, 1 - least));
        if (score < best) continue;
        equals = score > best ? 1 : equals + 1;
        best = score;
        if (roll(&random, equals) == 0) chosen = moves[i];
    }
    return chosen;
}
