#include "timing.h"
#include "mandelbrot.h"

static void count(long n) {
    int escaped = 0;
#pragma acc kernels loop name(area) independent reduction(+:escaped) copyin(points[0:n])
#pragma omp parallel for reduction(+:escaped) schedule(dynamic, 16)
    for (long i = 0; i < n; i++) {
        Point z = points[i];
        for (int j = 0; j < MAXITER; j++) {
            double re = z.re * z.re - z.im * z.im + points[i].re;
            z.im = 2 * z.re * z.im + points[i].im;
            z.re = re;
            if (z.re * z.re + z.im * z.im > 4) {
                escaped++;
                break;
            }
        }
    }
    outside = escaped;
}

int main(int argc, char **argv) {
    Bench b = bench_start(argc, argv, 1);
    measure(&b, prepare, count);
    b.checksum = checksum(b.n);
    return report(&b);
}
