/* examples/embedded/kalman as one would write it in C. Matrices are held by columns. */
#include "kalman.h"

enum { N = 3, STEPS = 32 };

int kalman(kalman_context *context, const REAL z[STEPS], const REAL F[N * N], const REAL Q[N * N], REAL r,
           REAL track[N * STEPS])
{
    (void)context;
    REAL x[N] = {0}, P[N * N] = {1, 0, 0, 0, 1, 0, 0, 0, 1};
    for (int step = 0; step < STEPS; step++) {
        REAL predicted[N], FP[N * N], gain[N], first_row[N];
        for (int i = 0; i < N; i++) {
            REAL sum = 0;
            for (int k = 0; k < N; k++) sum += F[i + N * k] * x[k];
            predicted[i] = sum;
        }
        for (int j = 0; j < N; j++)
            for (int i = 0; i < N; i++) {
                REAL sum = 0;
                for (int k = 0; k < N; k++) sum += F[i + N * k] * P[k + N * j];
                FP[i + N * j] = sum;
            }
        for (int j = 0; j < N; j++)
            for (int i = 0; i < N; i++) {
                REAL sum = 0;
                for (int k = 0; k < N; k++) sum += FP[i + N * k] * F[j + N * k];
                P[i + N * j] = sum + Q[i + N * j];
            }
        REAL variance = P[0] + r, innovation = z[step] - predicted[0];
        for (int i = 0; i < N; i++) {
            gain[i] = P[i] / variance;
            first_row[i] = P[N * i];
            x[i] = track[i + N * step] = predicted[i] + gain[i] * innovation;
        }
        for (int j = 0; j < N; j++)
            for (int i = 0; i < N; i++) P[i + N * j] -= gain[i] * first_row[j];
    }
    return 0;
}
