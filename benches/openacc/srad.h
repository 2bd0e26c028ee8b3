/* Speckle-reducing anisotropic diffusion of an n-by-n image, whose speckle is measured in one corner. */
#define ITERATIONS 50
#define WINDOW 128
#define LAMBDA 0.5f

static float *image, *original;

static void prepare(long n) {
    if (!image) {
        image = HOST(float, n * n);
        original = noise_f32(n * n, 1, 1);
    }
    memcpy(image, original, sizeof(float) * n * n);
}

static double checksum(long n) { return digest_f32(image, n * n, 1); }
