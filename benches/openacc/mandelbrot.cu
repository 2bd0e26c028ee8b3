// A thread for each point, in small blocks, since the points are few and the longest chain decides the time.
#include "../common.h"
#include "mandelbrot.h"

constexpr int THREADS = 64;

__global__ void count(int n, const Point *__restrict__ c, int *escaped) {
    const int i = blockIdx.x * THREADS + threadIdx.x;
    const Point start = i < n ? c[i] : Point{0, 0};
    Point z = start;
    bool escapes = false;
#pragma unroll 4
    for (int j = 0; j < MAXITER; j++) {
        double re = z.re * z.re - z.im * z.im + start.re;
        z.im = 2 * z.re * z.im + start.im;
        z.re = re;
        if (z.re * z.re + z.im * z.im > 4) {
            escapes = true;
            break;
        }
    }
    const int in_block = __syncthreads_count(escapes);
    if (threadIdx.x == 0) atomicAdd(escaped, in_block);
}

int main(int argc, char **argv) {
    Bench b = bench_start(argc, argv, 1);
    Point *c = device<Point>(b.n);
    int *escaped = device<int>(1);
    for (int r = 0; r < b.reps; r++) {
        prepare(b.n);
        tic(&b);
        upload(c, points, b.n);
        check(cudaMemset(escaped, 0, sizeof(int)));
        on_device(&b, [&] { count<<<blocks(b.n, THREADS), THREADS>>>((int)b.n, c, escaped); });
        download(&outside, escaped, 1);
        toc(&b);
    }
    b.checksum = checksum(b.n);
    return report(&b);
}
