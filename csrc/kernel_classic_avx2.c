#include "foxgeese.h"

#ifdef __x86_64__
#include "avx2.h"

#define KERNEL fg_kernel_classic_avx2
#define KERNEL_IS_CLASSIC 1
BEGIN_AVX2
#include "kernel.h"
END_AVX2
#endif
