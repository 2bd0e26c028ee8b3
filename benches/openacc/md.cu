// A block for each particle, whose threads share its neighbours. The host reads the energy at each step.
#include "../common.h"
#include "md.h"

constexpr int THREADS = 128;

__global__ void __launch_bounds__(THREADS) forces(int n, const double *__restrict__ p, const double *__restrict__ v,
                                                  double *__restrict__ f, double *total) {
    __shared__ double parts[4][THREADS / 32];
    const int i = blockIdx.x;
    const double x = p[3 * i], y = p[3 * i + 1], z = p[3 * i + 2];
    double sums[4] = {0, 0, 0, 0};
    for (int j = threadIdx.x; j < n; j += THREADS) {
        if (j == i) continue;
        double dx = x - p[3 * j], dy = y - p[3 * j + 1], dz = z - p[3 * j + 2];
        double square = dx * dx + dy * dy + dz * dz, inverse = rsqrt(square), sine, cosine;
        sincos(fmin(square * inverse, CUTOFF), &sine, &cosine);
        double pull = 2 * sine * cosine * inverse;
        sums[0] -= dx * pull;
        sums[1] -= dy * pull;
        sums[2] -= dz * pull;
        sums[3] += 0.5 * sine * sine;
    }
#pragma unroll
    for (int k = 0; k < 4; k++) {
        for (int distance = 16; distance > 0; distance /= 2) sums[k] += __shfl_down_sync(~0u, sums[k], distance);
        if (threadIdx.x % 32 == 0) parts[k][threadIdx.x / 32] = sums[k];
    }
    __syncthreads();
    if (threadIdx.x >= 4) return;
    double sum = 0;
    for (int warp = 0; warp < THREADS / 32; warp++) sum += parts[threadIdx.x][warp];
    if (threadIdx.x < 3) f[3 * i + threadIdx.x] = sum;
    else atomicAdd(total, sum + 0.5 * (v[3 * i] * v[3 * i] + v[3 * i + 1] * v[3 * i + 1] + v[3 * i + 2] * v[3 * i + 2]));
}

__global__ void move(int count, double *p, double *v, double *a, const double *f) {
    const int k = blockIdx.x * 128 + threadIdx.x;
    if (k >= count) return;
    p[k] += v[k] * DT + 0.5 * DT * DT * a[k];
    v[k] += 0.5 * DT * (f[k] + a[k]);
    a[k] = f[k];
}

int main(int argc, char **argv) {
    Bench b = bench_start(argc, argv, 2);
    const int n = (int)b.n, count = 3 * n;
    double *p = device<double>(count), *v = device<double>(count), *a = device<double>(count), *f = device<double>(count);
    double *totals = device<double>(STEPS);
    for (int r = 0; r < b.reps; r++) {
        prepare(n);
        tic(&b);
        upload(p, pos[0], count);
        upload(v, vel[0], count);
        upload(a, acc[0], count);
        check(cudaMemset(totals, 0, STEPS * sizeof(double)));
        on_device(&b, [&] {
            for (int step = 0; step < STEPS; step++) {
                double total;
                forces<<<n, THREADS>>>(n, p, v, f, totals + step);
                download(&total, totals + step, 1);
                energy += total;
                move<<<blocks(count, 128), 128>>>(count, p, v, a, f);
            }
        });
        download(pos[0], p, count);
        download(vel[0], v, count);
        toc(&b);
    }
    b.checksum = checksum(n);
    return report(&b);
}
