/* build(): the nodes of the trie that trie.py describes, exactly as building.python_build gives.
 *
 * Nodes are stored breadth first, so the list of nodes is also the queue of work. Until its turn
 * comes, a node holds the range of the words that pass through it. Its turn sorts that range by the
 * next symbol, and appends a child for each symbol.
 */
#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { NARROW = 32, END = 64, KIND_BITS = 2, KIND_MASK = 3 };
#define MAX_BYTES ((Py_ssize_t)1 << 29) /* So that every link fits in 32 bits. */

typedef struct {
    uint64_t first, second;
} Pair;

typedef struct {
    char *bytes;
    size_t count, capacity;
    int is_wide;
} Nodes;

static size_t node_size(const Nodes *nodes) { return nodes->is_wide ? 16 : 8; }

static Pair get(const Nodes *nodes, size_t index) {
    if (nodes->is_wide) return ((const Pair *)nodes->bytes)[index];
    const uint32_t *numbers = (const uint32_t *)nodes->bytes + 2 * index;
    return (Pair){numbers[0], numbers[1]};
}

static void set(Nodes *nodes, size_t index, Pair pair) {
    if (nodes->is_wide) {
        ((Pair *)nodes->bytes)[index] = pair;
    } else {
        uint32_t *numbers = (uint32_t *)nodes->bytes + 2 * index;
        numbers[0] = (uint32_t)pair.first;
        numbers[1] = (uint32_t)pair.second;
    }
}

static int append(Nodes *nodes, Pair pair) {
    if (nodes->count == nodes->capacity) {
        size_t capacity = 2 * nodes->capacity + 1024;
        if (capacity > SIZE_MAX / node_size(nodes)) return 0;
        char *bytes = realloc(nodes->bytes, capacity * node_size(nodes));
        if (!bytes) return 0;
        nodes->bytes = bytes;
        nodes->capacity = capacity;
    }
    set(nodes, nodes->count++, pair);
    return 1;
}

static unsigned lowest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return (unsigned)__builtin_ctzll(bits);
#else
    unsigned bit = 0;
    while (!(bits >> bit & 1)) bit++;
    return bit;
#endif
}

/* `cursors` has the place of each word's next symbol, and `spare` room for as many. */
static int grow(Nodes *nodes, const uint8_t *text, uint32_t *cursors, uint32_t *spare,
                size_t word_count) {
    uint32_t counts[END] = {0}, places[END];
    if (!append(nodes, (Pair){0, word_count})) return 0;
    for (size_t index = 0; index < nodes->count; index++) {
        Pair range = get(nodes, index), node = {0, nodes->count << KIND_BITS};
        size_t going_on = 0;
        for (size_t word = range.first; word < range.second; word++) {
            uint8_t symbol = text[cursors[word]];
            if (symbol >= END) { /* Of a word that is given twice, the later kind stands. */
                node.second = (node.second & ~(uint64_t)KIND_MASK) | (symbol & KIND_MASK);
            } else {
                node.first |= (uint64_t)1 << symbol;
                counts[symbol]++;
                spare[going_on++] = cursors[word];
            }
        }
        set(nodes, index, node);

        uint32_t start = (uint32_t)range.first;
        for (uint64_t left = node.first; left; left &= left - 1) {
            unsigned symbol = lowest_bit(left);
            if (!append(nodes, (Pair){start, start + counts[symbol]})) return 0;
            places[symbol] = start;
            start += counts[symbol];
            counts[symbol] = 0;
        }
        for (size_t word = 0; word < going_on; word++)
            cursors[places[text[spare[word]]]++] = spare[word] + 1;
    }
    return 1;
}

static PyObject *build(PyObject *module, PyObject *args) {
    (void)module;
    const uint8_t *text;
    Py_ssize_t length;
    Nodes nodes = {0};
    if (!PyArg_ParseTuple(args, "y#p", &text, &length, &nodes.is_wide)) return NULL;
    if (length >= MAX_BYTES) return PyErr_NoMemory();
    if (length && text[length - 1] < END)
        return PyErr_Format(PyExc_ValueError, "the last word has no end");

    size_t word_count = 0;
    for (Py_ssize_t place = 0; place < length; place++) {
        uint8_t symbol = text[place];
        if (symbol > END + KIND_MASK || (symbol < END && symbol >= NARROW && !nodes.is_wide))
            return PyErr_Format(PyExc_ValueError, "a symbol is out of range");
        word_count += symbol >= END;
    }
    uint32_t *cursors = calloc(2 * word_count + 1, sizeof *cursors);
    if (!cursors) return PyErr_NoMemory();
    for (size_t place = 0, word = 1; word < word_count; place++)
        if (text[place] >= END) cursors[word++] = (uint32_t)place + 1;

    int is_grown = grow(&nodes, text, cursors, cursors + word_count, word_count);
    free(cursors);
    Py_ssize_t size = (Py_ssize_t)(nodes.count * node_size(&nodes));
    PyObject *result = is_grown ? PyBytes_FromStringAndSize(nodes.bytes, size) : PyErr_NoMemory();
    free(nodes.bytes);
    return result;
}

static PyMethodDef methods[] = {
    {"build", build, METH_VARARGS, "build(words, is_wide) -> nodes"},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_builder", .m_methods = methods};

PyMODINIT_FUNC PyInit__builder(void) { return PyModuleDef_Init(&definition); }
