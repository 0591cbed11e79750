#include "networks.h"
#include "board.h"
#include "definitions.h"

typedef struct {
    const char *name;
    fg_rules trained_on;
} named_network;

static const named_network NETWORKS[] = FG_NETWORKS;

/* A difference in one option outweighs all those after it. */
static int unlikeness(const fg_rules *a, const fg_rules *b) {
    const bool differences[] = {
        a->diagonals != b->diagonals,
        a->fox_diagonals != b->fox_diagonals,
        has_short_limit(a) != has_short_limit(b),
        a->breakthrough != b->breakthrough,
        a->forced_capture != b->forced_capture,
        a->chains != b->chains,
    };
    int number = 0;
    for (int i = 0; i < COUNT_OF(differences); i++)
        number = 2 * number + differences[i];
    return number;
}

static const named_network *nearest(const fg_rules *rules, int geese) {
    if (rules->retreat) return NULL;
    const named_network *found = NETWORKS;
    for (const named_network *n = NETWORKS; n < NETWORKS + COUNT_OF(NETWORKS); n++) {
        int gain = unlikeness(&found->trained_on, rules) - unlikeness(&n->trained_on, rules);
        if (gain > 0 || (gain == 0 && found->trained_on.geese < geese)) found = n;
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
