# cython: annotation_typing=False, infer_types=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""The search for a board's words. Cython compiles this file, with the types in search.pxd.

Compiled, it checks no index, so each must be in range by construction or be checked here.

A set of places is a number, in which bit n stands for place n.
"""

import sys
import threading
from codecs import charmap_decode
from collections.abc import MutableSequence, Sequence
from functools import cache, cached_property

from wordstats.common.errors import InputError, StorageError
from wordstats.lexicon.trie import KIND_BITS, KIND_MASK, Kind, Trie, zeros
from wordstats.rules.grid import MAX_TILES, Path, check_tile_count, neighbours

IS_COMPILED = not __file__.endswith(".py")

# A dense 12x12 board takes a tenth of this. Lists like "aaaaaaaaaaaaaaaa" would take for ever.
MAX_STEPS = 3_000_000
# What each thread keeps buffers for. A search that needs more makes its own.
_USUAL_STEPS = 30_000
_USUAL_WORDS = 4000
_BATCH = 256  # Steps.

_TOO_TANGLED = "This board and word list have too many paths to search. Use more varied letters."
_DAMAGED = "The cached copy of this word list is damaged. Delete the cache, and try again."

# Copies, which search.pxd can give C types.
_KIND_BITS, _KIND_MASK = KIND_BITS, KIND_MASK
_COMMON, _NEVER_SUGGESTED = int(Kind.COMMON), int(Kind.NEVER_SUGGESTED)

Sets = MutableSequence[int]


class Solution:
    """A word on a board. Few callers read its path, and a tuple for each word would cost as much
    as the search. So a board's paths share one `bytes`, until they are read."""

    word: str
    common: bool
    _paths: bytes
    _start: int
    _end: int

    @property
    def path(self) -> Path:
        return tuple(self._paths[self._start : self._end])

    def __repr__(self) -> str:
        return f"Solution(word={self.word!r}, path={self.path}, common={self.common})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Solution):
            return NotImplemented
        return (self.word, self.path, self.common) == (other.word, other.path, other.common)

    def __hash__(self) -> int:
        return hash(self.word)


def count_words(trie: Trie, tiles: Sequence[str], columns: int) -> tuple[int, int]:
    """The number of different words on a board, and the set of places that are in one."""
    search = _searched(trie, tuple(tiles), columns)
    return search.word_count, search.live


def list_words(trie: Trie, tiles: Sequence[str], columns: int, min_length: int) -> list[Solution]:
    """A board's words, longest first and then alphabetical, less those never suggested."""
    tiles = tuple(tiles)
    search = _searched(trie, tiles, columns)
    listing: _Listing = _buffers.listing
    if search.word_count > _USUAL_WORDS:
        listing = _Listing(search.word_count)
    listing.sort(search, tiles)
    return listing.solutions(search, tiles, min(max(min_length, 0), sys.maxsize))


def _searched(trie: Trie, tiles: tuple[str, ...], columns: int) -> "_Search":
    search: _Search = _buffers.search
    while not search.run(trie, tiles, columns):
        if search.capacity >= MAX_STEPS:
            raise InputError(_TOO_TANGLED)
        search = _Search(min(10 * search.capacity, MAX_STEPS))
    return search


