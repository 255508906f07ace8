/* The twin of chickenfoot/games/train/runs.py, down to which of two equal runs it finds. */

enum { MOST_STEPS = 1000, HALF = 1000 };

typedef struct {
    int most;
    NumberSet odd;
    TileSet kept, loose;
} Branch;

static TileSet connected(TileSet tiles, int start) {
    for (NumberSet reached = 1u << start, waiting = reached;;) {
        if (!waiting) return tiles & SHOWING[reached];
        int number = __builtin_ctz(waiting);
        for (TileSet links = tiles & WITH[number]; links; links &= links - 1) {
            NumberSet found = 1u << other(first_tile(links), number) & ~reached;
            reached |= found, waiting |= found;
        }
        waiting ^= 1u << number;
    }
}

static int run_worth(const Table *table, TileSet tiles) {
    return 2 * HALF * count(tiles) + points(table, tiles);
}

static TileSet longest_run(const Table *table, TileSet hand, int start) {
    Branch stack[TILES + NUMBERS];
    NumberSet odd = 0;
    TileSet best = 0;
    hand = connected(hand, start);
    int most = run_worth(table, hand), top = 0, best_worth = 0;
    for (int n = 0; n < NUMBERS; n++)
        if (count(hand & WITH[n] & ~DOUBLES) % 2 != (n == start)) odd |= 1u << n, most -= HALF + n;
    for (int n = 0; n < NUMBERS; n++)
        if (odd >> n & 1)
            stack[top++] = (Branch){most + HALF + n, odd ^ 1u << n, hand, hand & ~WITH[n]};
    for (int steps = 0; top && steps < MOST_STEPS;) {
        Branch at = stack[--top];
        if (at.most <= best_worth) continue;
        steps++;
        if (!at.odd) {
            TileSet run = connected(at.kept, start);
            if (run_worth(table, run) > best_worth) best = run, best_worth = run_worth(table, run);
            continue;
        }
        int number = 0, fewest = TILES, bottom = top;
        for (NumberSet left = at.odd; left; left &= left - 1) {
            int links = count(at.loose & WITH[__builtin_ctz(left)] & ~DOUBLES);
            if (links < fewest) fewest = links, number = __builtin_ctz(left);
        }
        for (TileSet links; (links = at.loose & WITH[number] & ~DOUBLES);) {
            int tile = last_tile(links), far = other(tile, number), slot = top++;
            at.loose ^= only(tile);
            Branch next = {at.most - (at.odd >> far & 1 ? 0 : 2 * (HALF + far)),
                           at.odd ^ 1u << number ^ 1u << far, at.kept ^ only(tile), at.loose};
            for (; slot > bottom && stack[slot - 1].most > next.most; slot--)
                stack[slot] = stack[slot - 1];
            stack[slot] = next;
        }
    }
    return best;
}

/* The tile of a run that is laid first. */
static int head_of(TileSet run, int start) {
    if (run & DOUBLE[start]) return first_tile(DOUBLE[start]);
    for (TileSet fits = run & WITH[start];; fits ^= only(last_tile(fits))) {
        TileSet rest = run ^ only(last_tile(fits));
        if (connected(rest, other(last_tile(fits), start)) == rest) return last_tile(fits);
    }
}
