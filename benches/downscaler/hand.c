/* The downscaler of examples/downscaler, tuned by hand: hand IN.yuv OUT.yuv.

   Each thread reads, filters and writes whole frames, which stay in its cache. Sums take 16 bits, and the loops that
   do the work have no modulus and use SIMD. */
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ROWS = 288, COLUMNS = 352, NEW_ROWS = 128, NEW_COLUMNS = 132 };
enum { IN_BYTES = ROWS * COLUMNS * 3 / 2, OUT_BYTES = NEW_ROWS * NEW_COLUMNS * 3 / 2 };

static inline int16_t blend(int16_t sum) { return (int16_t)(sum / 6 - sum % 6); }

static inline void filter_tile(const uint8_t *x, const uint8_t *next, int16_t *y)
{
    y[0] = blend((int16_t)(x[0] + x[1] + x[2] + x[3] + x[4] + x[5]));
    y[1] = blend((int16_t)(x[2] + x[3] + x[4] + x[5] + x[6] + x[7]));
    y[2] = blend((int16_t)(x[5] + x[6] + x[7] + next[0] + next[1] + next[2]));
}

static inline void scale(const uint8_t *restrict in, uint8_t *restrict out, const int rows, const int columns)
{
    const int tiles = columns / 8, width = 3 * tiles, starts[] = {0, 3, 5, 8};
    int16_t narrow[ROWS * NEW_COLUMNS];
    /* The plane is one long row, and then each row's last tile is done again, wrapped. */
#pragma omp simd
    for (int k = 0; k < rows * tiles - 1; k++) filter_tile(in + 8 * k, in + 8 * k + 8, narrow + 3 * k);
    for (int i = 1; i <= rows; i++) filter_tile(in + i * columns - 8, in + (i - 1) * columns, narrow + i * width - 3);

    for (int i = 0; i < rows / 9 * 4; i++) {
        const int16_t *x[6];
        for (int k = 0; k < 6; k++) x[k] = narrow + (i / 4 * 9 + starts[i % 4] + k) % rows * width;
#pragma omp simd
        for (int j = 0; j < width; j++) {
            int16_t y = blend((int16_t)(x[0][j] + x[1][j] + x[2][j] + x[3][j] + x[4][j] + x[5][j]));
            out[i * width + j] = (uint8_t)(y < 0 ? 0 : y);
        }
    }
}

int main(int argc, char **argv)
{
    struct stat status;
    int input = argc == 3 ? open(argv[1], O_RDONLY) : -1, failed = 0;
    int output = input < 0 ? -1 : open(argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (output < 0 || fstat(input, &status) != 0) {
        fputs("usage: hand IN.yuv OUT.yuv\n", stderr);
        return 2;
    }
#pragma omp parallel for schedule(dynamic) reduction(| : failed)
    for (off_t frame = 0; frame < status.st_size / IN_BYTES; frame++) {
        uint8_t in[IN_BYTES], out[OUT_BYTES];
        failed |= pread(input, in, IN_BYTES, frame * IN_BYTES) != IN_BYTES;
        scale(in, out, ROWS, COLUMNS);
        for (int plane = 4; plane < 6; plane++)
            scale(in + plane * (IN_BYTES / 6), out + plane * (OUT_BYTES / 6), ROWS / 2, COLUMNS / 2);
        failed |= pwrite(output, out, OUT_BYTES, frame * OUT_BYTES) != OUT_BYTES;
    }
    return failed;
}
