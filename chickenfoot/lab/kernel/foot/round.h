/* A round of Chicken Foot on sets of tiles. */

enum { TOES = 3 };

typedef struct {
    int32_t tile, end;
} Play;

typedef struct {
    int counts[NUMBERS]; /* How many lines end in each number. */
    int need, needed;    /* How many legs or toes are empty, and the number they wait for. */
    TileSet off_board;
} Ends;

typedef struct {
    Seats seats;
    Ends ends;
} Round;

static int leaves(Play play) { return LOW[play.tile] + HIGH[play.tile] - play.end; }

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
    if (table->closes_dead_feet && !(ends->off_board & WITH[ends->needed])) ends->need = 0;
}

static void begin(Round *round, const Table *table) {
    round->ends = (Ends){.need = table->legs, .needed = table->center};
    round->ends.off_board = deal(&round->seats, table);
}

/* Draw and pass until a seat can play, and list its plays. None means that the round is over. */
static int next_plays(Round *round, Play *plays) {
    Seats *seats = &round->seats;
    if (is_anyone_out(seats)) return 0;
    NumberSet wanted = wanted_numbers(&round->ends);
    while (!(seats->hands[seats->turn] & SHOWING[wanted])) {
        if (!seats->boneyard_size && !(round->ends.off_board & SHOWING[wanted])) return 0;
        if (!draws_for(seats, wanted)) end_turn(seats);
    }
    int found = 0;
    for (TileSet tiles = seats->hands[seats->turn] & SHOWING[wanted]; tiles; tiles &= tiles - 1) {
        int tile = first_tile(tiles), low = LOW[tile], high = HIGH[tile];
        if (wanted >> low & 1) plays[found++] = (Play){tile, low};
        if (wanted >> high & 1 && high != low) plays[found++] = (Play){tile, high};
    }
    return found;
}

static void make_play(Round *round, Play play) {
    give_up(&round->seats, play.tile);
    lay(round->seats.table, &round->ends, play);
    end_turn(&round->seats);
}
