/* Plays rounds for training, and writes down every choice that the network makes in them. */

#include "round.h"

#include "features.h"

enum { WIDE = 48, NARROW = 16, SECRETS = 16 };
enum { NETWORK, YARDSTICK, HEAVIEST, RANDOM }; /* Style in __init__.py. */

/* The layout of Network.parameters in learning.py. */
typedef struct {
    float wide[FEATURES][WIDE], wide_bias[WIDE];
    float narrow[WIDE][NARROW], narrow_bias[NARROW];
    float out[NARROW], out_bias;
} Network;

/* The layouts of DECISION and OUTCOME in __init__.py. */
typedef struct {
    int32_t first_row, chosen_row, earlier;
    float secrets[SECRETS];
} Decision;

typedef struct {
    int32_t scores[SEATS], last_decisions[SEATS], play_count;
    Play plays[TILES];
} Outcome;

/* SplitMix64. */
static double uniform(uint64_t *state) {
    uint64_t z = *state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return ((z ^ z >> 31) >> 11) * 0x1p-53;
}

static float rate(const Network *network, const float *row) {
    float wide[WIDE], narrow[NARROW], rating = network->out_bias;
    memcpy(wide, network->wide_bias, sizeof wide);
    memcpy(narrow, network->narrow_bias, sizeof narrow);
    for (int i = 0; i < FEATURES; i++)
        for (int j = 0; j < WIDE; j++) wide[j] += row[i] * network->wide[i][j];
    for (int i = 0; i < WIDE; i++)
#pragma GCC unroll 1 /* Unrolled, GCC vectorizes the wrong loop. */
        for (int j = 0; j < NARROW; j++) narrow[j] += fmaxf(wide[i], 0) * network->narrow[i][j];
    for (int i = 0; i < NARROW; i++) rating += fmaxf(narrow[i], 0) * network->out[i];
    return rating;
}

/* chickenfoot/lab/yardstick.py. */
static float yardstick(const Round *round, Play play) {
    const Ends *ends = &round->ends;
    TileSet rest = round->hands[round->turn] & ~only(play.tile);
    TileSet unseen = ends->off_board & ~round->hands[round->turn];
    int end = play.end, other = leaves(play), held = count(rest & WITH[end]), shortest = TILES;
    for (int seat = 0; seat < round->table->players; seat++)
        if (seat != round->turn) shortest = least(shortest, round->sizes[seat]);
    float worth = (end + other ? end + other : 50) * (1 + 7.68f / shortest) * 0.3f;
    if (other == end)
        return worth + 5.1f + 2.64f * least(held, 3) + 0.69f * (count(unseen & WITH[end]) - 6) +
               8.32f / shortest;
    if (!ends->counts[other]) {
        worth += 10.33f * count(rest & WITH[other] & ~SHOWING[wanted_numbers(ends)]);
        worth -= count(unseen & WITH[other]);
        if (rest & DOUBLE[other]) worth -= 7.31f * (1 + (other ? 2 * other : 50) * 0.1f);
    } else if (!ends->need) {
        worth -= 7.43f;
    }
    if (!ends->need && ends->counts[end] == 1)
        worth += 4.07f * held + 0.84f * count(unseen & WITH[end]);
    return worth;
}

static int spar(const Round *round, const Play *plays, int options, uint64_t *chance) {
    int style = round->table->styles[round->turn], best = 0;
    if (style == RANDOM) return uniform(chance) * options;
    float most = -1e9f;
    for (int i = 0; i < options; i++) {
        float worth = style == YARDSTICK ? yardstick(round, plays[i])
                                         : points(round->table, only(plays[i].tile));
        if (worth > most) most = worth, best = i;
    }
    return best;
}

/* What only the critic is told. It takes luck out of the training signal, and never plays. */
static void tell_secrets(const Outlook *view, float *secrets) {
    const Round *round = view->round;
    TileSet open = SHOWING[open_numbers(&round->ends)];
    memset(secrets, 0, SECRETS * sizeof *secrets);
    for (int i = 0; i < view->opponents; i++) {
        int seat = (round->turn + 1 + i) % round->table->players;
        TileSet hand = round->hands[seat];
        float doubles = 0, traps = 0, trapped = 0, bare = 0, share = 1.f / view->opponents;
        for (int number = 0; number < NUMBERS; number++) {
            bool lacking = !(hand & WITH[number] & ~DOUBLE[number]);
            doubles += (hand & DOUBLE[number]) != 0;
            traps += hand & DOUBLE[number] && !(view->hand & WITH[number]);
            trapped += view->hand & DOUBLE[number] && lacking;
            bare += round->ends.off_board & DOUBLE[number] && lacking;
        }
        float values[] = {points(round->table, hand) / 150.f, count(hand & ~open) / 5.f,
                          doubles / 2, traps, trapped, bare / 2};
        for (int j = 0; j < 6; j++) secrets[j] += share * values[j];
        if (i == view->shortest) memcpy(secrets + 6, values, sizeof values);
        secrets[12 + round->table->styles[seat]] += share;
    }
}

/* A draw from the softmax of the ratings. */
static int sample(const Network *network, const float *rows, int options, uint64_t *chance) {
    float weights[MOST_PLAYS], most = -1e9f, total = 0;
    for (int i = 0; i < options; i++)
        most = fmaxf(most, weights[i] = rate(network, rows + i * FEATURES));
    for (int i = 0; i < options; i++) total += weights[i] = expf(weights[i] - most);
    float left = uniform(chance) * total;
    int pick = 0;
    while (pick < options - 1 && (left -= weights[pick]) >= 0) pick++;
    return pick;
}

/* Returns the number of decisions, or -1 when `rows` is too small. One more decision marks the
   end of the rows, so `decisions` needs room for TILES a round. */
int play_rounds(const Network *network, const Table *tables, int rounds, uint64_t chance,
                Outcome *outcomes, Decision *decisions, float *rows, int row_room) {
    int decided = 0, row = 0;
    for (int i = 0; i < rounds; i++) {
        Outcome *outcome = &outcomes[i];
        Round round;
        Play plays[MOST_PLAYS];
        deal(&round, &tables[i]);
        outcome->play_count = 0;
        for (int seat = 0; seat < SEATS; seat++) outcome->last_decisions[seat] = -1;
        for (int options; (options = next_plays(&round, plays));) {
            int pick = 0;
            if (options > 1 && tables[i].styles[round.turn] != NETWORK) {
                pick = spar(&round, plays, options, &chance);
            } else if (options > 1) {
                if (row + options > row_room) return -1;
                Outlook view;
                look(&view, &round);
                for (int j = 0; j < options; j++)
                    describe(&view, plays[j], rows + (row + j) * FEATURES);
                pick = sample(network, rows + row * FEATURES, options, &chance);
                decisions[decided] = (Decision){.first_row = row, .chosen_row = row + pick,
                                                .earlier = outcome->last_decisions[round.turn]};
                tell_secrets(&view, decisions[decided].secrets);
                outcome->last_decisions[round.turn] = decided++;
                row += options;
            }
            outcome->plays[outcome->play_count++] = plays[pick];
            make_play(&round, plays[pick]);
        }
        for (int seat = 0; seat < SEATS; seat++)
            outcome->scores[seat] = points(&tables[i], round.hands[seat]);
    }
    decisions[decided].first_row = row;
    return decided;
}
