/* Reading the trie that lexicon/trie.py describes. */
#pragma once
#include <stdint.h>
#include <string.h>

enum { NARROW = 32, WIDE = 64, KIND_BITS = 2, KIND_MASK = 3 };

/* A search is compiled once for each width of node, so that a narrow one pays nothing. */
#if defined(__GNUC__)
#define FOR_EACH_WIDTH static inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define FOR_EACH_WIDTH static __forceinline
#else
#define FOR_EACH_WIDTH static inline
#endif

typedef struct {
    uint32_t mask, link;
} Node;

typedef struct {
    uint64_t mask, link;
} WideNode;

static inline uint32_t count_bits(uint32_t bits) {
    bits -= (bits >> 1) & 0x55555555u;
    bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
    return (((bits + (bits >> 4)) & 0x0F0F0F0Fu) * 0x01010101u) >> 24;
}

/* By memcpy, since the buffer may be unaligned. */
FOR_EACH_WIDTH WideNode node_at(const char *nodes, size_t index, const int width) {
    if (width == WIDE) {
        WideNode node;
        memcpy(&node, nodes + index * sizeof node, sizeof node);
        return node;
    }
    Node node;
    memcpy(&node, nodes + index * sizeof node, sizeof node);
    return (WideNode){node.mask, node.link};
}

/* `earlier_symbols` has a bit for each symbol before the child's. A damaged trie can give any
 * index at all, so check it before use. */
FOR_EACH_WIDTH uint64_t child_index(WideNode node, uint64_t earlier_symbols, const int width) {
    uint64_t earlier = node.mask & earlier_symbols;
    uint64_t index = (node.link >> KIND_BITS) + count_bits((uint32_t)earlier);
    return width == WIDE ? index + count_bits((uint32_t)(earlier >> 32)) : index;
}
