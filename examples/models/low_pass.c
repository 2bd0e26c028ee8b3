/* The elementary tasks of low_pass.toml. */

void silence(float *level) { *level = 0; }

/* x has the present sample, and then the one before it. */
void section(const float x[2], const float *previous, float *y) { *y = 0.125f * (x[0] + x[1]) + 0.75f * *previous; }
