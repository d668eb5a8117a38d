/* The kernel as Python sees it: arguments, results and errors. The work is done in kernel/. */
#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "kernel/solutions.h"
#include "kernel/survey.h"

static const char *complaint(Py_ssize_t trie_bytes, Py_ssize_t tiles, int columns,
                             Py_ssize_t max_steps, int width) {
    if (trie_bytes <= 0 || trie_bytes % (width / 4)) return "not a trie";
    if (columns < 1 || tiles % columns) return "the tiles do not fill their rows";
    if (max_steps < 0) return "the step limit is negative";
    return NULL;
}

static const char *survey_complaint(const uint8_t *symbols, Py_ssize_t tiles, int width) {
    if (tiles < 1 || tiles > MAX_TILES) return "a board has 1 to 64 tiles";
    for (Py_ssize_t place = 0; place < tiles; place++)
        if (symbols[place] >= width) return "a symbol is out of range";
    return NULL;
}

static PyObject *fail(Status status) {
    if (status == BAD_TRIE) return PyErr_Format(PyExc_ValueError, "a link leaves the trie");
    if (status == TOO_MANY_STEPS) return PyErr_Format(PyExc_OverflowError, "too many steps");
    return PyErr_NoMemory();
}

static PyObject *survey(PyObject *module, PyObject *args) {
    (void)module;
    Py_buffer trie;
    const uint8_t *symbols;
    Py_ssize_t tiles, max_steps;
    int columns, is_wide = 0;
    if (!PyArg_ParseTuple(args, "y*y#in|p", &trie, &symbols, &tiles, &columns, &max_steps,
                          &is_wide))
        return NULL;
    int width = is_wide ? WIDE : NARROW;
    const char *problem = complaint(trie.len, tiles, columns, max_steps, width);
    if (!problem) problem = survey_complaint(symbols, tiles, width);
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

    if (status != OK) return fail(status);
    return Py_BuildValue("nK", (Py_ssize_t)work.word_count, (unsigned long long)work.live);
}

static PyObject *solve(PyObject *module, PyObject *args) {
    (void)module;
    Py_buffer trie;
    const uint8_t *symbols;
    Py_ssize_t count, max_steps, min_length;
    int columns, is_wide;
    PyObject *texts;
    PyTypeObject *solution_type;
    if (!PyArg_ParseTuple(args, "y*y#inpO!nO!", &trie, &symbols, &count, &columns, &max_steps,
                          &is_wide, &PyTuple_Type, &texts, &min_length, &PyType_Type,
                          &solution_type))
        return NULL;
    int width = is_wide ? WIDE : NARROW;
    Tile tiles[MAX_PLACES];
    const char *problem = complaint(trie.len, count, columns, max_steps, width);
    if (count < 1 || count > MAX_PLACES) problem = "a board has 1 to 144 tiles";
    if (count != PyTuple_Size(texts)) problem = "each tile needs one symbol";
    if (!PyType_IsSubtype(solution_type, &PyTuple_Type)) problem = "a solution is a kind of tuple";
    if (problem) PyErr_SetString(PyExc_ValueError, problem);
    if (problem || !read_tiles(texts, (int)count, tiles)) {
        PyBuffer_Release(&trie);
        return NULL;
    }

    Layout layout;
    Paths paths = {0};
    Listing listing = {0};
    join_neighbours(&layout, symbols, (int)count, columns);
    size_t nodes = (size_t)trie.len / (size_t)(width / 4), steps = (size_t)max_steps;
    Status status = is_wide ? find_paths(&layout, trie.buf, nodes, steps, &paths, WIDE)
                            : find_paths(&layout, trie.buf, nodes, steps, &paths, NARROW);
    if (status == OK) status = list_words(&paths, tiles, (int)count, min_length, &listing);
    free_paths(&paths);
    PyBuffer_Release(&trie);
    PyObject *result =
        status == OK ? solutions_of(&listing, tiles, (int)count, solution_type) : fail(status);
    free_listing(&listing);
    return result;
}

static PyMethodDef methods[] = {
    {"solve", solve, METH_VARARGS,
     "solve(nodes, symbols, columns, max_steps, is_wide, tiles, min_length, solution_type)"},
    {"survey", survey, METH_VARARGS, "survey(nodes, symbols, columns, max_steps, is_wide)"},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_kernel", .m_methods = methods};

PyMODINIT_FUNC PyInit__kernel(void) { return PyModuleDef_Init(&definition); }
