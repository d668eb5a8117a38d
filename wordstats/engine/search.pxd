# The C types for search.py. Cython infers those of the other local variables.

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

# A function that takes these is compiled twice: for boards of up to 64 tiles, and for larger ones.
ctypedef fused PlaceSet:
    uint64_t
    object

ctypedef fused PlaceSets:
    uint64_t[::1]
    list

ctypedef Py_ssize_t Index
ctypedef const uint8_t* Bytes

cdef bytes _BIT_COUNTS
cdef int _BATCH, _KIND_BITS, _KIND_MASK, _COMMON, _NEVER_SUGGESTED


@cython.final
cdef class Solution:
    cdef readonly str word
    cdef readonly bint common
    cdef bytes _paths
    cdef Index _start, _end


@cython.final
cdef class _Search:
    cdef Index capacity, node_size, queue_end, word_count
    cdef object trie, live
    cdef dict symbols
    cdef const uint32_t[::1] numbers
    cdef uint64_t[::1] choices, used, earlier_symbols, touching, matching
    cdef uint32_t[::1] nodes, previous, slots, word_steps, hash_set, places

    cdef bint run(self, trie, tuple tiles, columns) except -1

    cdef _use(self, trie)

    @cython.locals(place=Index, slot=Index, symbol=Index, rest=Index, one=uint64_t)
    cdef _lay_out(self, tuple tiles, columns, PlaceSets touching, PlaceSets matching)

    @cython.locals(symbol=Index, start=Index, stop=Index)
    cdef bint _walk(
        self, PlaceSets choices, PlaceSets used, PlaceSets touching, PlaceSets matching
    ) except -1

    @cython.locals(
        bit_counts=Bytes, end=Index, before=size_t, node=size_t, earlier=size_t,
        child=cython.longlong,
    )
    cdef int _take_steps(self, Index start, Index stop, PlaceSets choices, PlaceSets used) except -1

    @cython.locals(count=Index)
    cdef void _note_words(self, Index start, Index stop) noexcept

    @cython.locals(end=Index, is_wide=bint, mask=size_t)
    cdef int _queue_next_steps(
        self, Index start, Index stop,
        PlaceSets choices, PlaceSets used, PlaceSets touching, PlaceSets matching,
    ) except -1

    @cython.locals(node=uint64_t, size=Index, index=Index, kept=Index)
    cdef _drop_repeats(self)


@cython.final
cdef class _Listing:
    cdef Index total_length
    cdef str initials
    cdef uint32_t[::1] order, spare, keys, key_starts, steps, lengths, ranks

    @cython.locals(count=Index, word=Index, length=Index)
    cdef sort(self, _Search search, tuple tiles)

    @cython.locals(place=Index, rank=uint32_t, initial=Py_UCS4, other=Py_UCS4)
    cdef _rank(self, tuple tiles)

    @cython.locals(key=Index)
    cdef void _sort_by_keys(self, Index count, Index key_count) noexcept

    @cython.locals(places=cython.p_uchar, start=Index, position=Index)
    cdef bytes _paths(self, _Search search)

    @cython.locals(
        text=str, spelling=str, found=Solution, start=Index, end=Index, has_long_tile=bint,
    )
    cdef list solutions(self, _Search search, tuple tiles, Index min_length)


@cython.locals(listing=_Listing)
cpdef list list_words(trie, tiles, columns, min_length)

@cython.locals(search=_Search)
cdef _Search _searched(trie, tuple tiles, columns)

cdef Index _slot_of(PlaceSet place_alone)
cdef Index _entry_for(size_t symbol) noexcept
