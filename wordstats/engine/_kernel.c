/* The kernel as Python sees it: arguments, results and errors. The work is done in kernel/. */
#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "kernel/survey.h"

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
