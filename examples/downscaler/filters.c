/* The downscaler's elementary tasks. The formula is that of Gaspard2's case study, which is not quite an average. */

static int blend(const int *pixels)
{
    int sum = pixels[0] + pixels[1] + pixels[2] + pixels[3] + pixels[4] + pixels[5];
    return sum / 6 - sum % 6;
}

void horizontal_filter(const int in[11], int out[3])
{
    out[0] = blend(in);
    out[1] = blend(in + 2);
    out[2] = blend(in + 5);
}

void vertical_filter(const int in[14], int out[4])
{
    out[0] = blend(in);
    out[1] = blend(in + 3);
    out[2] = blend(in + 5);
    out[3] = blend(in + 8);
}
