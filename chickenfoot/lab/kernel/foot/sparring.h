/* The twin of chickenfoot/lab/yardstick.py, and what the critic sees of a hidden hand. */

static float yardstick_worth(const Round *round, Play play) {
    const Ends *ends = &round->ends;
    TileSet rest = round->seats.hands[round->seats.turn] & ~only(play.tile);
    TileSet unseen = ends->off_board & ~round->seats.hands[round->seats.turn];
    int end = play.end, other = leaves(play), held = count(rest & WITH[end]), shortest = TILES;
    for (int seat = 0; seat < round->seats.table->players; seat++)
        if (seat != round->seats.turn) shortest = least(shortest, round->seats.sizes[seat]);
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

static void yardstick(const Round *round, const Play *plays, int options, float *worth) {
    for (int i = 0; i < options; i++) worth[i] = yardstick_worth(round, plays[i]);
}

static void peek(const Outlook *view, int seat, float *values) {
    const Round *round = view->round;
    TileSet hand = round->seats.hands[seat], open = SHOWING[open_numbers(&round->ends)];
    float doubles = 0, traps = 0, trapped = 0, bare = 0;
    for (int number = 0; number < NUMBERS; number++) {
        bool lacking = !(hand & WITH[number] & ~DOUBLE[number]);
        doubles += (hand & DOUBLE[number]) != 0;
        traps += hand & DOUBLE[number] && !(view->hand & WITH[number]);
        trapped += view->hand & DOUBLE[number] && lacking;
        bare += round->ends.off_board & DOUBLE[number] && lacking;
    }
    float seen[] = {points(round->seats.table, hand) / 150.f, count(hand & ~open) / 5.f,
                    doubles / 2, traps, trapped, bare / 2};
    memcpy(values, seen, sizeof seen);
}
