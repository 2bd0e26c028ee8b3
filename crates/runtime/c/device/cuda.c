/* The CUDA backend: devices, memory and kernels. Kernels go to the default stream. */
#include <pthread.h>
#include <stdlib.h>

#include "fv_cuda.h"

#define CALL(call, action) FV_TRY(fv_cuda_status(ctx, fv_cu.call, action))
#define ELSEWHERE "or use --target opencl or --target cpu."

typedef struct {
    void *module, *function;
} kernel;

typedef struct {
    void *started, *ended;
} events;

fv_cuda_api fv_cu;
static bool is_bound;

static void bind_library(void)
{
#define SYMBOL(name, suffix, parameters) {"cu" #name suffix, &fv_cu.name},
    const fv_symbol symbols[] = {FV_CUDA_FUNCTIONS(SYMBOL){NULL, NULL}};
    const char *files[] = {"libcuda.so.1", NULL};
    is_bound = sizeof(void *) == 8 && fv_library_bind(files, symbols);
}

int fv_cuda_status(fv_context *ctx, int status, const char *action)
{
    const char *reason = NULL;
    if (status == CUDA_SUCCESS) return FV_OK;
    fv_cu.GetErrorString(status, &reason);
    return fv_fail(ctx, FV_DEVICE_ERROR, "CUDA could not %s: %s (%d).", action, reason ? reason : "unknown error", status);
}

static int describe(fv_context *ctx, int index, fv_device_info *info)
{
    int device, version, group_size, is_integrated;
    size_t memory;
    const char *action = "describe a device";
    CALL(DeviceGet(&device, index), action);
    CALL(DriverGetVersion(&version), action);
    CALL(DeviceGetName(info->name, sizeof info->name, device), action);
    CALL(DeviceTotalMem(&memory, device), action);
    CALL(DeviceGetAttribute(&info->compute_units, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, device), action);
    CALL(DeviceGetAttribute(&group_size, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK, device), action);
    CALL(DeviceGetAttribute(&is_integrated, CU_DEVICE_ATTRIBUTE_INTEGRATED, device), action);
    snprintf(info->version, sizeof info->version, "%d", version);
    info->is_gpu = info->has_doubles = true;
    info->shares_memory = is_integrated;
    info->max_group_size = (size_t)group_size;
    info->memory_bytes = info->largest_block = memory;
    for (int axis = 0; axis < 3; axis++) {
        CALL(DeviceGetAttribute(&group_size, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X + axis, device), action);
        info->max_local_size[axis] = (size_t)group_size;
    }
    return FV_OK;
}

static int list(fv_context *ctx, fv_device_info *infos, int *count)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, bind_library);
    if (!is_bound)
        return fv_fail(ctx, FV_DEVICE_ERROR,
                       "No CUDA device was found: there is no libcuda.so.1. Install NVIDIA's driver, " ELSEWHERE);
    int status = fv_cu.Init(0);
    if (status != CUDA_SUCCESS || (status = fv_cu.DeviceGetCount(count)) != CUDA_SUCCESS || *count == 0)
        return fv_fail(ctx, FV_DEVICE_ERROR,
                       "No CUDA device was found (status %d). Check NVIDIA's driver with nvidia-smi, " ELSEWHERE, status);
    if (*count > FV_MAX_DEVICES) *count = FV_MAX_DEVICES;
    for (int k = 0; k < *count; k++) FV_TRY(describe(ctx, k, &infos[k]));
    return FV_OK;
}

static void close_session(void *session)
{
    fv_cuda_session *self = session;
    if (self->context) {
        fv_cu.CtxSetCurrent(self->context);
        fv_cuda_close_blas(self);
        fv_cuda_close_fft(self);
        fv_cuda_unpin_all(self);
        if (self->side_stream) fv_cu.StreamDestroy(self->side_stream);
        fv_cu.DevicePrimaryCtxRelease(self->device);
    }
    free(self);
}

static int connect_to(fv_context *ctx, fv_cuda_session *self, int index)
{
    int major, minor;
    const char *action = "open the device";
    CALL(DeviceGet(&self->device, index), action);
    CALL(DeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, self->device), action);
    CALL(DeviceGetAttribute(&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, self->device), action);
    self->architecture = 10 * major + minor;
    CALL(DevicePrimaryCtxRetain(&self->context, self->device), action);
    CALL(CtxSetCurrent(self->context), action);
    CALL(StreamCreate(&self->side_stream, CU_STREAM_NON_BLOCKING), action);
    return FV_OK;
}

