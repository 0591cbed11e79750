/* What stands between BEGIN_AVX2 and END_AVX2 may use instructions that not every x86-64 has. The
 * engine runs it only after asking the processor, so a build needs no flags and stays portable. */
#ifndef FG_AVX2_H
#define FG_AVX2_H

#include <immintrin.h>

#define WITH_AVX2 1
#define PRAGMA(text) _Pragma(#text)

/* clang-format off */
#ifdef __clang__
#define BEGIN_AVX2 \
    PRAGMA(clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function))
#define END_AVX2 PRAGMA(clang attribute pop)
#else
#define BEGIN_AVX2 PRAGMA(GCC push_options) PRAGMA(GCC target("avx2,bmi,bmi2,popcnt"))
#define END_AVX2 PRAGMA(GCC pop_options)
#endif
/* clang-format on */

#endif
