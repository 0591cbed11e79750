/* What the libFuzzer targets share. */
#ifndef FOXGEESE_FUZZ_H
#define FOXGEESE_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) require(condition, #condition, __LINE__)

static inline void require(int holds, const char *condition, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: this does not hold: %s\n", line, condition);
    abort();
}

/* The part of the fuzzer's input that is not used yet. Past its end come zeroes. */
typedef struct {
    const uint8_t *data;
    size_t size;
} input;

static inline void take_bytes(input *in, void *into, size_t size) {
    const size_t there = size < in->size ? size : in->size;
    memset(into, 0, size);
    if (there) memcpy(into, in->data, there);
    in->data += there;
    in->size -= there;
}

static inline uint8_t take_byte(input *in) {
    uint8_t byte;
    take_bytes(in, &byte, sizeof byte);
    return byte;
}

/* Mostly small, so that it passes range checks, but it can be anything. */
static inline int32_t take_number(input *in) {
    int32_t number = take_byte(in);
    if (number == UINT8_MAX) take_bytes(in, &number, sizeof number);
    return number;
}

/* Exactly `size` bytes, so that AddressSanitizer sees any step outside them. */
static inline void *allocate(size_t size) {
    void *memory = calloc(size ? size : 1, 1);
    REQUIRE(memory != NULL);
    return memory;
}

#endif
