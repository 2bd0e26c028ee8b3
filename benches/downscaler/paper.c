/* Runs the kernels of paper.cl as Gaspard2's host program does: frame by frame, with a copy for each plane and a
   launch for each task. Usage: paper paper.cl IN.yuv OUT.yuv [timed]

   It reaches the driver through the runtime of a project that `fauve build` wrote, and so needs no SDK. It prints
   the seconds from the first read to the last write or, with a fourth argument, those that the kernels took. */
#define _POSIX_C_SOURCE 200809L

#include <stdlib.h>

#include "device/fv_device_state.h"

enum { LUMA = 288 * 352, NARROW_LUMA = 288 * 132, NEW_LUMA = 128 * 132, GROUP = 256 };

typedef struct {
    const fv_backend *backend;
    void *session;
    /* By filter, and then by plane. The arrays are before, between and after the filters. */
    void *kernels[2][3], *arrays[3][3];
    bool is_timed;
    double kernel_seconds;
} pipeline;

static size_t of_plane(int plane, size_t luma) { return plane ? luma / 4 : luma; }

static int prepare(fv_context *ctx, pipeline *self, const char *source)
{
    static const char *const names[2][2] = {{"horizontal_luma", "horizontal_chroma"}, {"vertical_luma", "vertical_chroma"}};
    static const size_t elements[] = {LUMA, NARROW_LUMA, NEW_LUMA};
    FV_TRY(fv_device_open(ctx));
    self->backend = ((fv_device *)ctx->device)->backend;
    self->session = ((fv_device *)ctx->device)->session;
    for (int filter = 0; filter < 2; filter++) {
        for (int plane = 0; plane < 2; plane++)
            FV_TRY(self->backend->compile(ctx, self->session, source, names[filter][plane], &self->kernels[filter][plane], NULL));
        self->kernels[filter][2] = self->kernels[filter][1];
    }
    for (int stage = 0; stage < 3; stage++)
        for (int plane = 0; plane < 3; plane++)
            FV_TRY(self->backend->allocate(ctx, self->session, of_plane(plane, elements[stage]) * sizeof(int), &self->arrays[stage][plane]));
    return FV_OK;
}

static int launch(fv_context *ctx, pipeline *self, int filter, int plane, void **timer)
{
    unsigned count = (unsigned)of_plane(plane, filter ? 32 * 132 : 288 * 44);
    void *arguments[] = {&count, &self->arrays[filter + 1][plane], &self->arrays[filter][plane]};
    const size_t sizes[] = {sizeof count, sizeof(void *), sizeof(void *)};
    fv_dispatch dispatch = {.function = self->kernels[filter][plane], .groups = {(count + GROUP - 1) / GROUP, 1, 1},
                            .local_size = {GROUP, 1, 1}, .argument_count = 3, .arguments = arguments, .argument_sizes = sizes};
    return self->backend->launch(ctx, self->session, &dispatch, self->is_timed ? timer : NULL);
}

static int scale(fv_context *ctx, pipeline *self, const uint8_t *in, uint8_t *out)
{
    static int pixels[LUMA];
    void *timers[6];
    for (int plane = 0; plane < 3; in += of_plane(plane++, LUMA)) {
        size_t count = of_plane(plane, LUMA);
        for (size_t k = 0; k < count; k++) pixels[k] = in[k];
        FV_TRY(self->backend->upload(ctx, self->session, (fv_transfer){.memory = self->arrays[0][plane], .buffer = pixels, .bytes = count * sizeof(int)}));
    }
    for (int task = 0; task < 6; task++) FV_TRY(launch(ctx, self, task / 3, task % 3, &timers[task]));
    for (int plane = 0; plane < 3; out += of_plane(plane++, NEW_LUMA)) {
        size_t count = of_plane(plane, NEW_LUMA);
        FV_TRY(self->backend->download(ctx, self->session, (fv_transfer){.memory = self->arrays[2][plane], .buffer = pixels, .bytes = count * sizeof(int)}));
        for (size_t k = 0; k < count; k++) out[k] = (uint8_t)(pixels[k] < 0 ? 0 : pixels[k] > 255 ? 255 : pixels[k]);
    }
    for (int task = 0; self->is_timed && task < 6; task++) self->kernel_seconds += self->backend->read_timer(self->session, timers[task]);
    return FV_OK;
}

static int program(fv_context *ctx)
{
    static char source[1 << 14];
    static uint8_t in[LUMA * 3 / 2], out[NEW_LUMA * 3 / 2];
    FILE *files[3] = {NULL};
    for (int k = 0; k < 3; k++)
        if (k >= ctx->argument_count || !(files[k] = fopen(ctx->arguments[k], k < 2 ? "rb" : "wb")))
            return fv_fail(ctx, "paper:usage", "Usage: paper paper.cl IN.yuv OUT.yuv [timed]");
    if (!fread(source, 1, sizeof source - 1, files[0])) return fv_fail(ctx, "paper:source", "The kernels are empty.");
    pipeline self = {.backend = NULL};
    FV_TRY(prepare(ctx, &self, source));
    /* A driver does some of its work at the first launch. */
    FV_TRY(scale(ctx, &self, in, out));
    self.is_timed = ctx->argument_count > 3;
    double start = fv_device_clock();
    while (fread(in, sizeof in, 1, files[1])) {
        FV_TRY(scale(ctx, &self, in, out));
        if (!fwrite(out, sizeof out, 1, files[2])) return fv_fail(ctx, "paper:write", "Cannot write the output.");
    }
    for (int k = 0; k < 3; k++) fclose(files[k]);
    printf("%.6f\n", self.is_timed ? self.kernel_seconds : fv_device_clock() - start);
    return FV_OK;
}

int main(int argc, char **argv) { return fv_main(argc, argv, program); }
