/* Picks the network for a rule set, as foxgeese/engine/_networks.py does. */
#ifndef FG_NETWORKS_H
#define FG_NETWORKS_H

#include "foxgeese.h"

/* The rules of the network for so many geese on the board. NULL if there is none. */
const fg_rules *fg_network_rules(const fg_rules *rules, int geese);

#endif
