# The C types for building.py. Cython infers those of the other local variables.

cimport cython
from libc.stdint cimport uint32_t

ctypedef Py_ssize_t Index


@cython.final
cdef class _Builder:
    cdef bytes text
    cdef object progress
    cdef Index node_size, group_count, node_count, symbols_read
    cdef uint32_t[::1] cursors, next_cursors, ends, next_ends, counts, starts, bits

    @cython.locals(position=Index, word=Index, symbol=int)
    cdef _find_words(self, Index word_end)

    @cython.locals(
        numbers=uint32_t[::1], word_end=Index, kind_bits=int, link=uint32_t, kind=uint32_t,
        first=Index, last=Index, kept=Index, children=Index, symbol=Index, lowest=Index, highest=Index,
    )
    cdef next_level(self)
