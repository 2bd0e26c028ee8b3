// The same two stencils, with the speckle left on the device, so that the host never waits between iterations.
#include "../common.h"
#include "srad.h"

constexpr int ACROSS = 128, DOWN = 2;

__global__ void speckle(int n, const float *__restrict__ J, double *sums) {
    double sum = J[blockIdx.x * n + threadIdx.x], squares = sum * sum;
    for (int distance = 16; distance > 0; distance /= 2) {
        sum += __shfl_down_sync(~0u, sum, distance);
        squares += __shfl_down_sync(~0u, squares, distance);
    }
    if (threadIdx.x % 32 == 0) atomicAdd(sums, sum), atomicAdd(sums + 1, squares);
}

__global__ void finish(const double *sums, float *q0) {
    double mean = sums[0] / (WINDOW * WINDOW);
    *q0 = (float)((sums[1] / (WINDOW * WINDOW) - mean * mean) / (mean * mean));
}

__global__ void coefficients(int n, const float *__restrict__ J, const float *__restrict__ noise, float *__restrict__ C,
                             float4 *__restrict__ slopes) {
    const int c = blockIdx.x * ACROSS + threadIdx.x, r = blockIdx.y * DOWN + threadIdx.y, k = r * n + c;
    if (c >= n || r >= n) return;
    const float v = J[k], q0 = *noise;
    float north = J[max(r - 1, 0) * n + c] - v, south = J[min(r + 1, n - 1) * n + c] - v;
    float west = J[r * n + max(c - 1, 0)] - v, east = J[r * n + min(c + 1, n - 1)] - v;
    float gradient = (north * north + south * south + west * west + east * east) / (v * v);
    float laplacian = (north + south + west + east) / v, scale = 1 + 0.25f * laplacian;
    float q = (0.5f * gradient - laplacian * laplacian / 16) / (scale * scale);
    C[k] = __saturatef(1 / (1 + (q - q0) / (q0 * (1 + q0))));
    slopes[k] = make_float4(north, south, west, east);
}

__global__ void update(int n, float *__restrict__ J, const float *__restrict__ C, const float4 *__restrict__ slopes) {
    const int c = blockIdx.x * ACROSS + threadIdx.x, r = blockIdx.y * DOWN + threadIdx.y, k = r * n + c;
    if (c >= n || r >= n) return;
    const float4 slope = slopes[k];
    float below = C[min(r + 1, n - 1) * n + c], beside = C[r * n + min(c + 1, n - 1)];
    J[k] += 0.25f * LAMBDA * (C[k] * (slope.x + slope.z) + below * slope.y + beside * slope.w);
}

int main(int argc, char **argv) {
    Bench b = bench_start(argc, argv, WINDOW);
    const int n = (int)b.n;
    const long m = b.n * b.n;
    float *J = device<float>(m), *C = device<float>(m), *q0 = device<float>(1);
    float4 *slopes = device<float4>(m);
    double *sums = device<double>(2 * ITERATIONS);
    const dim3 grid(blocks(n, ACROSS), blocks(n, DOWN)), block(ACROSS, DOWN);
    for (int r = 0; r < b.reps; r++) {
        prepare(n);
        tic(&b);
        upload(J, image, m);
        check(cudaMemset(sums, 0, 2 * ITERATIONS * sizeof(double)));
        on_device(&b, [&] {
            for (int iteration = 0; iteration < ITERATIONS; iteration++) {
                speckle<<<WINDOW, WINDOW>>>(n, J, sums + 2 * iteration);
                finish<<<1, 1>>>(sums + 2 * iteration, q0);
                coefficients<<<grid, block>>>(n, J, q0, C, slopes);
                update<<<grid, block>>>(n, J, C, slopes);
            }
        });
        download(image, J, m);
        toc(&b);
    }
    b.checksum = checksum(n);
    return report(&b);
}
