/* The few vector operations that the network needs, on the compiler's own vector types. They
 * become AVX2, SSE2, NEON or WebAssembly SIMD, or plain code where there is none of these. */
#ifndef FG_SIMD_H
#define FG_SIMD_H

#include "bitboard.h"

#ifdef WITH_AVX2
enum { VECTOR_BYTES = 32 };
#else
enum { VECTOR_BYTES = 16 };
#endif

enum { SHORT_LANES = VECTOR_BYTES / 2, INT_LANES = VECTOR_BYTES / 4 };
typedef int16_t shorts __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t ints __attribute__((vector_size(VECTOR_BYTES), may_alias));

/* Multiplies lane by lane, and adds each two neighbouring products. */
INLINE ints multiply_pairs(shorts a, shorts b) {
#if defined(WITH_AVX2)
    return (ints)_mm256_madd_epi16((__m256i)a, (__m256i)b);
#elif defined(__wasm_simd128__)
    return __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#else
    typedef uint32_t bits __attribute__((vector_size(VECTOR_BYTES)));
    ints low = ((ints)((bits)a << 16) >> 16) * ((ints)((bits)b << 16) >> 16);
    return low + ((ints)a >> 16) * ((ints)b >> 16);
#endif
}

/* Holds each lane between 0 and `limit`. */
INLINE shorts clip(shorts v, int16_t limit) {
#if defined(WITH_AVX2)
    __m256i positive = _mm256_max_epi16((__m256i)v, _mm256_setzero_si256());
    return (shorts)_mm256_min_epi16(positive, _mm256_set1_epi16(limit));
#else
    shorts over = v > limit;
    v = (v & ~over) | (limit & over);
    return v & (v > 0);
#endif
}

/* The lanes of `a` and then of `b`, each held between 0 and `limit`. */
INLINE shorts narrow(ints a, ints b, int16_t limit) {
#if defined(WITH_AVX2)
    __m256i packed = _mm256_packs_epi32((__m256i)a, (__m256i)b);
    return clip((shorts)_mm256_permute4x64_epi64(packed, 0xd8), limit);
#elif defined(__wasm_simd128__)
    return clip(__builtin_wasm_narrow_s_i16x8_i32x4(a, b), limit);
#else
    shorts both;
    for (int lane = 0; lane < INT_LANES; lane++) {
        both[lane] = (int16_t)max(0, min(a[lane], limit));
        both[INT_LANES + lane] = (int16_t)max(0, min(b[lane], limit));
    }
    return both;
#endif
}

INLINE int sum_of_lanes(ints v) {
    int sum = 0;
    UNROLLED
    for (int lane = 0; lane < INT_LANES; lane++)
        sum += v[lane];
    return sum;
}

#endif
