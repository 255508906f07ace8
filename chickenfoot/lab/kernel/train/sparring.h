/* The twin of chickenfoot/lab/yardstick_train.py, and what the critic sees of a hidden hand. */

enum { TILE_BONUS = 10, CHAIN_STEPS = 3000 };

typedef struct {
    int path[TILES], steps;
    int best[TILES], length, worth;
} Chain;

static void extend(Chain *chain, TileSet left, int tip, int depth, int worth) {
    if (chain->steps++ >= CHAIN_STEPS) return;
    if (worth > chain->worth) {
        chain->worth = worth, chain->length = depth;
        memcpy(chain->best, chain->path, depth * sizeof(int));
    }
    /* Of the tiles that show one number, the double ranks first and then the latest in the set. */
    for (TileSet fits = left & WITH[tip]; fits;) {
        int tile = chain->path[depth] = last_tile(fits & DOUBLES ? fits & DOUBLES : fits);
        fits ^= only(tile);
        extend(chain, left ^ only(tile), other(tile, tip), depth + 1,
               worth + LOW[tile] + HIGH[tile] + TILE_BONUS);
    }
}

static void yardstick(const Round *round, const Play *plays, int options, float *worth) {
    int seat = round->seats.turn, places[TILES];
    TileSet spares = round->seats.hands[seat];
    Chain chain = {.steps = 0};
    extend(&chain, spares, round->trains.ends[seat], 0, 0);
    for (int i = 0; i < chain.length; i++) spares ^= only(chain.best[i]), places[chain.best[i]] = i;
    for (int i = 0; i < options && plays[i].tile != NO_TILE; i++) {
        int tile = plays[i].tile, pips = LOW[tile] + HIGH[tile];
        if (plays[i].train == seat) {
            bool is_head = chain.length && tile == chain.best[0];
            worth[i] = 100 * is_head * (round->trains.is_open[seat] ? 4 : 2) + pips;
        } else if (spares & only(tile)) {
            bool is_covered = LOW[tile] != HIGH[tile] || spares & WITH[LOW[tile]] & ~only(tile);
            worth[i] = 100 * (is_covered ? 3 : 1) + pips;
        } else {
            worth[i] = places[tile];
        }
    }
}

static void peek(const Outlook *view, int seat, float *values) {
    const Table *table = view->round->seats.table;
    const Trains *trains = &view->round->trains;
    TileSet hand = view->round->seats.hands[seat];
    TileSet run = longest_run(table, hand, trains->ends[seat]), spares = hand ^ run;
    float seen[] = {points(table, hand) / 100.f, count(run) / 8.f, count(spares) / 4.f,
                    points(table, spares) / 40.f, !spares,
                    count(spares & WITH[trains->ends[table->players]])};
    memcpy(values, seen, sizeof seen);
}