class _Search:
    """The buffers for a search of up to `capacity` steps, and what the last search found.

    A step adds one tile to a path that spells the start of a word. A depth-first search would
    spend its time on branches that the CPU cannot predict. So steps wait in a queue, and each
    writes its results whether or not they are wanted, and moves the queue's end only if they are.
    """

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.trie: Trie | None = None
        room = 1 + capacity + 2 * _BATCH  # Each step of a batch may queue two more.
        # The queue. For each step: the one that it follows, and the places that can come next.
        self.previous = zeros("I", room)
        self.choices = zeros("Q", room)
        # For each step taken: its tile, the places of its path, and where its node begins in the
        # trie's numbers. Step 0 is the empty path, at the root.
        self.slots = zeros("I", room)
        self.used = zeros("Q", room)
        self.nodes = zeros("I", room)
        # The steps that end a word.
        self.word_steps = zeros("I", room)
        self.hash_set = zeros("I", 1 << room.bit_length())
        # For each tile, by its slot, which `_slot_of` gives.
        self.places = zeros("I", 256)
        self.earlier_symbols = zeros("Q", 256)
        self.touching = zeros("Q", 256)
        # For each byte of a mask, and each value of that byte: the places with those symbols.
        self.matching = zeros("Q", 8 * 256)

    def run(self, trie: Trie, tiles: tuple[str, ...], columns: int) -> bool:
        """False if it needs more steps than there is room for."""
        if trie is not self.trie:
            self._use(trie)
        if len(tiles) <= 64:
            self._lay_out(tiles, columns, self.touching, self.matching)
            is_done = self._walk(self.choices, self.used, self.touching, self.matching)
        else:  # Its sets need Python's own integers, which have any number of bits.
            choices, used = [0] * len(self.choices), [0] * len(self.used)
            touching, matching = [0] * len(self.touching), [0] * len(self.matching)
            self._lay_out(tiles, columns, touching, matching)
            is_done = self._walk(choices, used, touching, matching)
        if is_done:
            self._drop_repeats()
        return is_done

    def _use(self, trie: Trie) -> None:
        node_size = 3 if trie.symbols.is_wide else 2
        if len(trie.numbers) < node_size:
            raise StorageError(_DAMAGED)
        self.trie, self.numbers, self.node_size = trie, trie.numbers, node_size
        self.symbols = dict(trie.symbols)  # A plain dict is quicker to look in.

    def _lay_out(
        self, tiles: tuple[str, ...], columns: int, touching: Sets, matching: Sets
    ) -> None:
        symbol_count = len(self.symbols)
        for symbol in range(symbol_count):
            matching[_entry_for(symbol)] = 0
        for place, slot, alone, around in _geometry(len(tiles), columns):
            self.places[slot] = place
            touching[slot] = around
            symbol = self.symbols.get(tiles[place], -1)
            if symbol >= 0:  # A tile of another alphabet is in no word.
                one = 1  # Typed in search.pxd, since C's own 1 has only 32 bits.
                self.earlier_symbols[slot] = (one << symbol) - 1
                matching[_entry_for(symbol)] |= alone
        # An entry for several symbols joins that of its highest to that of the rest.
        for symbol in range(symbol_count):
            table, entry = 256 * (symbol // 8), _entry_for(symbol)
            highest = matching[entry]
            for rest in range(entry - table):
                matching[entry + rest] = highest | matching[table + rest]

    def _walk(self, choices: Sets, used: Sets, touching: Sets, matching: Sets) -> bool:
        """Work through the queue in batches, a stage at a time, so that reads overlap."""
        choices[1] = 0  # The first step may take any tile that begins a word.
        for symbol in range(len(self.symbols)):
            if self.numbers[2 * (symbol // 32)] >> symbol % 32 & 1:
                choices[1] |= matching[_entry_for(symbol)]
        self.queue_end = 2 if choices[1] else 1
        self.word_count = 0
        start = 1
        while start < self.queue_end:
            if self.queue_end - 1 > self.capacity:
                return False
            stop = min(self.queue_end, start + _BATCH)
            self._take_steps(start, stop, choices, used)
            self._note_words(start, stop)
            self._queue_next_steps(start, stop, choices, used, touching, matching)
            start = stop
        live = used[0]  # No places. From this, Cython infers the type.
        for word in range(self.word_count):
            live |= used[self.word_steps[word]]
        self.live = live
        return True

    def _take_steps(self, start: int, stop: int, choices: Sets, used: Sets) -> None:
        """Each takes the lowest of its choices, finds that node, and queues the other choices."""
        bit_counts, kind_bits = _BIT_COUNTS, _KIND_BITS
        end, node_size = self.queue_end, self.node_size
        last_node = len(self.numbers) - node_size
        for step in range(start, stop):
            before, places = self.previous[step], choices[step]
            others = places & (places - 1)
            self.previous[end], choices[end] = before, others
            end += others != 0

            taken = places ^ others
            self.slots[step] = slot = _slot_of(taken)
            used[step] = used[before] | taken

            node = self.nodes[before]
            earlier = self.numbers[node] & self.earlier_symbols[slot]
            child = self.numbers[node + 1] >> kind_bits
            child += bit_counts[earlier & 0xFFFF] + bit_counts[earlier >> 16]
            if node_size > 2:
                earlier = self.numbers[node + 2] & self.earlier_symbols[slot] >> 32
                child += bit_counts[earlier & 0xFFFF] + bit_counts[earlier >> 16]
            child *= node_size
            if child > last_node:
                raise StorageError(_DAMAGED)
            self.nodes[step] = child
        self.queue_end = end

    def _note_words(self, start: int, stop: int) -> None:
        count, kind_mask = self.word_count, _KIND_MASK
        for step in range(start, stop):
            self.word_steps[count] = step
            count += self.numbers[self.nodes[step] + 1] & kind_mask != 0
        self.word_count = count

    def _queue_next_steps(
        self, start: int, stop: int, choices: Sets, used: Sets, touching: Sets, matching: Sets
    ) -> None:
        """A path can go on to the unused neighbours whose symbols are in its node's mask."""
        end, is_wide = self.queue_end, self.node_size > 2
        for step in range(start, stop):
            mask = self.numbers[self.nodes[step]]
            onward = matching[mask & 255] | matching[256 + (mask >> 8 & 255)]
            onward |= matching[512 + (mask >> 16 & 255)] | matching[768 + (mask >> 24)]
            if is_wide:
                mask = self.numbers[self.nodes[step] + 2]
                onward |= matching[1024 + (mask & 255)] | matching[1280 + (mask >> 8 & 255)]
                onward |= matching[1536 + (mask >> 16 & 255)] | matching[1792 + (mask >> 24)]
            onward &= touching[self.slots[step]] & ~used[step]
            self.previous[end], choices[end] = step, onward
            end += onward != 0
        self.queue_end = end

    def _drop_repeats(self) -> None:
        """Keep the first path to each word. Python's own set would take longer than the search."""
        seen = self.hash_set  # It holds 1 + a node, or 0.
        size = 64
        while size < 8 * self.word_count and size < len(seen):
            size *= 2
        for index in range(size):
            seen[index] = 0
        kept = 0
        for word in range(self.word_count):
            node = self.nodes[self.word_steps[word]]
            index = (node * 0x61C88647 >> 20) & (size - 1)
            while min(seen[index], seen[index] ^ (node + 1)):  # Neither empty nor this node.
                index = (index + 1) & (size - 1)
            self.word_steps[kept] = self.word_steps[word]
            kept += seen[index] == 0
            seen[index] = node + 1
        self.word_count = kept


class _Listing:
    """The buffers for putting up to `capacity` of a search's words in order."""

    def __init__(self, capacity: int) -> None:
        self.order = zeros("I", capacity)
        self.spare = zeros("I", capacity)
        self.keys = zeros("I", capacity)
        self.key_starts = zeros("I", 2 * MAX_TILES + 1)
        # For each word: the step that the sort has come back to, and how many tiles that makes.
        self.steps = zeros("I", capacity)
        self.lengths = zeros("I", capacity)
        # For each place.
        self.ranks = zeros("I", MAX_TILES)

    def sort(self, search: _Search, tiles: tuple[str, ...]) -> None:
        """Most tiles first, and then alphabetical: a radix sort, from each word's last tile back.

        A word that has come to its first tile gets a higher key, and so drops out at the end.
        """
        self._rank(tiles)
        tile_count, count = len(tiles), search.word_count
        for word in range(count):
            self.order[word] = word
            self.steps[word] = search.word_steps[word]
        self.total_length = length = 0
        while count:
            length += 1
            self.total_length += count
            for index in range(count):
                word = self.order[index]
                rank = self.ranks[search.places[search.slots[self.steps[word]]]]
                self.steps[word] = step = search.previous[self.steps[word]]
                self.keys[index] = rank + tile_count * (step == 0)
                self.lengths[word] = length
            self._sort_by_keys(count, 2 * tile_count)
            count = self.key_starts[tile_count - 1]

    def _rank(self, tiles: tuple[str, ...]) -> None:
        """No two kinds of tile begin alike, so their first letters put them in order."""
        self.initials = "".join([tile[0] for tile in tiles])
        for place, initial in enumerate(self.initials):
            rank = 0
            for other in self.initials:
                rank += other < initial
            self.ranks[place] = rank

    def _sort_by_keys(self, count: int, key_count: int) -> None:
        """A stable counting sort of the first words. It leaves `key_starts` at each key's end."""
        for key in range(key_count + 1):
            self.key_starts[key] = 0
        for index in range(count):
            self.key_starts[self.keys[index] + 1] += 1
            self.spare[index] = self.order[index]
        for key in range(key_count):
            self.key_starts[key + 1] += self.key_starts[key]
        for index in range(count):
            key = self.keys[index]
            self.order[self.key_starts[key]] = self.spare[index]
            self.key_starts[key] += 1

    def _paths(self, search: _Search) -> bytes:
        """The places of each word in order, end to end."""
        paths = bytearray(self.total_length)
        places = paths  # Compiled, this is a pointer to its bytes.
        start = 0
        for index in range(search.word_count):
            word = self.order[index]
            step = search.word_steps[word]
            for position in range(self.lengths[word] - 1, -1, -1):
                places[start + position] = search.places[search.slots[step]]
                step = search.previous[step]
            start += self.lengths[word]
        return bytes(paths)

    def solutions(self, search: _Search, tiles: tuple[str, ...], min_length: int) -> list[Solution]:
        paths = self._paths(search)
        text = charmap_decode(paths, "strict", self.initials)[0]  # A letter for each place.
        has_long_tile = len("".join(tiles)) > len(tiles)
        solutions, end = [], 0
        for index in range(search.word_count):
            word = self.order[index]
            start, end = end, end + self.lengths[word]
            if has_long_tile:
                spelling = "".join([tiles[place] for place in paths[start:end]])
            else:
                spelling = text[start:end]
            kind = search.numbers[search.nodes[search.word_steps[word]] + 1] & _KIND_MASK
            if len(spelling) >= min_length and kind != _NEVER_SUGGESTED:
                found = Solution.__new__(Solution)
                found.word, found.common = spelling, kind == _COMMON
                found._paths, found._start, found._end = paths, start, end
                solutions.append(found)
        if has_long_tile:
            solutions.sort(key=_longest_first)
        return solutions


def _longest_first(found: Solution) -> tuple[int, str]:
    return -len(found.word), found.word


def _slot_of(place_alone: int) -> int:
    """A small number for a set of one place. The first 148 powers of 2 all differ modulo 149, and
    compiled, this is far quicker than `bit_length`."""
    return place_alone % 149


def _entry_for(symbol: int) -> int:
    """Where `matching` has the places with just this symbol."""
    return 256 * (symbol // 8) + (1 << symbol % 8)


@cache
def _geometry(tile_count: int, columns: int) -> list[tuple[int, int, int, int]]:
    """Each place, its slot, the set of it alone, and the set of its neighbours."""
    check_tile_count(tile_count)
    if columns < 1 or tile_count % columns:
        raise ValueError("The tiles do not fill their rows.")
    return [
        (place, _slot_of(1 << place), 1 << place, sum(1 << near for near in around))
        for place, around in enumerate(neighbours(tile_count // columns, columns))
    ]


def _count_bits_below(limit: int) -> bytes:
    """The numbers from 2**n up have one bit more than those from 0 up."""
    counts, one_more = b"\0", bytes([*range(1, 256), 0])
    while len(counts) < limit:
        counts += counts.translate(one_more)
    return counts


class _Buffers(threading.local):
    @cached_property
    def search(self) -> _Search:
        return _Search(_USUAL_STEPS)

    @cached_property
    def listing(self) -> _Listing:
        return _Listing(_USUAL_WORDS)


_BIT_COUNTS = _count_bits_below(1 << 16)
_buffers = _Buffers()
