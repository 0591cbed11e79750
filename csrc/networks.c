#include "networks.h"
#include "bitboard.h"
#include "definitions.h"

typedef struct {
    const char *name;
    fg_rules trained_on;
} named_network;

static const named_network NETWORKS[] = FG_NETWORKS;

static const named_network *nearest(const fg_rules *rules, int geese) {
    if (rules->retreat) return NULL;
    const named_network *found = NULL;
    for (const named_network *n = NETWORKS; n < NETWORKS + COUNT_OF(NETWORKS); n++) {
        bool is_alike = n->trained_on.diagonals == rules->diagonals &&
                        n->trained_on.forced_capture == rules->forced_capture;
        if (is_alike && (!found || found->trained_on.geese < geese)) found = n;
    }
    return found;
}

const fg_rules *fg_network_rules(const fg_rules *rules, int geese) {
    const named_network *found = nearest(rules, geese);
    return found ? &found->trained_on : NULL;
}

const char *fg_network_to_add(const fg_rules *rules) {
    const named_network *found = nearest(rules, rules->geese);
    return found && found != NETWORKS ? found->name : NULL;
}
