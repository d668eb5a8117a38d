/* survey(): how many words a board holds, and which tiles are in one.
 *
 * It answers exactly as survey.python_survey does, over the trie that lexicon/trie.py describes.
 *
 * A depth-first search spends its time on branches that the CPU cannot predict. This one keeps a
 * work list of prefixes and sets of tiles as bits. Each step writes its results whether or not
 * they are wanted, and moves the end of the list only if they are, so it never has to guess.
 */
#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TILES = 64, NARROW = 32, WIDE = 64, KIND_BITS = 2, KIND_MASK = 3 };

typedef enum { OK, NO_MEMORY, BAD_TRIE, TOO_MANY_STEPS } Status;
typedef uint64_t Places; /* Bit n stands for the tile at place n. */

/* The search is compiled once for each width of node, so that a narrow one pays nothing. */
#if defined(__GNUC__)
#define FOR_EACH_WIDTH static inline __attribute__((always_inline))
#else
#define FOR_EACH_WIDTH static inline
#endif

typedef struct {
    uint32_t mask, link; /* A wide node does not fit, so its index stands in for its link. */
} Node;

typedef struct {
    uint64_t mask, link;
} WideNode;

typedef struct {
    Places untried; /* Tiles that extend this prefix and have not been followed yet. */
    Places used;
    Node node;
} Prefix;

typedef struct {
    Places all;
    Places neighbours[MAX_TILES];
    uint64_t earlier_symbols[MAX_TILES];
    Places bearing[WIDE / 8][256]; /* For each byte of a node's mask, the tiles with those symbols. */
} Board;

typedef struct {
    void *items;
    size_t capacity;
} Buffer;

typedef struct {
    Buffer prefixes, longer, words;
    size_t word_count; /* A word is listed once for each of its paths. */
    Places live;
} Work;

static inline uint32_t count_bits(uint32_t bits) {
    bits -= (bits >> 1) & 0x55555555u;
    bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
    return (((bits + (bits >> 4)) & 0x0F0F0F0Fu) * 0x01010101u) >> 24;
}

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

FOR_EACH_WIDTH Node kept(WideNode node, size_t index, const int width) {
    return (Node){(uint32_t)node.mask, (uint32_t)(width == WIDE ? index : node.link)};
}

static int reserve(Buffer *buffer, size_t bytes) {
    if (bytes <= buffer->capacity) return 1;
    if (bytes > SIZE_MAX / 4) return 0;
    size_t capacity = 2 * bytes + 16384;
    void *items = realloc(buffer->items, capacity);
    if (!items) return 0;
    *buffer = (Buffer){items, capacity};
    return 1;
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
            uint64_t earlier = node.mask & board->earlier_symbols[place];
            uint64_t index = (node.link >> KIND_BITS) + count_bits((uint32_t)earlier);
            if (width == WIDE) index += count_bits((uint32_t)(earlier >> 32));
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
        size_t slot = (size_t)((key * UINT64_C(0x9E3779B97F4A7C15)) >> 32) & (slots - 1);
        while ((seen[slot] != 0) & (seen[slot] != key)) slot = (slot + 1) & (slots - 1);
        different += seen[slot] == 0;
        seen[slot] = key;
    }
    work->word_count = different;
    return OK;
}

static const char *complaint(Py_ssize_t trie_bytes, const uint8_t *symbols, Py_ssize_t tiles,
                             int columns, Py_ssize_t max_steps, int width) {
    if (trie_bytes <= 0 || trie_bytes % (width / 4)) return "not a trie";
    if (tiles < 1 || tiles > MAX_TILES) return "a board has 1 to 64 tiles";
    if (columns < 1 || tiles % columns) return "the tiles do not fill their rows";
    if (max_steps < 0) return "the step limit is negative";
    for (Py_ssize_t place = 0; place < tiles; place++)
        if (symbols[place] >= width) return "a symbol is out of range";
    return NULL;
}

static PyObject *survey(PyObject *module, PyObject *args) {
    (void)module;
    Py_buffer trie;
    const uint8_t *symbols;
    Py_ssize_t tiles, max_steps;
    int columns, is_wide = 0;
    if (!PyArg_ParseTuple(args, "y*y#in|p", &trie, &symbols, &tiles, &columns, &max_steps, &is_wide))
        return NULL;
    int width = is_wide ? WIDE : NARROW;
    const char *problem = complaint(trie.len, symbols, tiles, columns, max_steps, width);
    if (problem) {
        PyBuffer_Release(&trie);
        return PyErr_Format(PyExc_ValueError, "%s", problem);
    }

    Board board;
    Work work = {0};
    lay_out(&board, symbols, (int)tiles, columns, width);
    size_t count = (size_t)trie.len / (size_t)(width / 4), steps = (size_t)max_steps;
    Status status = is_wide ? search(&board, trie.buf, count, steps, &work, WIDE)
                            : search(&board, trie.buf, count, steps, &work, NARROW);
    if (status == OK) status = drop_repeats(&work);
    free(work.prefixes.items);
    free(work.longer.items);
    free(work.words.items);
    PyBuffer_Release(&trie);

    if (status == NO_MEMORY) return PyErr_NoMemory();
    if (status == BAD_TRIE) return PyErr_Format(PyExc_ValueError, "a link leaves the trie");
    if (status == TOO_MANY_STEPS) return PyErr_Format(PyExc_OverflowError, "too many steps");
    return Py_BuildValue("nK", (Py_ssize_t)work.word_count, (unsigned long long)work.live);
}

static PyMethodDef methods[] = {
    {"survey", survey, METH_VARARGS, "survey(nodes, symbols, columns, max_steps, is_wide)"},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_kernel", .m_methods = methods};

PyMODINIT_FUNC PyInit__kernel(void) { return PyModuleDef_Init(&definition); }
