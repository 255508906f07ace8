/* The twin of chickenfoot/games/train/features.py, which explains them. A test keeps them equal. */

#include "runs.h"

enum { FEATURES = 83 };

typedef struct {
    const Round *round;
    TileSet hand, unseen;
    int opponents, shortest;
    Odds odds[SEATS];
} Outlook;

static void look(Outlook *view, const Round *round) {
    view->round = round;
    view->hand = round->seats.hands[round->seats.turn];
    view->unseen = round->trains.off_board & ~view->hand;
    view->opponents = round->seats.table->players - 1;
    view->shortest = weigh_hands(view->odds, &round->seats, view->unseen);
}

typedef struct {
    const Outlook *view;
    const Table *table;
    int seat, players;
    Trains trains;
    TileSet tile, cover, hand, run, spares;
} After;

static int seat_of(const After *after, int opponent) {
    return (after->seat + 1 + opponent) % after->players;
}

static void cover_the_double(After *after, int train) {
    const TileSet hand = after->hand;
    const Trains trains = after->trains;
    int best = -1;
    for (TileSet covers = hand & WITH[trains.ends[train]]; covers;) {
        TileSet tile = only(last_tile(covers));
        Trains covered = trains;
        lay(&covered, after->seat, (Play){last_tile(covers), train});
        covers ^= tile;
        TileSet run = longest_run(after->table, hand ^ tile, covered.ends[after->seat]);
        int worth = run_worth(after->table, run | tile);
        if (worth > best)
            best = worth, after->cover = tile, after->hand = hand ^ tile, after->trains = covered;
    }
}

static void describe_table(const After *after, float **row) {
    const Outlook *view = after->view;
    const Trains *trains = &after->trains;
    float others = view->opponents, held = 0, marked = 0, pile = view->round->seats.boneyard_size;
    for (int i = 0; i < view->opponents; i++)
        held += view->odds[i].size, marked += trains->is_open[seat_of(after, i)];
    EMIT(1 / others, pile / 30, 1 / (pile + 1),
         points(after->table, view->unseen) / 12.f / count(view->unseen), held / others / 10,
         marked / others,
         count(view->unseen & SHOWING[all_ends(trains, after->players, NO_TRAIN)]) / 20.f,
         trains->is_open[after->seat], trains->may_chain[after->seat], trains->is_chaining);
}

static void describe_play(const After *after, int train, float **row) {
    const Outlook *view = after->view;
    bool is_theirs = train != after->seat && train != after->players;
    int owner = (train - after->seat - 1 + after->players) % after->players;
    EMIT(!after->tile, train == after->seat, is_theirs, train == seat_of(after, 0),
         train == seat_of(after, view->shortest),
         is_theirs ? lacks(&view->odds[owner], WITH[after->trains.ends[train]]) : 0,
         points(after->table, after->tile) / 12.f, points(after->table, after->cover) / 12.f,
         (after->tile & DOUBLES) != 0, after->trains.open_double != NO_TRAIN);
}

static void describe_number(const After *after, int number, float **row) {
    const Outlook *view = after->view;
    float lacking[SEATS], all = 1;
    for (int i = 0; i < view->opponents; i++)
        all *= lacking[i] = lacks(&view->odds[i], WITH[number]);
    EMIT(count(view->unseen & WITH[number]) / 6.f, lacking[0], lacking[view->shortest], all,
         count(after->spares & WITH[number]) / 2.f, count(after->run & WITH[number]) / 2.f,
         (view->unseen & DOUBLE[number]) != 0, (after->spares & DOUBLE[number]) != 0);
}

