/* Plays a whole list of moves in one call, which spares a binding two calls for each. */
#include "foxgeese.h"

/* Writes the position's text and a line break, and returns the place after them. */
static char *write_line(const fg_position *position, char *out) {
    fg_position_print(position, out);
    while (*out)
        out++;
    *out++ = '\n';
    return out;
}

size_t fg_replay(fg_position *position, const char *moves, const size_t *lengths, size_t count,
                 char *history) {
    size_t played = 0;
    for (; played < count; moves += lengths[played++]) {
        fg_move written = 0;
        if (fg_move_parse(moves, lengths[played], &written) || fg_play(position, written)) break;
        if (history) history = write_line(position, history);
    }
    if (history) *history = '\0';
    return played;
}
