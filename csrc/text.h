/* Reading and writing ASCII without libc. */
#ifndef FG_TEXT_H
#define FG_TEXT_H

#include "bitboard.h"
#include <stddef.h>

/* The text that is still to be read. */
typedef struct {
    const char *at;
    size_t length;
} span;

INLINE bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

INLINE bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

INLINE int lower(int c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* The next byte, or -1 at the end. */
INLINE int take(span *text) {
    if (!text->length) return -1;
    text->length--;
    return (unsigned char)*text->at++;
}

INLINE span trimmed(span text) {
    while (text.length && is_space(text.at[0]))
        take(&text);
    while (text.length && is_space(text.at[text.length - 1]))
        text.length--;
    return text;
}

/* Takes `prefix`, which is in lower case, if the text starts with it in any case. */
INLINE bool take_prefix(span *text, const char *prefix) {
    span rest = *text;
    while (*prefix)
        if (lower(take(&rest)) != (unsigned char)*prefix++) return false;
    *text = rest;
    return true;
}

INLINE bool spells(span text, const char *word) {
    return take_prefix(&text, word) && !text.length;
}

/* Moves what comes before `separator` into `head`. Returns whether there was a separator. */
INLINE bool take_until(span *text, char separator, span *head) {
    *head = (span){text->at, 0};
    for (int c = take(text); c >= 0; c = take(text), head->length++)
        if (c == separator) return true;
    return false;
}

/* Takes the next run of characters without white space; empty at the end. */
INLINE span take_word(span *text) {
    *text = trimmed(*text);
    span word = {text->at, 0};
    for (; text->length && !is_space(text->at[0]); take(text))
        word.length++;
    return word;
}

/* A number of up to three digits, or -1. */
INLINE int read_number(span text) {
    if (text.length < 1 || text.length > 3) return -1;
    int number = 0;
    for (int c = take(&text); c >= 0; c = take(&text)) {
        if (!is_digit(c)) return -1;
        number = 10 * number + c - '0';
    }
    return number;
}

/* Each `write_` function ends the text with a NUL, and returns the NUL's address. */
INLINE char *write_text(char *out, const char *text) {
    while (*text)
        *out++ = *text++;
    *out = '\0';
    return out;
}

INLINE char *write_number(char *out, int number) {
    for (int unit = 100; unit; unit /= 10)
        if (number >= unit || unit == 1) *out++ = (char)('0' + number / unit % 10);
    *out = '\0';
    return out;
}

#endif
