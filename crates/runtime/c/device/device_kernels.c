/* Compiles each kernel when it is first launched, and keeps its binary in the folder $FAUVE_KERNEL_CACHE.
   The cache only saves time: whatever goes wrong with it, the kernel is compiled instead. */
#define _POSIX_C_SOURCE 200809L

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fv_device_state.h"

#define PATH_ROOM 4096
#define FNV_BASIS 0xcbf29ce484222325u

static uint64_t hash(uint64_t state, const char *bytes, size_t size)
{
    for (size_t k = 0; k < size; k++) state = (state ^ (unsigned char)bytes[k]) * 0x100000001b3u;
    return state;
}

static bool cache_path(const fv_device *device, const char *name, const char *source, char *path)
{
    const char *folder = getenv("FAUVE_KERNEL_CACHE");
    if (!folder || !*folder) return false;
    mkdir(folder, 0777);
    const char *parts[] = {device->backend->name, device->info.name, device->info.version, source};
    uint64_t key = FNV_BASIS;
    for (size_t k = 0; k < sizeof parts / sizeof *parts; k++) key = hash(key, parts[k], strlen(parts[k]) + 1);
    return snprintf(path, PATH_ROOM, "%s/%s-%016" PRIx64, folder, name, key) < PATH_ROOM;
}

/* A file is the binary's hash and then the binary, as a driver may crash on a damaged one. */
static void *load_cached(fv_device *device, const char *path, const char *name)
{
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    struct stat about;
    uint64_t expected;
    fv_binary binary = {NULL, 0};
    if (fstat(fileno(file), &about) == 0 && fread(&expected, sizeof expected, 1, file) == 1) {
        binary.size = (size_t)about.st_size - sizeof expected;
        binary.data = malloc(binary.size);
    }
    bool is_intact = binary.data && fread(binary.data, binary.size, 1, file) == 1 &&
                     hash(FNV_BASIS, binary.data, binary.size) == expected;
    fclose(file);
    void *function = is_intact ? device->backend->load(device->session, binary, name) : NULL;
    free(binary.data);
    return function;
}

static void store_cached(const char *path, fv_binary binary)
{
    char draft[PATH_ROOM + 8];
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    int descriptor = mkstemp(draft);
    if (descriptor < 0) return;
    uint64_t sum = hash(FNV_BASIS, binary.data, binary.size);
    bool is_written = write(descriptor, &sum, sizeof sum) == sizeof sum &&
                      write(descriptor, binary.data, binary.size) == (ssize_t)binary.size;
    if (close(descriptor) != 0 || !is_written || rename(draft, path) != 0) remove(draft);
}

int fv_device_build(fv_context *ctx, fv_device *device, const char *name, const char *source, void **function)
{
    char path[PATH_ROOM];
    bool is_cached = cache_path(device, name, source, path);
    if (is_cached && (*function = load_cached(device, path, name))) return FV_OK;
    double start = fv_device_clock();
    fv_binary binary = {NULL, 0};
    int status = device->backend->compile(ctx, device->session, source, name, function, is_cached ? &binary : NULL);
    if (status == FV_OK && binary.size) store_cached(path, binary);
    free(binary.data);
    fv_device_record(device, (fv_event){FV_EVENT_COMPILE, name, start, fv_device_clock() - start, 0});
    return status;
}

static bool is_same(fv_kernel_variant a, fv_kernel_variant b)
{
    return a.is_narrow == b.is_narrow && a.large_group == b.large_group;
}

/* The macros that come before the prelude. */
static void define_mode(const fv_device *device, const fv_kernel *kernel, fv_kernel_variant variant, char *mode)
{
    *mode = 0;
    if (device->strict) mode = stpcpy(mode, "#define FV_STRICT 1\n");
    if (variant.is_narrow) mode = stpcpy(mode, "#define FV_NARROW 1\n");
    if (strstr(kernel->source, "fv_atomic_")) mode = stpcpy(mode, "#define FV_USES_ATOMICS 1\n");
    if (variant.large_group) sprintf(mode, "#define FV_LARGE_GROUP %zu\n", variant.large_group);
}

int fv_device_load(fv_context *ctx, fv_device *device, const fv_kernel *kernel, fv_kernel_variant variant, size_t *position)
{
    for (*position = 0; *position < device->kernels.count; ++*position) {
        const fv_loaded_kernel *loaded = &device->kernels.items[*position];
        if (loaded->kernel == kernel && is_same(loaded->variant, variant)) return FV_OK;
    }
    if (!device->info.has_doubles && (strstr(kernel->source, "double") || strstr(kernel->source, "fv_c64")))
        return fv_fail(ctx, FV_DEVICE_ERROR, "%s has no double precision. Compute in single, or choose another device.",
                       device->info.name);

    char mode[160];
    define_mode(device, kernel, variant, mode);
    char *source = malloc(strlen(mode) + strlen(device->prelude) + strlen(kernel->source) + 1);
    if (!source || !FV_LIST_GROW(device->kernels)) {
        free(source);
        return fv_out_of_memory(ctx);
    }
    stpcpy(stpcpy(stpcpy(source, mode), device->prelude), kernel->source);
    void *function = NULL;
    int status = fv_device_build(ctx, device, kernel->name, source, &function);
    free(source);
    FV_TRY(status);
    size_t max_group_size = device->backend->max_group_size(device->session, function);
    device->kernels.items[device->kernels.count++] = (fv_loaded_kernel){kernel, variant, function, max_group_size};
    return FV_OK;
}
