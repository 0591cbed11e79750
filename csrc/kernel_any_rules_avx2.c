#include "foxgeese.h"

#ifdef __x86_64__
#include "avx2.h"

#define KERNEL fg_kernel_any_rules_avx2
#define KERNEL_IS_CLASSIC 0
BEGIN_AVX2
#include "kernel.h"
END_AVX2
#endif
