/* A launch for each diagonal of tiles, and a gang for each tile, which it fills diagonal by diagonal. */
#include "timing.h"
#include "nw.h"

/* With its border, a tile is as wide as a warp. */
#define TILE 31

static void fill(int n, int *restrict h, const int *restrict a, const int *restrict b) {
    const int w = n + 1, tiles = n / TILE;
#pragma acc data copyout(h[0:w*w]) copyin(a[0:n], b[0:n], similarity)
    {
#pragma acc parallel loop name(borders) async
        for (int i = 0; i < w; i++) h[i] = h[i * w] = -GAP * i;

        for (int wave = 0; wave < 2 * tiles - 1; wave++) {
            const int low = MAX(0, wave - tiles + 1), high = MIN(wave, tiles - 1);
#pragma acc parallel loop name(tiles) gang async
#pragma omp parallel for
            for (int row = low; row <= high; row++) {
                const int top = row * TILE, left = (wave - row) * TILE;
                int t[TILE + 1][TILE + 1];
#pragma acc loop vector
                for (int c = 0; c <= TILE; c++) {
                    const int letter = b[left + MAX(c - 1, 0)];
                    t[0][c] = h[top * w + left + c];
                    if (c > 0) {
                        t[c][0] = h[(top + c) * w + left];
                        for (int r = 1; r <= TILE; r++) t[r][c] = similarity[a[top + r - 1]][letter];
                    }
                }
                for (int diagonal = 2; diagonal <= 2 * TILE; diagonal++) {
#pragma acc loop vector
                    for (int c = 0; c <= TILE; c++) {
                        const int r = diagonal - c;
                        if (c > 0 && r > 0 && r <= TILE)
                            t[r][c] = MAX(t[r - 1][c - 1] + t[r][c], MAX(t[r - 1][c], t[r][c - 1]) - GAP);
                    }
                }
#pragma acc loop vector
                for (int c = 0; c <= TILE; c++)
                    for (int r = 1; r <= TILE; r++)
                        if (c > 0) h[(top + r) * w + left + c] = t[r][c];
            }
        }
    }
}

static void align(long n) { fill(n, table, first, second); }

int main(int argc, char **argv) {
    Bench b = bench_start(argc, argv, TILE);
    if (b.n % TILE) die("n must be a multiple of 31");
    measure(&b, prepare, align);
    b.checksum = checksum(b.n);
    return report(&b);
}