static int open_session(fv_context *ctx, int index, void **session)
{
    fv_cuda_session *self = calloc(1, sizeof *self);
    if (!self) return fv_out_of_memory(ctx);
    if (connect_to(ctx, self, index) != FV_OK) {
        close_session(self);
        return FV_FAILED;
    }
    *session = self;
    return FV_OK;
}

static int architecture(void *session) { return ((fv_cuda_session *)session)->architecture; }

int fv_cuda_begin(fv_context *ctx, fv_cuda_session *self, void **timer)
{
    CALL(CtxSetCurrent(self->context), "reach the device");
    if (!timer) return FV_OK;
    events *both = *timer = calloc(1, sizeof *both);
    if (!both) return fv_out_of_memory(ctx);
    CALL(EventCreate(&both->started, 0), "time a kernel");
    CALL(EventCreate(&both->ended, 0), "time a kernel");
    CALL(EventRecord(both->started, NULL), "time a kernel");
    return FV_OK;
}

int fv_cuda_end(fv_context *ctx, void **timer)
{
    if (timer) CALL(EventRecord(((events *)*timer)->ended, NULL), "time a kernel");
    return FV_OK;
}

static double read_timer(void *session, void *timer)
{
    events *both = timer;
    float milliseconds = 0;
    fv_cu.CtxSetCurrent(((fv_cuda_session *)session)->context);
    if (both->ended && fv_cu.EventSynchronize(both->ended) == CUDA_SUCCESS)
        fv_cu.EventElapsedTime(&milliseconds, both->started, both->ended);
    if (both->started) fv_cu.EventDestroy(both->started);
    if (both->ended) fv_cu.EventDestroy(both->ended);
    free(both);
    return 1e-3 * milliseconds;
}

static int allocate(fv_context *ctx, void *session, size_t bytes, void **memory)
{
    FV_TRY(fv_cuda_begin(ctx, session, NULL));
    int status = fv_cu.MemAlloc(memory, bytes);
    if (status != CUDA_SUCCESS) *memory = NULL;
    return status == CUDA_ERROR_OUT_OF_MEMORY ? FV_OK : fv_cuda_status(ctx, status, "allocate memory");
}

/* A device that cannot free memory has failed, which the next call reports. */
static void release(void *session, void *memory)
{
    if (fv_cu.CtxSetCurrent(((fv_cuda_session *)session)->context) == CUDA_SUCCESS) fv_cu.MemFree(memory);
}

static int upload(fv_context *ctx, void *session, fv_transfer transfer)
{
    FV_TRY(fv_cuda_begin(ctx, session, NULL));
    const char *from = (const char *)transfer.buffer + transfer.offset;
    char *to = (char *)transfer.memory + transfer.offset;
    const char *action = "copy an array to the device";
    if (transfer.may_overtake) {
        void *stream = ((fv_cuda_session *)session)->side_stream;
        CALL(MemcpyHtoDAsync(to, from, transfer.bytes, stream), action);
        CALL(StreamSynchronize(stream), action);
    } else {
        CALL(MemcpyHtoD(to, from, transfer.bytes), action);
    }
    return FV_OK;
}

static int download(fv_context *ctx, void *session, fv_transfer transfer)
{
    FV_TRY(fv_cuda_begin(ctx, session, NULL));
    char *to = (char *)transfer.buffer + transfer.offset;
    char *from = (char *)transfer.memory + transfer.offset;
    const char *action = "copy an array from the device";
    if (transfer.may_overtake) {
        void *stream = ((fv_cuda_session *)session)->side_stream;
        CALL(MemcpyDtoHAsync(to, from, transfer.bytes, stream), action);
        CALL(StreamSynchronize(stream), action);
    } else {
        CALL(MemcpyDtoH(to, from, transfer.bytes), action);
    }
    return FV_OK;
}

static int copy(fv_context *ctx, void *session, void *to, void *from, size_t bytes)
{
    FV_TRY(fv_cuda_begin(ctx, session, NULL));
    CALL(MemcpyDtoDAsync(to, from, bytes, NULL), "copy an array");
    return FV_OK;
}

static int clear(fv_context *ctx, void *session, void *memory, size_t bytes)
{
    FV_TRY(fv_cuda_begin(ctx, session, NULL));
    CALL(MemsetD8Async(memory, 0, bytes, NULL), "clear an array");
    return FV_OK;
}

static void unload(void *session, void *function)
{
    kernel *loaded = function;
    if (loaded->module && fv_cu.CtxSetCurrent(((fv_cuda_session *)session)->context) == CUDA_SUCCESS)
        fv_cu.ModuleUnload(loaded->module);
    free(loaded);
}

