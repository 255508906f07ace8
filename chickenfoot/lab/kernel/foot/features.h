/* The twin of chickenfoot/games/foot/features.py, which explains them. A test keeps them equal. */

enum { FEATURES = 88 };

typedef struct {
    float unseen, double_held, next_lacks, all_hold, all_lack;
} NumberOdds;

typedef struct {
    const Round *round;
    TileSet hand, unseen;
    int opponents, shortest;
    Odds odds[SEATS];
    NumberOdds numbers[NUMBERS];
} Outlook;

static void look(Outlook *view, const Round *round) {
    view->round = round;
    view->hand = round->seats.hands[round->seats.turn];
    view->unseen = round->ends.off_board & ~view->hand;
    view->opponents = round->seats.table->players - 1;
    view->shortest = weigh_hands(view->odds, &round->seats, view->unseen);
    for (int number = 0; number < NUMBERS; number++) {
        TileSet toes = view->unseen & WITH[number] & ~DOUBLE[number];
        NumberOdds odds = {.unseen = count(toes), .all_lack = 1};
        for (int i = 0; i < view->opponents; i++) {
            float lacking = lacks(&view->odds[i], toes);
            if (i == 0) odds.next_lacks = lacking;
            odds.all_lack *= lacking;
            odds.all_hold += holds(&view->odds[i], toes);
            odds.double_held += holds(&view->odds[i], DOUBLE[number]);
        }
        view->numbers[number] = odds;
    }
}

typedef struct {
    const Outlook *view;
    TileSet hand, open;
    Ends ends;
    int toes[NUMBERS];
} After;

static void describe_table(const After *after, Play play, float **row) {
    const Outlook *view = after->view;
    const Round *round = view->round;
    float shortest = view->odds[view->shortest].size, size = count(view->hand), others = 0;
    float shed = points(round->seats.table, only(play.tile)) / 12.f;
    float is_double = leaves(play) == play.end;
    for (int i = 0; i < view->opponents; i++) others += view->odds[i].size;
    EMIT(view->opponents == 1, 1.f / view->opponents, round->seats.table->closes_dead_feet,
         round->seats.table->top / 12.f,
         round->seats.boneyard_size / 30.f, !round->seats.boneyard_size,
         round->ends.need / 3.f, size / 15, 1 / size, shortest / 15, 1 / shortest,
         1.f / view->odds[0].size, others / view->opponents / 15,
         shed, is_double, shed / shortest, is_double / shortest);
}

static void describe_number(const After *after, int number, float **row) {
    NumberOdds odds = after->view->numbers[number];
    int toes = after->toes[number], lines = after->ends.counts[number];
    EMIT(number / 12.f, least(toes, 4) / 3.f, !toes, odds.unseen / 6, !lines, lines > 1,
         (after->hand & DOUBLE[number]) != 0, (after->view->unseen & DOUBLE[number]) != 0,
         odds.double_held, odds.next_lacks, odds.all_hold / 3, odds.all_lack);
}

static void describe_foot(const After *after, float **row) {
    const Outlook *view = after->view;
    int need = after->ends.need, toes = after->toes[after->ends.needed];
    NumberOdds odds = view->numbers[after->ends.needed];
    TileSet fits = SHOWING[wanted_numbers(&after->ends)];
    EMIT(need / 3.f, need > toes + odds.unseen, least(toes, need) / 3.f,
         fmaxf(0, need - toes - odds.all_hold) / 3, lacks(&view->odds[0], fits),
         lacks(&view->odds[view->shortest], fits));
}

static void describe_hand(const After *after, float **row) {
    const Table *table = after->view->round->seats.table;
    TileSet hand = after->hand, waiting = hand & ~after->open;
    TileSet reached = after->open | SHOWING[wanted_numbers(&after->ends)], before = 0;
    while (reached != before) {
        before = reached;
        for (int number = 0; number < NUMBERS; number++)
            if (hand & reached & WITH[number]) reached |= WITH[number];
    }
    int numbers = 0;
    for (int number = 0; number < NUMBERS; number++) numbers += after->toes[number] > 0;
    EMIT(points(table, hand) / 150.f, count(hand & after->open) / 8.f, !(hand & after->open),
         count(waiting) / 8.f, points(table, waiting) / 100.f, count(hand & ~reached) / 4.f,
         points(table, hand & ~reached) / 50.f, numbers / 8.f,
         __builtin_popcount(open_numbers(&after->ends)) / 8.f);
}

static void describe_opponents(const After *after, float **row) {
    const Outlook *view = after->view;
    float holding[SEATS], lacking[SEATS], all_holding = 0, all_lacking = 0;
    for (int i = 0; i < view->opponents; i++) {
        all_holding += holding[i] = holds(&view->odds[i], after->open);
        all_lacking += lacking[i] = lacks(&view->odds[i], after->open);
    }
    EMIT(holding[0] / 5, lacking[0], holding[view->shortest] / 5, lacking[view->shortest],
         all_holding / view->opponents / 5, all_lacking / view->opponents,
         (float)count(view->unseen & after->open) / count(view->unseen));
}

#define ADD(sums, ...)                                                              \
    do {                                                                            \
        float values[] = {__VA_ARGS__};                                             \
        for (size_t i = 0; i < sizeof sums / sizeof *sums; i++) sums[i] += values[i]; \
    } while (0)

#define EMIT_ALL(sums) (memcpy(*row, sums, sizeof sums), *row += sizeof sums / sizeof *sums)

static void describe_suits(const After *after, float **row) {
    float unseen_doubles[11] = {0}, own_doubles[10] = {0}, open_ends[4] = {0};
    for (int number = 0; number < NUMBERS; number++) {
        NumberOdds odds = after->view->numbers[number];
        int toes = after->toes[number], lines = after->ends.counts[number];
        float bare = !toes, open = lines > 0, support = least(toes, TOES) / 3.f;
        float dead = toes + odds.unseen < TOES, held = odds.double_held;
        if (after->view->unseen & DOUBLE[number])
            ADD(unseen_doubles, bare, bare * held, bare * open, bare * open * held,
                (toes == 1) / 2.f, (toes == 1) * held, support * odds.all_lack,
                bare / (1 + odds.all_hold), dead, dead * open, open * held);
        if (after->hand & DOUBLE[number]) {
            float cost = points(after->view->round->seats.table, DOUBLE[number]) / 25.f;
            ADD(own_doubles, 0.5f, cost, open, cost * (1 - open), support, bare,
                (1 - bare) * odds.next_lacks, bare * (1 - open), dead, open * support);
        }
        if (lines)
            ADD(open_ends, least(lines, toes) / 4.f, least(lines, toes) * odds.all_lack / 2,
                toes && !odds.unseen, bare * odds.all_hold / 5);
    }
    EMIT_ALL(unseen_doubles);
    EMIT_ALL(own_doubles);
    EMIT_ALL(open_ends);
}

static void describe(const Outlook *view, Play play, float *row) {
    After after = {.view = view, .hand = view->hand & ~only(play.tile), .ends = view->round->ends};
    lay(view->round->seats.table, &after.ends, play);
    after.open = SHOWING[open_numbers(&after.ends)];
    for (int number = 0; number < NUMBERS; number++)
        after.toes[number] = count(after.hand & WITH[number] & ~DOUBLE[number]);
    describe_table(&after, play, &row);
    describe_number(&after, play.end, &row);
    describe_number(&after, leaves(play), &row);
    describe_foot(&after, &row);
    describe_hand(&after, &row);
    describe_opponents(&after, &row);
    describe_suits(&after, &row);
}
