#include "replies.h"

#include "../definitions.h"
#include "host.h"

static void reply_texts(const char *key, const char *const *texts, size_t count) {
    reply_list(key);
    for (size_t i = 0; i < count; i++)
        reply_text(NULL, texts[i]);
    reply_end();
}

static void reply_point(const char *key, fg_point point) {
    char text[FG_TEXT_SIZE];
    fg_point_print(point, text);
    reply_text(key, text);
}

static void reply_points(const char *key, const fg_point *points, int32_t count) {
    reply_list(key);
    for (int32_t i = 0; i < count; i++)
        reply_point(NULL, points[i]);
    reply_end();
}

static void reply_move(const char *key, fg_move move) {
    char text[FG_TEXT_SIZE];
    fg_move_print(move, text);
    reply_text(key, text);
}

static void reply_moves(const char *key, const fg_move *moves, int32_t count) {
    reply_list(key);
    for (int32_t i = 0; i < count; i++)
        reply_move(NULL, moves[i]);
    reply_end();
}

#define REPLY_OPTION(name, word, least, most, ...)                                                 \
    (most) == 1 ? reply_flag(#name, rules->name) : reply_number(#name, rules->name);

static void reply_options(const char *key, const fg_rules *rules) {
    reply_object(key);
    FG_OPTIONS(REPLY_OPTION)
    reply_end();
}

static void reply_plies(const char *key, int32_t plies) {
    if (plies) {
        reply_number(key, plies);
    } else {
        reply_text(key, NULL);
    }
}

static void reply_scored_move(fg_move move, int32_t score, int32_t win_in) {
    reply_move("move", move);
    reply_number("score", score);
    reply_plies("win_in", win_in);
}

static void reply_trap(int32_t trap_in, int32_t is_exact) {
    reply_plies("trap_in", trap_in);
    reply_flag("trap_exact", is_exact);
}

static void reply_preset(const char *name) {
    size_t length = 0;
    while (name[length])
        length++;
    fg_rules rules;
    if (!fg_rules_parse(name, length, &rules)) reply_options(name, &rules);
}

void reply_problem(fg_error error, int32_t index) {
    reply_object("problem");
    reply_text("code", fg_error_code(error));
    reply_text("reason", fg_error_reason(error));
    reply_text("detail", fg_error_detail(error));
    if (index >= 0) reply_number("index", index);
    reply_end();
}

void reply_info(const char *version) {
    reply_text("version", version);
    reply_text("engine", "c");

    static const char *const named[] = FG_NAMED_LEVELS, *const ladder[] = FG_LADDER;
    reply_texts("levels", named, sizeof named / sizeof *named);
    reply_texts("ladder", ladder, sizeof ladder / sizeof *ladder);

    reply_object("presets");
    for (int32_t i = 0; fg_preset_name(i); i++)
        reply_preset(fg_preset_name(i));
    reply_end();

    reply_object("limits");
    reply_number("time_ms", FG_TIME_LIMIT_MS);
    reply_number("depth", FG_MAX_DEPTH);
    reply_number("nodes", (double)FG_MAX_NODES);
    reply_number("seed", FG_MAX_SEED);
    reply_number("body_bytes", FG_MAX_INPUT_BYTES);
    reply_end();
}

void reply_position(const fg_position *position) {
    char text[FG_TEXT_SIZE];
    fg_position_print(position, text);
    reply_text("position", text);
}

void reply_state(const fg_position *position) {
    fg_state state;
    fg_error error = fg_describe(position, &state);
    if (error) {
        reply_problem(error, -1);
        return;
    }
    char text[FG_TEXT_SIZE];
    fg_rules_print(&position->rules, text);
    reply_text("rules", text);
    reply_options("options", &position->rules);
    reply_position(position);

    reply_object("pieces");
    reply_point("fox", position->fox);
    reply_points("geese", state.geese, state.goose_count);
    reply_end();

    reply_text("turn", position->mover == FG_GEESE ? "geese" : "fox");
    reply_moves("legal_moves", state.moves, state.move_count);

    reply_object("captures");
    for (int32_t i = 0; i < state.move_count; i++) {
        if (state.captures[i] < 0) continue;
        fg_move_print(state.moves[i], text);
        reply_point(text, state.captures[i]);
    }
    reply_end();

    reply_points("threatened", state.threatened, state.threatened_count);

    reply_list("lines");
    for (int32_t i = 0; i < state.line_count; i++)
        reply_points(NULL, state.lines[i], 2);
    reply_end();

    reply_number("quiet", position->quiet);
    reply_flag("stalled", state.stalled);
    if (state.reason) {
        reply_object("outcome");
        reply_text("winner", state.winner);
        reply_text("reason", state.reason);
        reply_end();
    } else {
        reply_text("outcome", NULL);
    }
}

void reply_best_move(const fg_position *position, const fg_result *result, double time_ms) {
    fg_position after = *position;
    fg_error error = fg_play(&after, result->move);
    if (error) {
        reply_problem(error, -1);
        return;
    }
    reply_scored_move(result->move, result->score, result->win_in);
    reply_number("depth", result->depth);
    reply_number("nodes", (double)result->nodes);
    reply_number("time_ms", (int32_t)time_ms);
    reply_moves("pv", result->pv, result->pv_length);
    reply_text("engine", "c");
    reply_trap(result->trap_in, result->trap_exact);
    reply_object("state");
    reply_state(&after);
    reply_end();
}

void reply_analysis(const fg_analysis *analysis) {
    reply_list("moves");
    for (int32_t i = 0; i < analysis->count; i++) {
        const fg_move_analysis *entry = &analysis->moves[i];
        reply_object(NULL);
        reply_scored_move(entry->move, entry->score, entry->win_in);
        reply_text("value", entry->value);
        reply_flag("exact", entry->exact);
        reply_text("reason", entry->reason);
        reply_moves("pv", entry->pv, entry->pv_length);
        reply_trap(entry->trap_in, entry->trap_exact);
        reply_end();
    }
    reply_end();
    reply_number("depth", analysis->depth);
    reply_number("nodes", (double)analysis->nodes);
    reply_number("time_ms", (int32_t)analysis->time_ms);
    reply_text("engine", "c");
}
