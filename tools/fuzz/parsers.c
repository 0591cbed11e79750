/* Fuzzes the text of rules, positions and moves: a line of rules, a position, then moves.
 * What is accepted must print and read back the same, and what is refused must be explained. */
#include "foxgeese.h"
#include "fuzz.h"

typedef struct {
    char *text;
    size_t length;
} line;

static line take_line(input *in) {
    const uint8_t *end = in->size ? memchr(in->data, '\n', in->size) : NULL;
    const size_t length = end ? (size_t)(end - in->data) : in->size;
    const line taken = {allocate(length), length};
    take_bytes(in, taken.text, length);
    take_byte(in);
    return taken;
}

static int accepted(fg_error error) {
    if (error) REQUIRE(strlen(fg_error_code(error)) && strlen(fg_error_detail(error)));
    return !error;
}

static void read_rules(line l, fg_rules *rules) {
    char text[FG_TEXT_SIZE];
    fg_rules again = *rules;
    if (accepted(fg_rules_parse(l.text, l.length, rules))) {
        fg_rules_print(rules, text);
        REQUIRE(!fg_rules_parse(text, strlen(text), &again));
    }
    REQUIRE(!memcmp(rules, &again, sizeof again));
    free(l.text);
}

static void require_printable(const fg_position *position) {
    char text[FG_TEXT_SIZE];
    fg_position again;
    fg_position_print(position, text);
    REQUIRE(!fg_position_parse(text, strlen(text), &position->rules, &again));
    REQUIRE(again.geese == position->geese && again.fox == position->fox);
    REQUIRE(again.mover == position->mover && again.quiet == position->quiet);
}

static void read_position(line l, const fg_rules *rules, fg_position *position) {
    accepted(fg_position_parse(l.text, l.length, rules, position));
    require_printable(position);
    free(l.text);
}

static void read_move(line l, fg_position *position) {
    char text[FG_TEXT_SIZE];
    fg_move move, again;
    if (accepted(fg_move_parse(l.text, l.length, &move))) {
        fg_move_print(move, text);
        REQUIRE(!fg_move_parse(text, strlen(text), &again));
        accepted(fg_play(position, move));
        require_printable(position);
    }
    free(l.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    fg_rules rules;
    fg_position position;
    REQUIRE(!fg_rules_parse("classic", strlen("classic"), &rules));
    read_rules(take_line(&in), &rules);
    REQUIRE(!fg_position_start(&rules, &position));
    read_position(take_line(&in), &rules, &position);
    while (in.size) {
        read_move(take_line(&in), &position);
    }
    return 0;
}
