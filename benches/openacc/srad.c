#include "timing.h"
#include "srad.h"

static void diffuse(int n, float *restrict J, float *restrict C, float *restrict N, float *restrict S, float *restrict W,
                    float *restrict E) {
#pragma acc data copy(J[0:n*n]) create(C[0:n*n], N[0:n*n], S[0:n*n], W[0:n*n], E[0:n*n])
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
        double sum = 0, squares = 0;
#pragma acc parallel loop name(speckle) collapse(2) reduction(+:sum, squares)
#pragma omp parallel for reduction(+:sum, squares)
        for (int r = 0; r < WINDOW; r++)
            for (int c = 0; c < WINDOW; c++) {
                double value = J[r * n + c];
                sum += value;
                squares += value * value;
            }
        double mean = sum / (WINDOW * WINDOW);
        float q0 = (float)((squares / (WINDOW * WINDOW) - mean * mean) / (mean * mean));

#pragma acc parallel loop name(coefficients) collapse(2) async
#pragma omp parallel for
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int k = r * n + c;
                float v = J[k];
                float north = J[MAX(r - 1, 0) * n + c] - v, south = J[MIN(r + 1, n - 1) * n + c] - v;
                float west = J[r * n + MAX(c - 1, 0)] - v, east = J[r * n + MIN(c + 1, n - 1)] - v;
                float gradient = (north * north + south * south + west * west + east * east) / (v * v);
                float laplacian = (north + south + west + east) / v, scale = 1 + 0.25f * laplacian;
                float q = (0.5f * gradient - laplacian * laplacian / 16) / (scale * scale);
                C[k] = fminf(1, fmaxf(0, 1 / (1 + (q - q0) / (q0 * (1 + q0)))));
                N[k] = north;
                S[k] = south;
                W[k] = west;
                E[k] = east;
            }
#pragma acc parallel loop name(update) collapse(2) async
#pragma omp parallel for
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int k = r * n + c;
                float below = C[MIN(r + 1, n - 1) * n + c], beside = C[r * n + MIN(c + 1, n - 1)];
                J[k] += 0.25f * LAMBDA * (C[k] * (N[k] + W[k]) + below * S[k] + beside * E[k]);
            }
    }
}

static void run(long n) {
    static float *work;
    const long m = n * n;
    if (!work) work = HOST(float, 5 * m);
    diffuse(n, image, work, work + m, work + 2 * m, work + 3 * m, work + 4 * m);
}

int main(int argc, char **argv) {
    Bench b = bench_start(argc, argv, WINDOW);
    measure(&b, prepare, run);
    b.checksum = checksum(b.n);
    return report(&b);
}
