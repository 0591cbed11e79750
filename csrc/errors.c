#include "errors.h"
#include "foxgeese.h"

typedef struct {
    const char *code, *reason, *detail;
} explanation;

#define AS_EXPLANATION(name, code, reason, detail) [ERROR_##name] = {code, reason, detail},
static const explanation EXPLANATIONS[ERROR_COUNT] = {FG_ERRORS(AS_EXPLANATION)};

static const explanation *explain(fg_error error) {
    return &EXPLANATIONS[error > SUCCESS && error < ERROR_COUNT ? error : SUCCESS];
}

const char *fg_error_code(fg_error error) {
    return explain(error)->code;
}

const char *fg_error_reason(fg_error error) {
    return explain(error)->reason;
}

const char *fg_error_detail(fg_error error) {
    return explain(error)->detail;
}
