/* Every path on a board that spells the start of a word.
 *
 * It takes the same steps as search.search, but all paths of one length before any that is longer,
 * each in the order of their places. Like the survey, it writes each result whether or not it is
 * wanted, so that the CPU has few branches to guess. Unlike it, it takes boards of over 64 tiles.
 */
#pragma once
#include "buffer.h"
#include "trie.h"

enum { MAX_PLACES = 144, MAX_NEAR = 8 };

typedef struct {
    int count;
    uint64_t symbol[MAX_PLACES];       /* As a bit of a node's mask. */
    uint64_t symbols_near[MAX_PLACES]; /* Those of its neighbours together. */
    uint8_t around[MAX_PLACES][MAX_NEAR], near_count[MAX_PLACES];
} Layout;

/* A path is its last step, which leads back through the others. Step 0 is the empty path. */
typedef struct {
    uint32_t before, place;
} Step;

/* A path that may go on. */
typedef struct {
    uint64_t used[(MAX_PLACES + 63) / 64];
    WideNode node;
    uint32_t step, place;
} Stem;

/* A path that spells a whole word. */
typedef struct {
    uint32_t step, node;
    uint8_t tiles, kind;
} Ending;

typedef struct {
    Buffer steps, stems, longer, endings;
    size_t step_count, stem_count, ending_count;
} Paths;

static void join_neighbours(Layout *layout, const uint8_t *symbols, int count, int columns) {
    int rows = count / columns;
    layout->count = count;
    for (int place = 0; place < count; place++) /* A tile of another alphabet may have no bit. */
        layout->symbol[place] = symbols[place] < WIDE ? (uint64_t)1 << symbols[place] : 0;
    for (int place = 0; place < count; place++) {
        int row = place / columns, column = place % columns;
        uint8_t found = 0;
        uint64_t symbols_near = 0;
        for (int y = row - (row > 0); y <= row + 1 && y < rows; y++) {
            for (int x = column - (column > 0); x <= column + 1 && x < columns; x++) {
                int next = y * columns + x;
                if (next == place) continue;
                layout->around[place][found++] = (uint8_t)next;
                symbols_near |= layout->symbol[next];
            }
        }
        layout->near_count[place] = found;
        layout->symbols_near[place] = symbols_near;
    }
}

/* Adds a step for each way in which a stem goes on. For now, its `before` is that stem. */
static Status branch_out(const Layout *layout, Paths *paths) {
    if (!reserve(&paths->steps, (paths->step_count + MAX_NEAR * paths->stem_count) * sizeof(Step)))
        return NO_MEMORY;
    const Stem *stems = paths->stems.items;
    Step *out = (Step *)paths->steps.items + paths->step_count;
    for (uint32_t index = 0; index < paths->stem_count; index++) {
        const Stem *stem = stems + index;
        const uint8_t *next = layout->around[stem->place];
        for (const uint8_t *end = next + layout->near_count[stem->place]; next < end; next++) {
            unsigned place = *next;
            uint64_t is_free = ~stem->used[place / 64] >> place % 64 & 1;
            *out = (Step){index, place};
            out += is_free & ((stem->node.mask & layout->symbol[place]) != 0);
        }
    }
    paths->step_count = (size_t)(out - (Step *)paths->steps.items);
    return OK;
}

/* Follows the newest steps in the trie, noting which end a word and which are the next stems. */
FOR_EACH_WIDTH Status follow(const Layout *layout, const char *nodes, size_t node_count,
                             size_t first_step, int tiles, Paths *paths, const int width) {
    size_t end = paths->step_count, count = end - first_step;
    if (!reserve(&paths->longer, count * sizeof(Stem)) ||
        !reserve(&paths->endings, (paths->ending_count + count) * sizeof(Ending)))
        return NO_MEMORY;
    const Stem *stems = paths->stems.items;
    Step *steps = paths->steps.items;
    Stem *out = paths->longer.items;
    Ending *ending = (Ending *)paths->endings.items + paths->ending_count;

    for (uint32_t step = (uint32_t)first_step; step < end; step++) {
        const Stem *stem = stems + steps[step].before;
        uint32_t place = steps[step].place;
        steps[step].before = stem->step;
        uint64_t index = child_index(stem->node, layout->symbol[place] - 1, width);
        if (index >= node_count) return BAD_TRIE;
        WideNode child = node_at(nodes, (size_t)index, width);

        uint8_t kind = child.link & KIND_MASK;
        *ending = (Ending){step, (uint32_t)index, (uint8_t)tiles, kind};
        ending += kind != 0;

        memcpy(out->used, stem->used, sizeof out->used);
        out->used[place / 64] = stem->used[place / 64] | (uint64_t)1 << place % 64;
        out->node = child;
        out->step = step;
        out->place = place;
        out += (child.mask & layout->symbols_near[place]) != 0;
    }

    paths->stem_count = (size_t)(out - (Stem *)paths->longer.items);
    paths->ending_count = (size_t)(ending - (Ending *)paths->endings.items);
    Buffer spare = paths->stems;
    paths->stems = paths->longer;
    paths->longer = spare;
    return OK;
}

FOR_EACH_WIDTH Status find_paths(const Layout *layout, const char *nodes, size_t node_count,
                                 size_t max_steps, Paths *paths, const int width) {
    if (max_steps > UINT32_MAX / 16) max_steps = UINT32_MAX / 16; /* A step's number has 32 bits. */
    if (!reserve(&paths->stems, sizeof(Stem)) ||
        !reserve(&paths->steps, (1 + MAX_PLACES) * sizeof(Step)))
        return NO_MEMORY;
    WideNode root = node_at(nodes, 0, width);
    *(Stem *)paths->stems.items = (Stem){.node = root};
    Step *steps = paths->steps.items;
    steps[paths->step_count++] = (Step){0, 0};
    for (int place = 0; place < layout->count; place++)
        if (root.mask & layout->symbol[place]) steps[paths->step_count++] = (Step){0, place};

    size_t followed = 1;
    for (int tiles = 1; followed < paths->step_count; tiles++) {
        if (paths->step_count - 1 > max_steps) return TOO_MANY_STEPS;
        Status status = follow(layout, nodes, node_count, followed, tiles, paths, width);
        followed = paths->step_count;
        if (status == OK) status = branch_out(layout, paths);
        if (status != OK) return status;
    }
    return OK;
}

static void free_paths(Paths *paths) {
    free(paths->steps.items);
    free(paths->stems.items);
    free(paths->longer.items);
    free(paths->endings.items);
}
