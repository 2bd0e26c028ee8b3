/* The runtime with no directive: a kernel of our own scales an array and sums it.
   fauve cc examples/openacc/by_hand.c -o by_hand && ./by_hand */
#include <device/fv_device.h>
#include <fv_acc.h>
#include <stdio.h>

/* One text for CUDA and OpenCL. Each work-group leaves its part of the sum in `partials`. */
static const fv_kernel scale = {
    .name = "scale",
    .source = "FV_KERNEL(256) scale(FV_GRID, double factor, FV_ARRAY(double, x), FV_ARRAY(double, partials))\n"
              "{\n"
              "    FV_OPEN_ARRAY(double, x);\n"
              "    FV_OPEN_ARRAY(double, partials);\n"
              "    FV_LOCAL double shared[FV_GROUP_ROOM(256)];\n"
              "    double sum = 0;\n"
              "    FV_EACH_POINT(i, 0) sum += x[i] *= factor;\n"
              "    FV_COMBINE_GROUP(double, shared, sum, fv_a + fv_b, partials);\n"
              "}\n",
    .reduces = true,
    .takes_offsets = true,
    .intensity = 1,
};

int main(void)
{
    enum { N = 1000 };
    static double x[N], partials[FV_MAX_GROUPS];
    ptrdiff_t groups = 0;
    for (int i = 0; i < N; i++) x[i] = i;

    fv_acc_trace_start();
    {
        FV_ACC_SCOPE(scope, __FILE__, __LINE__);
        if (!fv_acc_open(&scope, true)) return 1;
        fv_acc_map(&scope, FV_ACC_COPY, FV_ACC_SECTION("x", x, x, sizeof x, NULL));
        fv_acc_map(&scope, FV_ACC_OUT, FV_ACC_SECTION("partials", partials, partials, sizeof partials, NULL));
        double *on_x = fv_acc_array(&scope, FV_ACC_WRITTEN, "x", x);
        double *on_partials = fv_acc_array(&scope, FV_ACC_WRITTEN, "partials", partials);
        const int status = fv_device_launch(fv_acc_begin(&scope, 0, 0), &scale, N, 1, 1, &groups,
            FV_OPERANDS(FV_BY_VALUE(double, 2), FV_UPDATED(on_x), FV_UPDATED(on_partials), FV_NO_MORE));
        fv_acc_end(&scope, status, FV_ACC_SYNC);
    }

    double sum = 0;
    for (ptrdiff_t group = 0; group < groups; group++) sum += partials[group];
    const fv_acc_totals totals = fv_acc_trace();
    printf("sum %.0f, last %.0f, %lld kernel, %lld bytes in\n", sum, x[N - 1], totals.kernel_launches, totals.bytes_to_device);
    fprintf(stderr, "%.1f of %.1f ms in the kernel\n", 1e3 * totals.kernel_seconds, 1e3 * totals.total_seconds);
    return totals.kernel_seconds > 0 ? 0 : 1;
}
