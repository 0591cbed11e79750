#define KERNEL fg_kernel_classic
#define KERNEL_IS_CLASSIC 1
#include "kernel.h"
