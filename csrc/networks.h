/* Which network judges which rules. foxgeese/engine/_networks.py chooses alike. */
#ifndef FG_NETWORKS_H
#define FG_NETWORKS_H

#include "foxgeese.h"

/* The rules of the network for so many geese on the board. NULL if they are judged by hand. */
const fg_rules *fg_taught_rules(const fg_rules *rules, int geese);

#endif
