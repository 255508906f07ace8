/* A round of Chicken Foot on sets of tiles, with the center double set aside. */

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { NUMBERS = 13, TILES = 91, SEATS = 8, TOES = 3, MOST_PLAYS = 2 * TILES };

typedef unsigned __int128 TileSet; /* Bit i is tile i of full_set(12). */
typedef unsigned NumberSet;

typedef struct {
    int32_t tile, end;
} Play;

/* The layout of TABLE in __init__.py. */
typedef struct {
    int32_t top, legs, hand_size, double_blank, close_dead_foot, players, center, first;
    int32_t styles[SEATS];
    int32_t tiles[TILES]; /* A shuffled double-12 set. Tiles that are not in play are skipped. */
} Table;

typedef struct {
    int counts[NUMBERS]; /* How many lines end in each number. */
    int need, needed;    /* How many legs or toes are empty, and the number they wait for. */
    TileSet off_board;
} Ends;

typedef struct {
    const Table *table;
    Ends ends;
    TileSet hands[SEATS];
    int sizes[SEATS];
    NumberSet voids[SEATS][TILES]; /* What each held tile is known not to show, oldest first. */
    int boneyard[TILES], boneyard_size;
    int turn;
    bool drew;
} Round;

static int LOW[TILES], HIGH[TILES];
static TileSet WITH[NUMBERS], DOUBLE[NUMBERS], SHOWING[1 << NUMBERS];

static TileSet only(int tile) { return (TileSet)1 << tile; }

static int count(TileSet tiles) {
    return __builtin_popcountll((uint64_t)tiles) + __builtin_popcountll((uint64_t)(tiles >> 64));
}

static int first_tile(TileSet tiles) {
    return (uint64_t)tiles ? __builtin_ctzll((uint64_t)tiles)
                           : 64 + __builtin_ctzll((uint64_t)(tiles >> 64));
}

static int least(int a, int b) { return a < b ? a : b; }

__attribute__((constructor)) static void number_the_tiles(void) {
    for (int low = 0, tile = 0; low < NUMBERS; low++)
        for (int high = low; high < NUMBERS; high++, tile++) {
            LOW[tile] = low;
            HIGH[tile] = high;
            WITH[low] |= only(tile);
            WITH[high] |= only(tile);
            if (low == high) DOUBLE[low] = only(tile);
        }
    for (NumberSet numbers = 1; numbers < 1 << NUMBERS; numbers++)
        SHOWING[numbers] = SHOWING[numbers & (numbers - 1)] | WITH[__builtin_ctz(numbers)];
}

static int leaves(Play play) { return LOW[play.tile] + HIGH[play.tile] - play.end; }

static int points(const Table *table, TileSet tiles) {
    int total = tiles & DOUBLE[0] ? table->double_blank : 0;
    for (; tiles; tiles &= tiles - 1) total += LOW[first_tile(tiles)] + HIGH[first_tile(tiles)];
    return total;
}

static NumberSet open_numbers(const Ends *ends) {
    NumberSet numbers = 0;
    for (int number = 0; number < NUMBERS; number++)
        numbers |= (NumberSet)(ends->counts[number] > 0) << number;
    return numbers;
}

static NumberSet wanted_numbers(const Ends *ends) {
    return ends->need ? 1u << ends->needed : open_numbers(ends);
}

static void lay(const Table *table, Ends *ends, Play play) {
    ends->off_board &= ~only(play.tile);
    if (ends->need) ends->need--;
    else ends->counts[play.end]--;
    if (leaves(play) == play.end) {
        ends->need = TOES;
        ends->needed = play.end;
    } else {
        ends->counts[leaves(play)]++;
    }
    if (table->close_dead_foot && !(ends->off_board & WITH[ends->needed])) ends->need = 0;
}

static void take(Round *round, int seat, int tile) {
    round->hands[seat] |= only(tile);
    round->voids[seat][round->sizes[seat]++] = 0;
}

static void deal(Round *round, const Table *table) {
    *round = (Round){.table = table, .turn = table->first};
    round->ends.need = table->legs;
    round->ends.needed = table->center;
    for (int i = 0; i < TILES; i++) {
        int tile = table->tiles[TILES - 1 - i];
        if (HIGH[tile] > table->top || only(tile) == DOUBLE[table->center]) continue;
        round->ends.off_board |= only(tile);
        round->boneyard[round->boneyard_size++] = tile;
    }
    for (int seat = 0; seat < table->players; seat++)
        for (int i = 0; i < table->hand_size; i++)
            take(round, seat, round->boneyard[--round->boneyard_size]);
}

static void end_turn(Round *round) {
    round->turn = (round->turn + 1) % round->table->players;
    round->drew = false;
}

/* Draw and pass until a seat can play, and list its plays. None means that the round is over. */
static int next_plays(Round *round, Play *plays) {
    for (int seat = 0; seat < round->table->players; seat++)
        if (!round->hands[seat]) return 0;
    NumberSet wanted = wanted_numbers(&round->ends);
    while (!(round->hands[round->turn] & SHOWING[wanted])) {
        if (!round->boneyard_size && !(round->ends.off_board & SHOWING[wanted])) return 0;
        for (int i = 0; i < round->sizes[round->turn]; i++) round->voids[round->turn][i] |= wanted;
        if (round->boneyard_size && !round->drew) {
            take(round, round->turn, round->boneyard[--round->boneyard_size]);
            round->drew = true;
        } else {
            end_turn(round);
        }
    }
    int found = 0;
    for (TileSet tiles = round->hands[round->turn] & SHOWING[wanted]; tiles; tiles &= tiles - 1) {
        int tile = first_tile(tiles), low = LOW[tile], high = HIGH[tile];
        if (wanted >> low & 1) plays[found++] = (Play){tile, low};
        if (wanted >> high & 1 && high != low) plays[found++] = (Play){tile, high};
    }
    return found;
}

static void make_play(Round *round, Play play) {
    int seat = round->turn, slot = 0;
    NumberSet *voids = round->voids[seat];
    while (SHOWING[voids[slot]] & only(play.tile)) slot++;
    memmove(voids + slot, voids + slot + 1, (--round->sizes[seat] - slot) * sizeof *voids);
    round->hands[seat] &= ~only(play.tile);
    lay(round->table, &round->ends, play);
    end_turn(round);
}
