/* STAGE 1 moves the data for each kernel. Stage 2 adds a data region, and stage 3 shares out the inner loop too. */
#include "timing.h"
#include "md.h"

#ifndef STAGE
#define STAGE 3
#endif

static double forces(int n, double (*restrict p)[3], double (*restrict v)[3], double (*restrict f)[3]) {
    double total = 0;
#pragma acc parallel loop name(forces) reduction(+:total) copyin(p[0:n], v[0:n]) copyout(f[0:n])
#pragma omp parallel for reduction(+:total)
    for (int i = 0; i < n; i++) {
        double fx = 0, fy = 0, fz = 0, potential = 0;
#if STAGE == 3
#pragma acc loop reduction(+:fx, fy, fz, potential)
#endif
        for (int j = 0; j < n; j++) {
            if (j == i) continue;
            double dx = p[i][0] - p[j][0], dy = p[i][1] - p[j][1], dz = p[i][2] - p[j][2];
            double r = sqrt(dx * dx + dy * dy + dz * dz), c = fmin(r, CUTOFF);
            double sine = sin(c), pull = 2 * sine * cos(c) / r;
            potential += 0.5 * sine * sine;
            fx -= dx * pull;
            fy -= dy * pull;
            fz -= dz * pull;
        }
        f[i][0] = fx;
        f[i][1] = fy;
        f[i][2] = fz;
        total += potential + 0.5 * (v[i][0] * v[i][0] + v[i][1] * v[i][1] + v[i][2] * v[i][2]);
    }
    return total;
}

static void advance(int n, double (*restrict p)[3], double (*restrict v)[3], double (*restrict a)[3], double (*restrict f)[3]) {
#pragma acc parallel loop name(advance) collapse(2) copy(p[0:n], v[0:n], a[0:n]) copyin(f[0:n]) async
#pragma omp parallel for
    for (int i = 0; i < n; i++)
        for (int d = 0; d < 3; d++) {
            p[i][d] += v[i][d] * DT + 0.5 * DT * DT * a[i][d];
            v[i][d] += 0.5 * DT * (f[i][d] + a[i][d]);
            a[i][d] = f[i][d];
        }
}

static void simulate(long n) {
#if STAGE > 1
#pragma acc data copy(pos[0:n], vel[0:n]) copyin(acc[0:n]) create(force[0:n])
#endif
    for (int step = 0; step < STEPS; step++) {
        energy += forces(n, pos, vel, force);
        advance(n, pos, vel, acc, force);
    }
}

int main(int argc, char **argv) {
    Bench b = bench_start(argc, argv, 2);
    measure(&b, prepare, simulate);
    b.checksum = checksum(b.n);
    return report(&b);
}
