/* Plays rounds for training, and writes down every choice that the network makes in them. */

#include "tiles.h"

#include "hands.h"

/* Adds features to the row that is being written. */
#define EMIT(...)                               \
    do {                                        \
        float values[] = {__VA_ARGS__};         \
        memcpy(*row, values, sizeof values);    \
        *row += sizeof values / sizeof *values; \
    } while (0)

/* These come from the folder of the game that is being trained. */
#include "round.h"

#include "features.h"
#include "sparring.h"

enum { WIDE = 48, NARROW = 16, PEEKS = 6, SECRETS = 16, MOST_PLAYS = 4 * TILES };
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
    Play plays[TILES + SEATS]; /* Each seat may also stop a chain. */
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

static int spar(const Round *round, const Play *plays, int options, uint64_t *chance) {
    const Table *table = round->seats.table;
    int style = table->styles[round->seats.turn], best = 0;
    if (style == RANDOM) return uniform(chance) * options;
    float worth[MOST_PLAYS];
    if (style == YARDSTICK) yardstick(round, plays, options, worth);
    for (int i = 0; i < options; i++) {
        if (plays[i].tile == NO_TILE) break; /* Neither stops a chain. */
        if (style == HEAVIEST) worth[i] = points(table, only(plays[i].tile));
        if (worth[i] > worth[best]) best = i;
    }
    return best;
}

/* What only the critic is told. It takes luck out of the training signal, and never plays. */
static void tell_secrets(const Outlook *view, float *secrets) {
    const Seats *seats = &view->round->seats;
    memset(secrets, 0, SECRETS * sizeof *secrets);
    for (int i = 0; i < view->opponents; i++) {
        int seat = (seats->turn + 1 + i) % seats->table->players;
        float values[PEEKS], share = 1.f / view->opponents;
        peek(view, seat, values);
        for (int j = 0; j < PEEKS; j++) secrets[j] += share * values[j];
        if (i == view->shortest) memcpy(secrets + PEEKS, values, sizeof values);
        secrets[2 * PEEKS + seats->table->styles[seat]] += share;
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
   end of the rows, so `decisions` needs room for TILES + SEATS a round. */
int play_rounds(const Network *network, const Table *tables, int rounds, uint64_t chance,
                Outcome *outcomes, Decision *decisions, float *rows, int row_room) {
    int decided = 0, row = 0;
    for (int i = 0; i < rounds; i++) {
        Outcome *outcome = &outcomes[i];
        Round round;
        Play plays[MOST_PLAYS];
        begin(&round, &tables[i]);
        outcome->play_count = 0;
        for (int seat = 0; seat < SEATS; seat++) outcome->last_decisions[seat] = -1;
        for (int options; (options = next_plays(&round, plays));) {
            int pick = 0;
            if (options > 1 && tables[i].styles[round.seats.turn] != NETWORK) {
                pick = spar(&round, plays, options, &chance);
            } else if (options > 1) {
                if (row + options > row_room) return -1;
                Outlook view;
                look(&view, &round);
                for (int j = 0; j < options; j++)
                    describe(&view, plays[j], rows + (row + j) * FEATURES);
                pick = sample(network, rows + row * FEATURES, options, &chance);
                int32_t *last = &outcome->last_decisions[round.seats.turn];
                decisions[decided] =
                    (Decision){.first_row = row, .chosen_row = row + pick, .earlier = *last};
                tell_secrets(&view, decisions[decided].secrets);
                *last = decided++;
                row += options;
            }
            outcome->plays[outcome->play_count++] = plays[pick];
            make_play(&round, plays[pick]);
        }
        for (int seat = 0; seat < SEATS; seat++)
            outcome->scores[seat] = points(&tables[i], round.seats.hands[seat]);
    }
    decisions[decided].first_row = row;
    return decided;
}
