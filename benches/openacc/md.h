/* Molecular dynamics: n particles in a well of sin(min(r, pi / 2))^2, for 20 steps of velocity Verlet. */
#define STEPS 20
#define DT 1e-4
#define CUTOFF (PI / 2)

static double (*pos)[3], (*vel)[3], (*acc)[3], (*force)[3], energy;

static void prepare(long n) {
    double (**arrays[])[3] = {&pos, &vel, &acc, &force};
    for (int k = 0; k < 4; k++)
        if (!*arrays[k]) *arrays[k] = (double (*)[3])HOST(double, 3 * n);
    for (long i = 0; i < n; i++)
        for (int d = 0; d < 3; d++) {
            pos[i][d] = 10 * noise(3 * i + d, 1);
            vel[i][d] = acc[i][d] = 0;
        }
    energy = 0;
}

static double checksum(long n) { return digest_f64(vel[0], 3 * n, 1) + 1e-6 * energy; }