static void describe_run(const After *after, float **row) {
    const Outlook *view = after->view;
    TileSet hand = after->hand, run = after->run;
    int tip = after->trains.ends[after->seat], shortest = view->odds[view->shortest].size;
    float size = count(hand), held = points(after->table, hand), turns = 0, in_time = 0, soon = 0;
    EMIT(size / 10, 1 / (size + 1), !hand, held / 100, count(run) / 10.f, !run,
         count(run & DOUBLES) / 2.f, count(hand & WITH[tip]) / 2.f,
         count(view->unseen & WITH[tip]) / 6.f);
    bool is_double = false;
    while (run) {
        int tile = head_of(run, tip), pips = LOW[tile] + HIGH[tile];
        turns += !is_double;
        in_time += pips * (turns < shortest);
        soon += pips * (turns <= 2);
        run ^= only(tile), tip = other(tile, tip), is_double = LOW[tile] == HIGH[tile];
    }
    EMIT((held - in_time) / 50, soon / 25, is_double, count(view->unseen & WITH[tip]) / 6.f,
         fmaxf(-1, fminf(1, (shortest - turns - count(after->spares)) / 4)));
}

static void describe_spares(const After *after, float **row) {
    const Trains *trains = &after->trains;
    TileSet spares = after->spares;
    int players = after->players;
    EMIT(count(spares) / 4.f, !spares, count(spares) == 1, points(after->table, spares) / 40.f,
         count(spares & DOUBLES),
         count(spares & SHOWING[wanted_numbers(trains, players, players)]) / 2.f,
         count(spares & SHOWING[all_ends(trains, players, after->seat)]) / 2.f,
         count(longest_run(after->table, spares, trains->ends[players])) / 3.f);
}

static void describe_suits(const After *after, float **row) {
    TileSet unseen = after->view->unseen, to_spares = 0, to_run = 0, doubles = unseen & DOUBLES;
    float numbers = 0, bare = 0, stuck = 0, weight = 0, all = count(unseen);
    for (int number = 0; number < NUMBERS; number++) {
        if (after->spares & WITH[number]) to_spares |= WITH[number], numbers++;
        if (after->run & WITH[number]) to_run |= WITH[number];
        bare += (after->spares & WITH[number]) == DOUBLE[number];
    }
    for (TileSet spares = after->spares; spares; spares &= spares - 1) {
        int tile = first_tile(spares);
        float risk = 3.f / (3 + count(unseen & (WITH[LOW[tile]] | WITH[HIGH[tile]])));
        stuck += risk, weight += risk * points(after->table, only(tile)) / 12;
    }
    EMIT(numbers / 6, count(unseen & to_spares) / all, count(unseen & to_spares & to_run) / all,
         count(doubles & ~to_spares & ~to_run) / 3.f, count(doubles & ~to_spares & to_run) / 3.f,
         count(doubles & to_spares) / 3.f, bare, stuck, weight);
}

static void describe_opponent(const After *after, int opponent, float **row) {
    const Odds *odds = &after->view->odds[opponent];
    const Trains *trains = &after->trains;
    int seat = seat_of(after, opponent);
    float size = odds->size, read = 0;
    for (int i = 0; i < odds->size; i++)
        read += (after->view->unseen & SHOWING[after->view->round->seats.voids[seat][i]]) != 0;
    EMIT(size / 10, 1 / size, trains->is_open[seat], trains->may_chain[seat], read / size,
         lacks(odds, WITH[trains->ends[seat]]), lacks(odds, WITH[trains->ends[after->players]]),
         lacks(odds, SHOWING[wanted_numbers(trains, after->players, seat)]));
}

static void describe(const Outlook *view, Play play, float *row) {
    const Seats *seats = &view->round->seats;
    After after = {view, seats->table, seats->turn, seats->table->players, view->round->trains};
    after.tile = play.tile == NO_TILE ? 0 : only(play.tile);
    after.hand = view->hand ^ after.tile;
    lay(&after.trains, after.seat, play);
    if (after.trains.open_double != NO_TRAIN) cover_the_double(&after, play.train);
    after.run = longest_run(after.table, after.hand, after.trains.ends[after.seat]);
    after.spares = after.hand ^ after.run;
    describe_table(&after, &row);
    describe_play(&after, play.train, &row);
    describe_number(&after, view->round->trains.ends[play.train], &row);
    describe_number(&after, after.trains.ends[play.train], &row);
    describe_run(&after, &row);
    describe_spares(&after, &row);
    describe_suits(&after, &row);
    describe_opponent(&after, 0, &row);
    describe_opponent(&after, view->shortest, &row);
}
