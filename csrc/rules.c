/* Rule sets, and the text that names them. */
#include "definitions.h"
#include "errors.h"
#include "position.h"
#include "text.h"

static const struct {
    const char *name;
    fg_rules rules;
} PRESETS[] = FG_PRESETS;

static const fg_rules CLASSIC = FG_PRESET_CLASSIC;

/* The values that an option may take run from `least` to `most`, `stride` apart. */
typedef struct {
    const char *word;
    size_t offset;
    int least, most, stride;
    fg_error out_of_range;
} option;

#define AS_OPTION(name, word, ...) {word, offsetof(fg_rules, name), __VA_ARGS__},
static const option OPTIONS[] = {FG_OPTIONS(AS_OPTION)};

static bool is_switch(const option *o) {
    return o->most == 1;
}

static int32_t value_of(const fg_rules *rules, const option *o) {
    return *(const int32_t *)((const char *)rules + o->offset);
}

void fg_set_option(fg_rules *rules, int index, int32_t value) {
    *(int32_t *)((char *)rules + OPTIONS[index].offset) = value;
}

#define REFUSE_BOTH(one, other, error)                                                             \
    if (rules->one && rules->other) return error;

fg_error fg_check_rules(const fg_rules *rules) {
    for (const option *o = OPTIONS; o < OPTIONS + COUNT_OF(OPTIONS); o++) {
        int32_t value = value_of(rules, o);
        if (value < o->least || value > o->most || (value - o->least) % o->stride)
            return o->out_of_range;
    }
    FG_EXCLUSIONS(REFUSE_BOTH)
    return SUCCESS;
}

bool fg_same_rules(const fg_rules *a, const fg_rules *b) {
    for (const option *o = OPTIONS; o < OPTIONS + COUNT_OF(OPTIONS); o++)
        if (value_of(a, o) != value_of(b, o)) return false;
    return true;
}

const char *fg_preset_name(int32_t index) {
    return index >= 0 && index < COUNT_OF(PRESETS) ? PRESETS[index].name : NULL;
}

static const fg_rules *preset_named(span word) {
    for (int i = 0; i < COUNT_OF(PRESETS); i++)
        if (spells(word, PRESETS[i].name)) return &PRESETS[i].rules;
    return NULL;
}

/* `seen` has a bit for each option that was read before. */
static fg_error read_option(span word, fg_rules *rules, unsigned *seen) {
    span name;
    bool has_value = take_until(&word, '=', &name);
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        const option *o = &OPTIONS[i];
        if (!spells(name, o->word)) continue;
        if (*seen >> i & 1) return ERROR_REPEATED_RULE;
        if (has_value == is_switch(o)) return o->out_of_range;
        *seen |= 1U << i;
        fg_set_option(rules, i, has_value ? read_number(word) : 1);
        return fg_check_rules(rules);
    }
    return preset_named(name) ? ERROR_LATE_PRESET : ERROR_UNKNOWN_RULE;
}

fg_error fg_rules_parse(const char *text, size_t length, fg_rules *rules) {
    span rest = {text, length};
    fg_rules read = CLASSIC;
    unsigned seen = 0;
    for (bool first = true, more = true; more; first = false) {
        span word;
        more = take_until(&rest, ',', &word);
        const fg_rules *preset = first ? preset_named(trimmed(word)) : NULL;
        fg_error error = preset ? SUCCESS : read_option(trimmed(word), &read, &seen);
        if (error) return error;
        if (preset) read = *preset;
    }
    *rules = read;
    return SUCCESS;
}

void fg_rules_print(const fg_rules *rules, char *text) {
    for (int i = 0; i < COUNT_OF(PRESETS); i++) {
        if (fg_same_rules(rules, &PRESETS[i].rules)) {
            write_text(text, PRESETS[i].name);
            return;
        }
    }
    char *out = text;
    for (const option *o = OPTIONS; o < OPTIONS + COUNT_OF(OPTIONS); o++) {
        if (value_of(rules, o) == value_of(&CLASSIC, o)) continue;
        out = write_text(write_text(out, out == text ? "" : ","), o->word);
        if (!is_switch(o)) out = write_number(write_text(out, "="), value_of(rules, o));
    }
}
