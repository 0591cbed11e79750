/* What the WebAssembly module asks of JavaScript: a clock, and ways to hand over answers. */
#ifndef FOXGEESE_WASM_HOST_H
#define FOXGEESE_WASM_HOST_H

#include <stdint.h>

#ifdef __wasm__
#define IMPORT(module, name) __attribute__((import_module(#module), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name))) name
#else /* so that the linters can read these files as native code */
#define IMPORT(module, name)
#define EXPORT(name) name
#endif

IMPORT(host, clock) double host_clock(void);

/* The job holds an analysis that is one depth further. */
IMPORT(host, progress) void host_progress(void);

/* Each adds a value to the innermost open object, or with a NULL key to the innermost open list.
 * Text is copied at once, and NULL text becomes null. */
IMPORT(reply, text) void reply_text(const char *key, const char *text);
IMPORT(reply, number) void reply_number(const char *key, double number);
IMPORT(reply, flag) void reply_flag(const char *key, int32_t flag);
IMPORT(reply, object) void reply_object(const char *key);
IMPORT(reply, list) void reply_list(const char *key);
IMPORT(reply, end) void reply_end(void);

#endif
