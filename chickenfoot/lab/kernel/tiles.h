/* Sets of tiles, and the table that they are played at. */

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { NUMBERS = 13, TILES = 91, SEATS = 8, NO_TILE = -1 };

typedef unsigned __int128 TileSet; /* Bit i is tile i of full_set(12). */
typedef unsigned NumberSet;

/* The layout of TABLE in __init__.py. */
typedef struct {
    int32_t top, hand_size, double_blank, players, center, first;
    int32_t legs, closes_dead_feet, has_chains; /* Each game reads its own. */
    int32_t styles[SEATS];
    int32_t tiles[TILES]; /* A shuffled double-12 set. Tiles that are not in play are skipped. */
} Table;

static int LOW[TILES], HIGH[TILES];
static TileSet WITH[NUMBERS], DOUBLE[NUMBERS], DOUBLES, SHOWING[1 << NUMBERS];

static TileSet only(int tile) { return (TileSet)1 << tile; }

static int count(TileSet tiles) {
    return __builtin_popcountll((uint64_t)tiles) + __builtin_popcountll((uint64_t)(tiles >> 64));
}

static int first_tile(TileSet tiles) {
    return (uint64_t)tiles ? __builtin_ctzll((uint64_t)tiles)
                           : 64 + __builtin_ctzll((uint64_t)(tiles >> 64));
}

static int last_tile(TileSet tiles) {
    return tiles >> 64 ? 127 - __builtin_clzll((uint64_t)(tiles >> 64))
                       : 63 - __builtin_clzll((uint64_t)tiles);
}

static int least(int a, int b) { return a < b ? a : b; }

__attribute__((constructor)) static void number_the_tiles(void) {
    for (int low = 0, tile = 0; low < NUMBERS; low++)
        for (int high = low; high < NUMBERS; high++, tile++) {
            LOW[tile] = low;
            HIGH[tile] = high;
            WITH[low] |= only(tile);
            WITH[high] |= only(tile);
            if (low == high) DOUBLES |= DOUBLE[low] = only(tile);
        }
    for (NumberSet numbers = 1; numbers < 1 << NUMBERS; numbers++)
        SHOWING[numbers] = SHOWING[numbers & (numbers - 1)] | WITH[__builtin_ctz(numbers)];
}

static int points(const Table *table, TileSet tiles) {
    int total = tiles & DOUBLE[0] ? table->double_blank : 0;
    for (; tiles; tiles &= tiles - 1) total += LOW[first_tile(tiles)] + HIGH[first_tile(tiles)];
    return total;
}
