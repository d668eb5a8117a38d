/* How many words a board holds, and which tiles are in one.
 *
 * It answers exactly as survey.python_survey does.
 *
 * A depth-first search spends its time on branches that the CPU cannot predict. This one keeps a
 * work list of prefixes and sets of tiles as bits. Each step writes its results whether or not
 * they are wanted, and moves the end of the list only if they are, so it never has to guess.
 */
#pragma once
#include "buffer.h"
#include "trie.h"

enum { MAX_TILES = 64 };

typedef uint64_t Places; /* Bit n stands for the tile at place n. */

typedef struct {
    Places untried; /* Tiles that extend this prefix and have not been followed yet. */
    Places used;
    Node node; /* A wide node does not fit, so its index stands in for its link. */
} Prefix;

typedef struct {
    Places all;
    Places neighbours[MAX_TILES];
    uint64_t earlier_symbols[MAX_TILES];
    Places bearing[WIDE / 8][256]; /* For each byte of a mask, the tiles with those symbols. */
} Board;

typedef struct {
    Buffer prefixes, longer, words;
    size_t word_count; /* A word is listed once for each of its paths. */
    Places live;
} Work;

static inline unsigned first_place(Places places) {
#if defined(__GNUC__)
    return (unsigned)__builtin_ctzll(places);
#else
    Places before = ~places & (places - 1);
    return count_bits((uint32_t)before) + count_bits((uint32_t)(before >> 32));
#endif
}

FOR_EACH_WIDTH Places tiles_bearing(const Board *board, uint64_t mask, const int width) {
    Places low = board->bearing[0][mask & 255] | board->bearing[1][mask >> 8 & 255] |
                 board->bearing[2][mask >> 16 & 255] | board->bearing[3][mask >> 24 & 255];
    if (width == NARROW) return low;
    return low | board->bearing[4][mask >> 32 & 255] | board->bearing[5][mask >> 40 & 255] |
           board->bearing[6][mask >> 48 & 255] | board->bearing[7][mask >> 56];
}

FOR_EACH_WIDTH Node kept(WideNode node, size_t index, const int width) {
    return (Node){(uint32_t)node.mask, (uint32_t)(width == WIDE ? index : node.link)};
}

static void lay_out(Board *board, const uint8_t *symbols, int tiles, int columns, int width) {
    Places with_symbol[WIDE] = {0};
    board->all = ~(Places)0 >> (MAX_TILES - tiles);
    for (int place = 0, column = 0; place < tiles; place++) {
        Places self = (Places)1 << place, row = self;
        if (column > 0) row |= self >> 1;
        if (++column < columns) row |= self << 1;
        else column = 0;
        Places block = columns < tiles ? row | row << columns | row >> columns : row;
        board->neighbours[place] = block & board->all & ~self;
        board->earlier_symbols[place] = ((uint64_t)1 << symbols[place]) - 1;
        with_symbol[symbols[place]] |= self;
    }
    for (int byte = 0; byte < width / 8; byte++) {
        Places *table = board->bearing[byte];
        table[0] = 0;
        for (int bit = 0; bit < 8; bit++) {
            Places added = with_symbol[8 * byte + bit], *upper = table + (1 << bit);
            for (int lower = 0; lower < 1 << bit; lower++) upper[lower] = table[lower] | added;
        }
    }
}

FOR_EACH_WIDTH Status search(const Board *board, const char *nodes, size_t node_count,
                             size_t steps_left, Work *work, const int width) {
    if (!reserve(&work->prefixes, sizeof(Prefix))) return NO_MEMORY;
    WideNode root = node_at(nodes, 0, width);
    Prefix empty = {tiles_bearing(board, root.mask, width), 0, kept(root, 0, width)};
    *(Prefix *)work->prefixes.items = empty;

    for (size_t count = empty.untried != 0; count;) {
        if (count > steps_left) return TOO_MANY_STEPS;
        steps_left -= count;
        /* A step adds at most two prefixes and one word. */
        if (!reserve(&work->longer, 2 * count * sizeof(Prefix)) ||
            !reserve(&work->words, (work->word_count + count) * sizeof(uint32_t)))
            return NO_MEMORY;
        const Prefix *prefix = work->prefixes.items, *end = prefix + count;
        Prefix *out = work->longer.items;
        uint32_t *word = (uint32_t *)work->words.items + work->word_count;
        Places live = work->live;

        for (; prefix < end; prefix++) {
            Prefix rest = *prefix;
            unsigned place = first_place(rest.untried);
            Places used = rest.used | (rest.untried & (0 - rest.untried));
            WideNode node = {rest.node.mask, rest.node.link};
            if (width == WIDE) node = node_at(nodes, rest.node.link, width);
            uint64_t index = child_index(node, board->earlier_symbols[place], width);
            if (index >= node_count) return BAD_TRIE;
            WideNode child = node_at(nodes, index, width);

            rest.untried &= rest.untried - 1;
            *out = rest;
            out += rest.untried != 0;

            Places unused = board->neighbours[place] & ~used;
            Places onward = tiles_bearing(board, child.mask, width) & unused;
            *out = (Prefix){onward, used, kept(child, index, width)};
            out += onward != 0;

            Places is_word = (child.link & KIND_MASK) != 0;
            *word = (uint32_t)index;
            word += is_word;
            live |= used & (0 - is_word);
        }

        count = (size_t)(out - (Prefix *)work->longer.items);
        work->word_count = (size_t)(word - (uint32_t *)work->words.items);
        work->live = live;
        Buffer spare = work->prefixes;
        work->prefixes = work->longer;
        work->longer = spare;
    }
    return OK;
}

/* Leaves the number of different words in word_count, by way of a hash set. */
static Status drop_repeats(Work *work) {
    size_t slots = 64, different = 0;
    while (slots < 8 * work->word_count) slots *= 2;
    if (!reserve(&work->longer, slots * sizeof(uint32_t))) return NO_MEMORY;
    uint32_t *seen = memset(work->longer.items, 0, slots * sizeof(uint32_t));
    for (size_t i = 0; i < work->word_count; i++) {
        uint32_t key = ((uint32_t *)work->words.items)[i] + 1;
        size_t slot = slot_for(key, slots);
        while ((seen[slot] != 0) & (seen[slot] != key)) slot = (slot + 1) & (slots - 1);
        different += seen[slot] == 0;
        seen[slot] = key;
    }
    work->word_count = different;
    return OK;
}