static int load_module(fv_cuda_session *self, fv_binary binary, const char *name, void **function)
{
    kernel *loaded = calloc(1, sizeof *loaded);
    if (!loaded) return CUDA_ERROR_OUT_OF_MEMORY;
    int status = fv_cu.CtxSetCurrent(self->context);
    if (!status) status = fv_cu.ModuleLoadData(&loaded->module, binary.data);
    if (!status) status = fv_cu.ModuleGetFunction(&loaded->function, loaded->module, name);
    if (status)
        unload(self, loaded);
    else
        *function = loaded;
    return status;
}

static void *load(void *session, fv_binary binary, const char *name)
{
    void *function = NULL;
    load_module(session, binary, name, &function);
    return function;
}

static int compile(fv_context *ctx, void *session, const char *source, const char *name, void **function, fv_binary *kept)
{
    fv_binary binary;
    FV_TRY(fv_nvrtc_compile(ctx, source, name, ((fv_cuda_session *)session)->architecture, &binary));
    int status = load_module(session, binary, name, function);
    if (kept)
        *kept = binary;
    else
        free(binary.data);
    return fv_cuda_status(ctx, status, "load a kernel");
}

static size_t max_group_size(void *session, void *function)
{
    int size;
    (void)session;
    int status = fv_cu.FuncGetAttribute(&size, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, ((kernel *)function)->function);
    return status == CUDA_SUCCESS ? (size_t)size : 1;
}

static size_t occupancy(void *session, void *function, size_t group_size)
{
    int groups = 0;
    if (fv_cu.CtxSetCurrent(((fv_cuda_session *)session)->context) == CUDA_SUCCESS)
        fv_cu.OccupancyMaxActiveBlocksPerMultiprocessor(&groups, ((kernel *)function)->function, (int)group_size, 0);
    return (size_t)groups * group_size;
}

static int fill_constants(fv_context *ctx, void *session, void *function, fv_transfer transfer)
{
    void *pool;
    FV_TRY(fv_cuda_begin(ctx, session, NULL));
    CALL(ModuleGetGlobal(&pool, NULL, ((kernel *)function)->module, "fv_constants"), "find constant memory");
    CALL(MemcpyDtoDAsync((char *)pool + transfer.offset, transfer.memory, transfer.bytes, NULL), "fill constant memory");
    return FV_OK;
}

static int launch(fv_context *ctx, void *session, const fv_dispatch *dispatch, void **timer)
{
    const size_t *groups = dispatch->groups, *local = dispatch->local_size;
    FV_TRY(fv_cuda_begin(ctx, session, timer));
    CALL(LaunchKernel(((kernel *)dispatch->function)->function, (unsigned)groups[0], (unsigned)groups[1],
                      (unsigned)groups[2], (unsigned)local[0], (unsigned)local[1], (unsigned)local[2],
                      dispatch->shared_bytes, NULL, dispatch->arguments, NULL),
         "launch a kernel");
    return fv_cuda_end(ctx, timer);
}

static int wait_for_all(fv_context *ctx, void *session)
{
    FV_TRY(fv_cuda_begin(ctx, session, NULL));
    CALL(CtxSynchronize(), "finish its work");
    return FV_OK;
}

static int place_milestone(fv_context *ctx, void *session, void **event)
{
    FV_TRY(fv_cuda_begin(ctx, session, NULL));
    CALL(EventCreate(event, CU_EVENT_DISABLE_TIMING), "follow its work");
    CALL(EventRecord(*event, NULL), "follow its work");
    return FV_OK;
}

static int reach_milestone(fv_context *ctx, void *session, void *event)
{
    FV_TRY(fv_cuda_begin(ctx, session, NULL));
    CALL(EventSynchronize(event), "finish its work");
    return FV_OK;
}

static void drop_milestone(void *session, void *event)
{
    if (fv_cu.CtxSetCurrent(((fv_cuda_session *)session)->context) == CUDA_SUCCESS) fv_cu.EventDestroy(event);
}

const fv_backend fv_cuda_backend = {
    .name = "CUDA", .has_addresses = true, .occupancy = occupancy, .fill_constants = fill_constants,
    .list = list, .open = open_session, .close = close_session, .architecture = architecture,
    .allocate = allocate, .release = release, .pin = fv_cuda_pin, .upload = upload, .download = download,
    .copy = copy, .clear = clear, .compile = compile, .load = load, .unload = unload,
    .max_group_size = max_group_size, .launch = launch, .wait = wait_for_all, .read_timer = read_timer,
    .multiply = fv_cuda_multiply, .can_transform = fv_cuda_can_transform, .transform = fv_cuda_transform,
    .place_milestone = place_milestone, .reach_milestone = reach_milestone, .drop_milestone = drop_milestone,
};
