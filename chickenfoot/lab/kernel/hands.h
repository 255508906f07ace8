/* The hands and the boneyard, and what draws and passes give away, as in bots/position.py. */

typedef struct {
    const Table *table;
    TileSet hands[SEATS];
    int sizes[SEATS];
    NumberSet voids[SEATS][TILES]; /* What each held tile is known not to show, oldest first. */
    int boneyard[TILES], boneyard_size;
    int turn;
    bool drew;
} Seats;

typedef struct {
    int size, groups;
    TileSet tiles[NUMBERS + 1];
    float held[NUMBERS + 1], surprise[NUMBERS + 1];
} Odds;

static void draw(Seats *seats, int seat) {
    seats->hands[seat] |= only(seats->boneyard[--seats->boneyard_size]);
    seats->voids[seat][seats->sizes[seat]++] = 0;
}

/* With the center double set aside. Returns the tiles that are in play. */
static TileSet deal(Seats *seats, const Table *table) {
    TileSet dealt = 0;
    *seats = (Seats){.table = table, .turn = table->first};
    for (int i = 0; i < TILES; i++) {
        int tile = table->tiles[TILES - 1 - i];
        if (HIGH[tile] > table->top || only(tile) == DOUBLE[table->center]) continue;
        dealt |= only(tile);
        seats->boneyard[seats->boneyard_size++] = tile;
    }
    for (int seat = 0; seat < table->players; seat++)
        for (int i = 0; i < table->hand_size; i++) draw(seats, seat);
    return dealt;
}

static bool is_anyone_out(const Seats *seats) {
    for (int seat = 0; seat < seats->table->players; seat++)
        if (!seats->hands[seat]) return true;
    return false;
}

static void end_turn(Seats *seats) {
    seats->turn = (seats->turn + 1) % seats->table->players;
    seats->drew = false;
}

/* The seat to move shows that it has none of `wanted`, and draws if it may. */
static bool draws_for(Seats *seats, NumberSet wanted) {
    for (int i = 0; i < seats->sizes[seats->turn]; i++) seats->voids[seats->turn][i] |= wanted;
    if (!seats->boneyard_size || seats->drew) return false;
    draw(seats, seats->turn);
    return seats->drew = true;
}

static void give_up(Seats *seats, int tile) {
    int seat = seats->turn, slot = 0;
    NumberSet *voids = seats->voids[seat];
    while (SHOWING[voids[slot]] & only(tile)) slot++;
    memmove(voids + slot, voids + slot + 1, (--seats->sizes[seat] - slot) * sizeof *voids);
    seats->hands[seat] &= ~only(tile);
    seats->drew = false;
}

static float holds(const Odds *odds, TileSet tiles) {
    float expected = 0;
    for (int i = 0; i < odds->groups; i++)
        expected += odds->held[i] * count(odds->tiles[i] & tiles);
    return expected;
}

static float lacks(const Odds *odds, TileSet tiles) {
    float surprise = 0;
    for (int i = 0; i < odds->groups; i++)
        surprise += odds->surprise[i] * count(odds->tiles[i] & tiles);
    return expf(-surprise);
}

static void weigh_hand(Odds *odds, const NumberSet *voids, int size, TileSet unseen) {
    float missed[NUMBERS + 1], elsewhere = 1;
    TileSet earlier = 0;
    *odds = (Odds){.size = size};
    for (int start = 0, stop = 0; start < size; start = stop) {
        while (stop < size && voids[stop] == voids[start]) stop++;
        TileSet possible = unseen & ~SHOWING[voids[start]];
        missed[odds->groups] = 1 - (float)(stop - start) / (count(possible) - start);
        odds->tiles[odds->groups++] = possible & ~earlier;
        earlier = possible;
    }
    for (int i = odds->groups - 1; i >= 0; i--) {
        elsewhere *= missed[i];
        odds->held[i] = 1 - elsewhere;
        odds->surprise[i] = -logf(fmaxf(elsewhere, 0.01f));
    }
}

/* The odds of each opponent, in turn order. Returns the place of the one with fewest tiles. */
static int weigh_hands(Odds *odds, const Seats *seats, TileSet unseen) {
    int shortest = 0;
    for (int i = 0; i < seats->table->players - 1; i++) {
        int seat = (seats->turn + 1 + i) % seats->table->players;
        weigh_hand(&odds[i], seats->voids[seat], seats->sizes[seat], unseen);
        if (odds[i].size < odds[shortest].size) shortest = i;
    }
    return shortest;
}
