# The C types for building.py. Cython infers those of the other local variables.

cimport cython
from libc.stdint cimport uint32_t

ctypedef Py_ssize_t Index


@cython.locals(growth=int[::1], word=bytes, previous=bytes, index=Index, depth=Index)
cdef _measure(list words, uint32_t[::1] shared)

@cython.locals(
    mask_bits=uint32_t[::1], kind_bits=int, kind_mask=uint32_t,
    word=bytes, index=Index, depth=Index, node=Index, symbol=Index,
)
cdef _fill(
    uint32_t[::1] numbers, Index node_size, list words, uint32_t[::1] shared,
    uint32_t[::1] next_nodes, progress,
)
