/* Reads the network's file, and runs the network without vectors. */
#include "network.h"
#include "position.h"

enum {
    PHASE_WEIGHTS = (PRODUCTS + HIDDEN + OUTPUTS) * HIDDEN,
    PHASE_BIASES = 2 * HIDDEN + OUTPUTS,
    BODY_SIZE = VIEWS * SUMS * (POINT_COUNT + 1) + PHASES * (PHASE_WEIGHTS + 2 * PHASE_BIASES),
    SIGNATURE_SIZE = 8,
};

static int16_t take_weight(const uint8_t **at) {
    int byte = *(*at)++;
    return (int16_t)(byte < 0x80 ? byte : byte - 0x100);
}

static int16_t take_bias(const uint8_t **at) {
    int low = *(*at)++;
    return (int16_t)(take_weight(at) * 0x100 + low);
}

static void take_layer(const uint8_t **at, int inputs, int16_t weights[][HIDDEN][2],
                       int32_t *bias) {
    for (int out = 0; out < HIDDEN; out++) {
        for (int in = 0; in < inputs; in++)
            weights[in / 2][out][in % 2] = take_weight(at);
        bias[out] = take_bias(at) * (1 << WEIGHT_SHIFT);
    }
}

static void take_phase(const uint8_t **at, later_layers *layers) {
    take_layer(at, PRODUCTS, layers->first, layers->first_bias);
    take_layer(at, HIDDEN, layers->second, layers->second_bias);
    for (int out = 0; out < OUTPUTS; out++) {
        for (int in = 0; in < HIDDEN; in++)
            layers->last[out][in] = take_weight(at);
        layers->last_bias[out] = take_bias(at) * (1 << WEIGHT_SHIFT);
    }
}

static void number_points(network *net) {
    int inputs = 0, views = 0;
    for (bitboard left = BOARD; left; inputs++) {
        int point = take_lowest(&left), twin = point + 6 - 2 * file_of(point);
        net->input_of[false][point] = net->input_of[true][twin] = (uint8_t)inputs;
        if (!is_mirrored(point)) net->view_of[point] = net->view_of[twin] = (uint8_t)views++;
    }
}

static bool is_signed(const uint8_t *bytes, uint8_t kind, uint8_t version) {
    const uint8_t signature[SIGNATURE_SIZE] = {'F', 'G', 'N', kind, version};
    for (int i = 0; i < SIGNATURE_SIZE; i++)
        if (bytes[i] != signature[i]) return false;
    return true;
}

/* A version names the first so many options, and the others are those of the classic rules. */
static bool read_header(const uint8_t *bytes, size_t length, fg_rules *rules) {
    const int options_in[] = {[1] = 0, [2] = 7, [3] = 11};
    for (int version = 1; version < COUNT_OF(options_in); version++) {
        size_t size = SIGNATURE_SIZE + (size_t)options_in[version] + BODY_SIZE;
        if (length != size || !is_signed(bytes, 'N', (uint8_t)version)) continue;
        *rules = (fg_rules)FG_PRESET_CLASSIC;
        for (int i = 0; i < options_in[version]; i++)
            fg_set_option(rules, i, bytes[SIGNATURE_SIZE + i]);
        return true;
    }
    return false;
}

static void read_body(network *net, const uint8_t *bytes) {
    for (int view = 0; view < VIEWS; view++) {
        for (int i = 0; i < SUMS; i++) {
            for (int goose = 0; goose < POINT_COUNT; goose++)
                net->inputs[view][goose][i] = take_weight(&bytes);
            net->input_bias[view][i] = (int16_t)(2 * take_weight(&bytes));
        }
    }
    for (int phase = 0; phase < PHASES; phase++)
        take_phase(&bytes, &net->phases[phase]);

    number_points(net);
    for (bitboard left = BOARD; left;) {
        int fox = take_lowest(&left);
        accumulator *a = &net->accumulators[fox];
        a->geese = 0;
        for (int i = 0; i < SUMS; i++)
            a->sums[i] = net->input_bias[net->view_of[fox]][i];
    }
}

bool fg_load_network(network *net, const uint8_t *bytes, size_t length) {
    if (!read_header(bytes, length, &net->rules)) return false;
    read_body(net, bytes + length - BODY_SIZE);
    return true;
}

bool fg_load_distance_network(network *net, const uint8_t *bytes, size_t length) {
    if (length != SIGNATURE_SIZE + BODY_SIZE || !is_signed(bytes, 'D', 1)) return false;
    net->rules = (fg_rules)FG_PRESET_CLASSIC;
    read_body(net, bytes + SIGNATURE_SIZE);
    return true;
}

static int clipped(int value, int limit) {
    return max(0, min(value, limit));
}

static void run_layer(const int *in, int inputs, const int16_t weights[][HIDDEN][2],
                      const int32_t *bias, int *out) {
    for (int o = 0; o < HIDDEN; o++) {
        int sum = bias[o];
        for (int i = 0; i < inputs; i++)
            sum += in[i] * weights[i / 2][o][i % 2];
        out[o] = clipped(sum >> WEIGHT_SHIFT, HIDDEN_LIMIT);
    }
}

network_output fg_run_network_scalar(const network *net, const board *b, int phase) {
    int view = net->view_of[b->fox];
    int sums[SUMS], products[PRODUCTS], first[HIDDEN], second[HIDDEN], outputs[OUTPUTS];
    for (int i = 0; i < SUMS; i++)
        sums[i] = net->input_bias[view][i];
    for (bitboard left = b->geese; left;) {
        int input = net->input_of[is_mirrored(b->fox)][take_lowest(&left)];
        for (int i = 0; i < SUMS; i++)
            sums[i] += net->inputs[view][input][i];
    }
    for (int i = 0; i < PRODUCTS; i++) {
        int product = clipped(sums[i], SUM_LIMIT) * clipped(sums[PRODUCTS + i], SUM_LIMIT);
        products[i] = product >> PRODUCT_SHIFT;
    }

    const later_layers *layers = &net->phases[phase];
    run_layer(products, PRODUCTS, layers->first, layers->first_bias, first);
    run_layer(first, HIDDEN, layers->second, layers->second_bias, second);
    for (int o = 0; o < OUTPUTS; o++) {
        int sum = layers->last_bias[o];
        for (int i = 0; i < HIDDEN; i++)
            sum += second[i] * layers->last[o][i];
        outputs[o] = sum >> WEIGHT_SHIFT;
    }
    return (network_output){outputs[0], outputs[1], outputs[2]};
}
