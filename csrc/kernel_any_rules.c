#define KERNEL fg_kernel_any_rules
#define KERNEL_IS_CLASSIC 0
#include "kernel.h"
