/* ASSERT states an invariant. Builds with FG_DEBUG check it; the others need no libc, and only
 * compile it. */
#ifndef FG_DEBUG_H
#define FG_DEBUG_H

#ifdef FG_DEBUG
#include <assert.h>
#define ASSERT(invariant) assert(invariant)
#else
#define ASSERT(invariant) ((void)(0 && (invariant)))
#endif

#endif
