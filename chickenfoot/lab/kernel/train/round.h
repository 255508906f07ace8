/* A round of Mexican Train on sets of tiles. */

typedef struct {
    int32_t tile, train; /* NO_TILE stops a chain. A train is its seat, or `players` for all. */
} Play;

enum { NO_TRAIN = -1 };

typedef struct {
    int ends[SEATS + 1], open_double;
    bool is_open[SEATS + 1], may_chain[SEATS], is_chaining;
    TileSet off_board;
} Trains;

typedef struct {
    Seats seats;
    Trains trains;
} Round;

static int other(int tile, int end) { return LOW[tile] + HIGH[tile] - end; }

static void lay(Trains *trains, int seat, Play play) {
    if (play.tile == NO_TILE) {
        trains->is_chaining = false;
        return;
    }
    int end = trains->ends[play.train] = other(play.tile, trains->ends[play.train]);
    trains->off_board &= ~only(play.tile);
    if (play.train == seat) {
        trains->is_chaining |= trains->may_chain[seat];
        trains->is_open[seat] = trains->may_chain[seat] = false;
    }
    bool is_open = only(play.tile) & DOUBLES && trains->off_board & WITH[end];
    trains->open_double = is_open ? play.train : NO_TRAIN;
}

/* Whether `seat` could begin its turn on `train`. */
static bool may_use(const Trains *trains, int seat, int train) {
    if (trains->open_double != NO_TRAIN) return train == trains->open_double;
    return train == seat || trains->is_open[train];
}

static NumberSet wanted_numbers(const Trains *trains, int players, int seat) {
    NumberSet numbers = 0;
    for (int train = 0; train <= players; train++)
        numbers |= (NumberSet)may_use(trains, seat, train) << trains->ends[train];
    return numbers;
}

static NumberSet all_ends(const Trains *trains, int players, int but) {
    NumberSet numbers = 0;
    for (int train = 0; train <= players; train++)
        numbers |= (NumberSet)(train != but) << trains->ends[train];
    return numbers;
}

static void begin(Round *round, const Table *table) {
    Trains *trains = &round->trains;
    *trains = (Trains){.open_double = NO_TRAIN, .off_board = deal(&round->seats, table)};
    for (int train = 0; train <= table->players; train++) trains->ends[train] = table->center;
    for (int seat = 0; seat < table->players; seat++) trains->may_chain[seat] = table->has_chains;
    trains->is_open[table->players] = true;
}

/* Draw and pass until a seat can play, and list its plays. None means that the round is over. */
static int next_plays(Round *round, Play *plays) {
    Seats *seats = &round->seats;
    Trains *trains = &round->trains;
    int players = seats->table->players, found = 0;
    if (is_anyone_out(seats)) return 0;
    for (;;) {
        NumberSet wanted = wanted_numbers(trains, players, seats->turn);
        if (seats->hands[seats->turn] & SHOWING[wanted]) break;
        TileSet live = trains->off_board & SHOWING[all_ends(trains, players, NO_TRAIN)];
        if (!seats->boneyard_size && !live) return 0;
        if (draws_for(seats, wanted)) continue;
        trains->is_open[seats->turn] = true;
        trains->is_chaining = false;
        end_turn(seats);
    }
    for (TileSet tiles = seats->hands[seats->turn]; tiles; tiles &= tiles - 1)
        for (int train = 0; train <= players; train++)
            if (only(first_tile(tiles)) & WITH[trains->ends[train]] &&
                may_use(trains, seats->turn, train) &&
                (!trains->is_chaining || train == seats->turn))
                plays[found++] = (Play){first_tile(tiles), train};
    if (trains->is_chaining && trains->open_double == NO_TRAIN)
        plays[found++] = (Play){NO_TILE, seats->turn};
    return found;
}

static void make_play(Round *round, Play play) {
    Seats *seats = &round->seats;
    Trains *trains = &round->trains;
    if (play.tile != NO_TILE) give_up(seats, play.tile);
    lay(trains, seats->turn, play);
    if (trains->open_double != NO_TRAIN) return;
    if (trains->is_chaining && seats->hands[seats->turn] & WITH[trains->ends[seats->turn]]) return;
    trains->is_chaining = false;
    end_turn(seats);
}
