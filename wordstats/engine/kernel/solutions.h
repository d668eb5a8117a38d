/* Python's tiles in, and its solutions out. A function that fails has set a Python error. */
#pragma once
#include <Python.h>

#include "listing.h"

/* No two kinds of tile on a board begin alike, so their first letters put them in order. */
static int read_tiles(PyObject *texts, int count, Tile *tiles) {
    Py_UCS4 initials[MAX_PLACES];
    for (int place = 0; place < count; place++) {
        PyObject *text = PyTuple_GetItem(texts, place);
        Py_ssize_t bytes;
        const char *utf8 = PyUnicode_AsUTF8AndSize(text, &bytes);
        if (!utf8) return 0;
        Py_ssize_t letters = PyUnicode_GetLength(text);
        if (letters < 1 || letters > MAX_TILE_LETTERS) {
            PyErr_SetString(PyExc_ValueError, "a tile has one letter or two");
            return 0;
        }
        tiles[place] = (Tile){.bytes = (uint8_t)bytes, .letters = (uint8_t)letters};
        memcpy(tiles[place].utf8, utf8, (size_t)bytes);
        initials[place] = PyUnicode_ReadChar(text, 0);
    }
    for (int place = 0; place < count; place++) {
        int earlier = 0;
        for (int other = 0; other < count; other++) earlier += initials[other] < initials[place];
        tiles[place].rank = (uint8_t)earlier;
    }
    return 1;
}

static PyObject *text_of(const Word *word, const Tile *tiles) {
    char utf8[MAX_PLACES * sizeof tiles->utf8], *end = utf8;
    for (int position = 0; position < word->tiles; position++) {
        const Tile *tile = tiles + word->path[position];
        memcpy(end, tile->utf8, sizeof tile->utf8); /* A fixed size is copied in one move. */
        end += tile->bytes;
    }
    return PyUnicode_DecodeUTF8(utf8, end - utf8, NULL);
}

/* Puts a new reference in a tuple that has one holder. It may be NULL, for a failure. */
static int put(PyObject *tuple, Py_ssize_t position, PyObject *item) {
    return item && PyTuple_SetItem(tuple, position, item) == 0;
}

static PyObject *path_of(const Word *word, PyObject *const *places) {
    PyObject *path = PyTuple_New(word->tiles);
    if (!path) return NULL;
    for (int position = 0; position < word->tiles; position++) {
        PyObject *place = places[word->path[position]];
        Py_INCREF(place);
        PyTuple_SetItem(path, position, place);
    }
    PyObject_GC_UnTrack(path); /* Numbers form no cycle, so spare the collector a look. */
    return path;
}

/* Each is made by tuple.__new__(type, fields), as a named tuple makes itself. That copies the
 * fields, so one tuple of them serves for every word. */
static int fill(PyObject *solutions, const Listing *listing, const Tile *tiles,
                PyObject *const *places, PyTypeObject *type) {
    newfunc new_tuple = (newfunc)PyType_GetSlot(&PyTuple_Type, Py_tp_new);
    PyObject *arguments = Py_BuildValue("((OOO))", Py_None, Py_None, Py_None);
    if (!arguments) return 0;
    PyObject *fields = PyTuple_GetItem(arguments, 0);
    size_t made = 0;
    for (const Word *word = listing->words.items; made < listing->count; word++, made++) {
        if (!put(fields, 0, text_of(word, tiles)) || !put(fields, 1, path_of(word, places)) ||
            !put(fields, 2, PyBool_FromLong(word->is_common)))
            break;
        PyObject *solution = new_tuple(type, arguments, NULL);
        if (!solution) break;
        PyList_SetItem(solutions, (Py_ssize_t)made, solution);
    }
    Py_DECREF(arguments);
    return made == listing->count;
}

static PyObject *solutions_of(const Listing *listing, const Tile *tiles, int tile_count,
                              PyTypeObject *type) {
    PyObject *places[MAX_PLACES];
    int numbered = 0;
    while (numbered < tile_count && (places[numbered] = PyLong_FromLong(numbered))) numbered++;
    PyObject *solutions = numbered == tile_count ? PyList_New((Py_ssize_t)listing->count) : NULL;
    if (solutions && !fill(solutions, listing, tiles, places, type)) Py_CLEAR(solutions);
    for (int place = 0; place < numbered; place++) Py_DECREF(places[place]);
    return solutions;
}
