// What tools/modules.py lets tests and benchmarks call.

export * from "../static/js/backend/index.js";
export * from "../static/js/backend/review.js";
export * from "../static/js/record/index.js";
