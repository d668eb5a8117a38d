/* From a board's paths to its list of words: each once, longest first and then alphabetical. */
#pragma once
#include "paths.h"

enum { COMMON = 2, NEVER_SUGGESTED = 3 }; /* As in lexicon/trie.py. */
enum { MAX_TILE_LETTERS = 2, MAX_LETTERS = MAX_TILE_LETTERS * MAX_PLACES };

typedef struct {
    char utf8[4 * MAX_TILE_LETTERS];
    uint8_t bytes, letters;
    uint8_t rank; /* Its place among the board's tiles in alphabetical order. */
} Tile;

typedef struct {
    const uint8_t *path;
    uint16_t letters, key; /* The key is what it is being sorted by. */
    uint8_t tiles, is_common;
} Word;

typedef struct {
    Buffer words, spare, places;
    size_t count;
} Listing;

/* Keeps the path that search.search meets last: of those that begin earliest, the last to end. */
static Status keep_one_path_each(Paths *paths, Buffer *scratch) {
    size_t slots = 64, kept_count = 0;
    while (slots < 4 * paths->ending_count) slots *= 2;
    if (!reserve(scratch, slots * sizeof(uint32_t))) return NO_MEMORY;
    uint32_t *seen = memset(scratch->items, 0, slots * sizeof(uint32_t)); /* 1 + a kept index. */
    const Step *steps = paths->steps.items;
    Ending *endings = paths->endings.items;
    for (size_t index = 0; index < paths->ending_count; index++) {
        Ending ending = endings[index];
        size_t slot = slot_for(ending.node, slots);
        while (seen[slot] && endings[seen[slot] - 1].node != ending.node)
            slot = (slot + 1) & (slots - 1);
        if (!seen[slot]) {
            endings[kept_count++] = ending;
            seen[slot] = (uint32_t)kept_count;
        } else if (steps[endings[seen[slot] - 1].step].before == steps[ending.step].before) {
            endings[seen[slot] - 1].step = ending.step;
        }
    }
    paths->ending_count = kept_count;
    return OK;
}

/* Writes out the path of each word that is to be listed. Those of fewer tiles come first. */
static Status trace_words(const Paths *paths, const Tile *tiles, ptrdiff_t min_letters,
                          Listing *listing) {
    const Step *steps = paths->steps.items;
    const Ending *endings = paths->endings.items;
    size_t count = paths->ending_count, longest = endings[count - 1].tiles;
    if (count > SIZE_MAX / MAX_PLACES || !reserve(&listing->places, count * longest) ||
        !reserve(&listing->words, count * sizeof(Word)))
        return NO_MEMORY;
    uint8_t *path = listing->places.items;
    Word *words = listing->words.items;
    for (const Ending *ending = endings; ending < endings + count; ending++) {
        Word word = {.path = path, .tiles = ending->tiles, .is_common = ending->kind == COMMON};
        uint32_t step = ending->step;
        for (int position = word.tiles - 1; position >= 0; position--) {
            path[position] = (uint8_t)steps[step].place;
            word.letters += tiles[steps[step].place].letters;
            step = steps[step].before;
        }
        if (word.letters < min_letters || ending->kind == NEVER_SUGGESTED) continue;
        words[listing->count++] = word;
        path += word.tiles;
    }
    return OK;
}

/* A counting sort, which leaves words of equal keys in the order that they had. */
static void sort_by_key(Word *words, size_t count, int key_count, Word *spare) {
    uint32_t starts[MAX_LETTERS + 2];
    memset(starts, 0, (size_t)(key_count + 1) * sizeof *starts);
    for (size_t index = 0; index < count; index++) starts[words[index].key + 1]++;
    for (int key = 1; key < key_count; key++) starts[key] += starts[key - 1];
    for (size_t index = 0; index < count; index++) spare[starts[words[index].key]++] = words[index];
    memcpy(words, spare, count * sizeof *words);
}

/* Sorts by each tile from the last to the first, and then by length, so it compares nothing. */
static Status sort_words(Listing *listing, const Tile *tiles, int tile_count) {
    size_t count = listing->count, first = count;
    if (!reserve(&listing->spare, count * sizeof(Word))) return NO_MEMORY;
    Word *words = listing->words.items, *spare = listing->spare.items;
    int most_tiles = words[count - 1].tiles, most_letters = MAX_TILE_LETTERS * most_tiles;
    for (int position = most_tiles - 1; position >= 0; position--) {
        while (first > 0 && words[first - 1].tiles > position) first--; /* Others are too short. */
        for (size_t index = first; index < count; index++)
            words[index].key = tiles[words[index].path[position]].rank;
        sort_by_key(words + first, count - first, tile_count, spare);
    }
    for (size_t index = 0; index < count; index++)
        words[index].key = (uint16_t)(most_letters - words[index].letters);
    sort_by_key(words, count, most_letters, spare);
    return OK;
}

static Status list_words(Paths *paths, const Tile *tiles, int tile_count, ptrdiff_t min_letters,
                         Listing *listing) {
    if (!paths->ending_count) return OK;
    Status status = keep_one_path_each(paths, &listing->spare);
    if (status == OK) status = trace_words(paths, tiles, min_letters, listing);
    if (status == OK && listing->count) status = sort_words(listing, tiles, tile_count);
    return status;
}

static void free_listing(Listing *listing) {
    free(listing->words.items);
    free(listing->spare.items);
    free(listing->places.items);
}
