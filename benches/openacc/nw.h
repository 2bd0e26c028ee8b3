/* Needleman-Wunsch: the table of scores that aligns two sequences of n letters. n is a multiple of the tile's size. */
#define GAP 10
#define LETTERS 24

static int *first, *second, *table, similarity[LETTERS][LETTERS];

static void prepare(long n) {
    if (table) return;
    first = HOST(int, n);
    second = HOST(int, n);
    table = HOST(int, (n + 1) * (n + 1));
    for (long i = 0; i < n; i++) {
        first[i] = (int)(LETTERS * noise(i, 1));
        second[i] = (int)(LETTERS * noise(i, 2));
    }
    for (int x = 0; x < LETTERS; x++)
        for (int y = 0; y < LETTERS; y++) similarity[x][y] = x == y ? 6 : (x + y) % 5 - 3;
}

static double checksum(long n) {
    double sum = 0;
    for (long k = 0; k < (n + 1) * (n + 1); k += 11) sum += (double)table[k] * (double)(1 + k % 7);
    return sum;
}
