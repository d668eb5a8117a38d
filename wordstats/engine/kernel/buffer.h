/* Memory that grows, and the ways in which work that uses it can end. */
#pragma once
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

typedef enum { OK, NO_MEMORY, BAD_TRIE, TOO_MANY_STEPS } Status;

typedef struct {
    void *items;
    size_t capacity;
} Buffer;

static int reserve(Buffer *buffer, size_t bytes) {
    if (buffer->items && bytes <= buffer->capacity) return 1;
    if (bytes > SIZE_MAX / 4) return 0;
    size_t capacity = 2 * bytes + 16384;
    void *items = realloc(buffer->items, capacity);
    if (!items) return 0;
    *buffer = (Buffer){items, capacity};
    return 1;
}

/* Where to look first in a hash table, whose number of slots is a power of two. */
static inline size_t slot_for(uint32_t key, size_t slots) {
    return (size_t)((key * UINT64_C(0x9E3779B97F4A7C15)) >> 32) & (slots - 1);
}
