// A launch for each diagonal of tiles, and a warp for each tile, which it fills in shared memory.
#include "../common.h"
#include "nw.h"

constexpr int TILE = 32;

__global__ void borders(int w, int *h) {
    const int i = blockIdx.x * 128 + threadIdx.x;
    if (i < w) h[i] = h[i * w] = -GAP * i;
}

__global__ void __launch_bounds__(TILE) fill(int w, int wave, int low, int *__restrict__ h, const int *__restrict__ a,
                                             const int *__restrict__ b, const int *__restrict__ scores) {
    __shared__ int t[TILE + 1][TILE + 2];
    const int row = low + blockIdx.x, top = row * TILE, left = (wave - row) * TILE, c = threadIdx.x + 1;
    const int letter = b[left + c - 1], own = a[top + c - 1];
    if (c == 1) t[0][0] = h[top * w + left];
    t[0][c] = h[top * w + left + c];
    t[c][0] = h[(top + c) * w + left];
#pragma unroll
    for (int r = 1; r <= TILE; r++) t[r][c] = scores[__shfl_sync(~0u, own, r - 1) * LETTERS + letter];
    __syncwarp();
#pragma unroll
    for (int diagonal = 2; diagonal <= 2 * TILE; diagonal++) {
        const int r = diagonal - c;
        if (r > 0 && r <= TILE) t[r][c] = max(t[r - 1][c - 1] + t[r][c], max(t[r - 1][c], t[r][c - 1]) - GAP);
        __syncwarp();
    }
#pragma unroll
    for (int r = 1; r <= TILE; r++) h[(top + r) * w + left + c] = t[r][c];
}

int main(int argc, char **argv) {
    Bench bench = bench_start(argc, argv, TILE);
    if (bench.n % TILE) die("n must be a multiple of 32");
    const int n = (int)bench.n, w = n + 1, tiles = n / TILE;
    int *h = device<int>((long)w * w), *a = device<int>(n), *b = device<int>(n), *scores = device<int>(LETTERS * LETTERS);
    for (int r = 0; r < bench.reps; r++) {
        prepare(n);
        tic(&bench);
        upload(a, first, n);
        upload(b, second, n);
        upload(scores, similarity[0], LETTERS * LETTERS);
        on_device(&bench, [&] {
            borders<<<blocks(w, 128), 128>>>(w, h);
            for (int wave = 0; wave < 2 * tiles - 1; wave++) {
                const int low = MAX(0, wave - tiles + 1), high = MIN(wave, tiles - 1);
                fill<<<high - low + 1, TILE>>>(w, wave, low, h, a, b, scores);
            }
        });
        download(table, h, (long)w * w);
        toc(&bench);
    }
    bench.checksum = checksum(n);
    return report(&bench);
}
