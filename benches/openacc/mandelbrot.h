/* The area of the Mandelbrot set, from n random points. */
#define MAXITER 100000

typedef struct {
    double re, im;
} Point;

static Point *points;
static int outside;

static void prepare(long n) {
    if (!points) points = HOST(Point, n);
    for (long i = 0; i < n; i++) {
        points[i].re = -2 + 2.5 * noise(i, 1);
        points[i].im = 1.125 * noise(i, 2);
    }
}

static double checksum(long n) { return 2 * 2.5 * 1.125 * (double)(n - outside) / (double)n; }
