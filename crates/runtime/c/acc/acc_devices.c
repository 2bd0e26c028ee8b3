/* Chooses, opens and describes the devices of an OpenACC program. */
#define _POSIX_C_SOURCE 200809L

#include <stdarg.h>
#include <stdlib.h>
#include <strings.h>

#include "fv_acc_state.h"

static const struct {
    const char *name;
    acc_device_t type;
} type_names[] = {
    {"default", acc_device_default}, {"host", acc_device_host}, {"multicore", acc_device_host},
    {"not_host", acc_device_not_host}, {"nvidia", acc_device_nvidia}, {"cuda", acc_device_nvidia},
    {"opencl", acc_device_opencl}, {"opencl_gpu", acc_device_opencl_gpu}, {"opencl_cpu", acc_device_opencl_cpu},
};

/* What a backend has. */
typedef struct {
    const fv_backend *backend;
    bool is_listed;
    int count;
    fv_device_info devices[FV_MAX_DEVICES];
    /* Its error says why there are none. */
    fv_context context;
} platform;

static platform platforms[] = {{.backend = &fv_cuda_backend}, {.backend = &fv_opencl_backend}};
static pthread_mutex_t lock;
static pthread_once_t once = PTHREAD_ONCE_INIT;
static fv_acc_device *opened;
/* None until the first use. */
static acc_device_t current_type;
/* For each type, one more than the number that has been chosen. */
static int chosen[acc_device_opencl_cpu + 1];
static const fv_acc_scope nowhere;

static void wait_for_all(void)
{
    for (fv_acc_device *device = opened; device; device = device->next) {
        if (device->is_busy) fv_device_finish(&device->context);
        device->is_busy = false;
    }
}

void fv_acc_wait_at_exit(void) { atexit(wait_for_all); }

static void close_all(void)
{
    fv_context host;
    fv_context_open(&host);
    if (!opened) fv_context_close(&host);
    for (; opened; opened = opened->next) {
        /* The driver may have begun to shut down, and the process takes the session with it anyway. */
        fv_device_hooks hooks = *opened->context.device_hooks;
        hooks.close = NULL;
        opened->context.device_hooks = &hooks;
        fv_context_close(&opened->context);
    }
}

static void make_lock(void)
{
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&lock, &attributes);
    pthread_mutexattr_destroy(&attributes);
}

void fv_acc_lock(void)
{
    pthread_once(&once, make_lock);
    pthread_mutex_lock(&lock);
}

void fv_acc_unlock(void) { pthread_mutex_unlock(&lock); }

void fv_acc_fail(const fv_acc_scope *scope, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    fprintf(stderr, scope->line ? "%s:%d: error: " : scope->file ? "%s: error: " : "error: ", scope->file, scope->line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}

void fv_acc_check(const fv_acc_scope *scope, int status)
{
    if (status != FV_OK) fv_acc_fail(scope, "%s", fv_error_message(&scope->device->context));
}

void *fv_acc_calloc(const fv_acc_scope *scope, size_t bytes)
{
    void *memory = calloc(1, bytes + !bytes);
    if (!memory) fv_acc_fail(scope, "the host is out of memory");
    return memory;
}

static platform *platform_of(acc_device_t type)
{
    platform *self = &platforms[type != acc_device_nvidia];
    if (self->is_listed) return self;
    self->is_listed = true;
    fv_context_open(&self->context);
    if (self->backend->list(&self->context, self->devices, &self->count) != FV_OK) self->count = 0;
    return self;
}

/* The position, among its platform's, of a device of this type; -1 if there are not so many. */
static int position_of(acc_device_t type, int number)
{
    const platform *self = platform_of(type);
    for (int k = 0; k < self->count; k++) {
        bool suits = type == acc_device_opencl_cpu ? !self->devices[k].is_gpu : type != acc_device_opencl_gpu || self->devices[k].is_gpu;
        if (suits && number-- == 0) return k;
    }
    return -1;
}

static int count_of(acc_device_t type)
{
    if (type == acc_device_host || type == acc_device_none) return type == acc_device_host;
    int count = 0;
    while (position_of(type, count) >= 0) count++;
    return count;
}

static acc_device_t type_named(const fv_acc_scope *scope, const char *name)
{
    for (size_t k = 0; k < sizeof type_names / sizeof *type_names; k++)
        if (strcasecmp(name, type_names[k].name) == 0) return type_names[k].type;
    fv_acc_fail(scope, "`%s` is no device type; there are nvidia, opencl, opencl_gpu, opencl_cpu, not_host and host", name);
}

static acc_device_t best_accelerator(void) { return count_of(acc_device_nvidia) ? acc_device_nvidia : acc_device_opencl; }

static acc_device_t default_type(void)
{
    const char *name = getenv("ACC_DEVICE_TYPE");
    acc_device_t type = type_named(&(fv_acc_scope){.file = "ACC_DEVICE_TYPE"}, name && *name ? name : fv_acc_built.device_type);
    if (type != acc_device_default && type != acc_device_not_host) return type;
    return type == acc_device_not_host || count_of(best_accelerator()) ? best_accelerator() : acc_device_none;
}

static acc_device_t current(void)
{
    if (current_type) return current_type;
    if (!(current_type = default_type())) {
        fputs("warning: there is no CUDA or OpenCL device, so regions run on the host\n", stderr);
        current_type = acc_device_host;
    }
    if (current_type == acc_device_host) atexit(close_all);
    return current_type;
}

/* The host, or a type that has a platform. */
static acc_device_t resolved(acc_device_t type)
{
    if (type < acc_device_current || type > acc_device_opencl_cpu) fv_acc_fail(&nowhere, "%d is no device type", (int)type);
    if (type == acc_device_default) return default_type() ? default_type() : acc_device_host;
    if (type == acc_device_not_host) return current() == acc_device_host ? best_accelerator() : current();
    bool is_current = type <= acc_device_none || (type == acc_device_opencl && current() > type);
    return is_current ? current() : type;
}

static int default_number(acc_device_t type)
{
    const char *number = getenv("ACC_DEVICE_NUM"), *name = getenv("FAUVE_DEVICE");
    const char *wanted = name && *name ? name : number ? number : "";
    const platform *self = platform_of(type);
    fv_device_info devices[FV_MAX_DEVICES];
    int count = count_of(type);
    for (int k = 0; k < count; k++) devices[k] = self->devices[position_of(type, k)];
    int found = fv_device_choose(&platform_of(type)->context, devices, count, wanted);
    if (found < 0 && count) fv_acc_fail(&nowhere, "no %s device matches `%s`; `fauve devices` lists them", self->backend->name, wanted);
    return found < 0 ? 0 : found;
}

static int number_of(acc_device_t type)
{
    if (type == acc_device_host) return 0;
    if (!chosen[type]) chosen[type] = default_number(type) + 1;
    return chosen[type] - 1;
}

static fv_acc_device *find_open(const fv_backend *backend, int position)
{
    fv_acc_device *device = opened;
    for (const fv_device *inner; device; device = device->next)
        if ((inner = device->context.device)->backend == backend && inner->index == position) break;
    return device;
}

static bool works_in_place(const fv_device_info *info)
{
    const char *separate = getenv("FAUVE_SEPARATE_MEMORY");
    return !info->is_gpu && info->shares_memory && !(separate && *separate && strcmp(separate, "0") != 0);
}

static fv_acc_device *open_device(const fv_acc_scope *scope, acc_device_t type, int number)
{
    if (type == acc_device_host) return NULL;
    const platform *self = platform_of(type);
    const int position = position_of(type, number < 0 ? number_of(type) : number);
    if (!self->count) fv_acc_fail(scope, "%s", fv_error_message(&self->context));
    if (position < 0) fv_acc_fail(scope, "there is no such %s device; `fauve devices` lists them", self->backend->name);
    fv_acc_device *device = find_open(self->backend, position);
    if (device) return device;

    device = fv_acc_calloc(scope, sizeof *device);
    fv_context_open(&device->context);
    /* The profile is the first device's. Each is opened as if for one, so that a trace can start later. */
    const char *profile_path = opened ? NULL : device->context.profile_path;
    device->context.profile_path = "";
    char name[16];
    snprintf(name, sizeof name, "%d", position);
    if (fv_device_start_named(&device->context, self->backend, fv_acc_built.prelude, false, name) != FV_OK)
        fv_acc_fail(scope, "%s", fv_error_message(&device->context));
    fv_device *inner = device->context.device;
    device->context.profile_path = profile_path;
    inner->is_profiled = profile_path != NULL;
    inner->has_foreign_memory = true;
    device->type = type == acc_device_nvidia ? type : acc_device_opencl;
    device->is_in_place = works_in_place(&self->devices[position]);
    device->next = opened;
    opened = device;
    /* After the driver has registered its own, so that this runs first. */
    if (!device->next) atexit(close_all);
    return device;
}

fv_acc_device *fv_acc_device_at(const fv_acc_scope *scope, int number)
{
    fv_acc_scope own = {scope->file, scope->line, open_device(scope, current(), number), NULL};
    if (own.device) fv_acc_map_declared(&own);
    return own.device;
}

static void choose(const fv_acc_scope *scope, acc_device_t type, int number)
{
    if (number >= 0 && count_of(type) && number >= count_of(type))
        fv_acc_fail(scope, "there is no device %d of this type, only %d", number, count_of(type));
    current();
    current_type = type;
    if (number >= 0) chosen[type] = number + 1;
}

/* The device's session stays open, with its kernels. */
static void shut_down(fv_acc_scope scope, acc_device_t type, int number)
{
    if (type == acc_device_host) return;
    for (int k = 0; k < count_of(type); k++) {
        scope.device = find_open(platform_of(type)->backend, position_of(type, k));
        if (!scope.device || (number >= 0 && k != number)) continue;
        fv_acc_wait(&scope);
        for (size_t left = scope.device->mappings.count; left-- > 0;) {
            fv_acc_mapping *mapping = scope.device->mappings.items[left];
            if (!mapping->structured_count) fv_acc_remove(&scope, mapping);
        }
        fv_device_trim(fv_acc_inner(&scope));
    }
}

/* Runs a statement under the lock. */
#define LOCKED(statement) \
    do { \
        fv_acc_lock(); \
        statement; \
        fv_acc_unlock(); \
    } while (0)

static acc_device_t directed(const fv_acc_scope *scope, const char *name) { return name ? resolved(type_named(scope, name)) : current(); }

void fv_acc_set(fv_acc_scope *scope, const char *type, int number) { LOCKED(choose(scope, directed(scope, type), number)); }
void fv_acc_init(fv_acc_scope *scope, const char *type, int number) { LOCKED(open_device(scope, directed(scope, type), number)); }
void fv_acc_shutdown(fv_acc_scope *scope, const char *type, int number) { LOCKED(shut_down(*scope, directed(scope, type), number)); }

#define HERE (&(fv_acc_scope){.file = __func__})

void acc_set_device_type(acc_device_t type) { LOCKED(choose(HERE, resolved(type), -1)); }
void acc_init(acc_device_t type) { acc_init_device(-1, type); }
void acc_init_device(int number, acc_device_t type) { LOCKED(choose(HERE, resolved(type), -1); open_device(HERE, current(), number)); }
void acc_shutdown(acc_device_t type) { acc_shutdown_device(-1, type); }
void acc_shutdown_device(int number, acc_device_t type) { LOCKED(shut_down(*HERE, resolved(type), number)); }
int acc_on_device(acc_device_t type) { return type == acc_device_host || type == acc_device_none; }

void acc_set_device_num(int number, acc_device_t type)
{
    LOCKED(type = resolved(type); chosen[type] = 0; choose(HERE, type, number));
}

int acc_get_num_devices(acc_device_t type)
{
    int count = 0;
    if (type != acc_device_none) LOCKED(count = count_of(resolved(type)));
    return count;
}

acc_device_t acc_get_device_type(void)
{
    acc_device_t type;
    LOCKED(type = current());
    return type > acc_device_opencl ? acc_device_opencl : type;
}

int acc_get_device_num(acc_device_t type)
{
    int number;
    LOCKED(number = number_of(resolved(type)));
    return number;
}

/* Null for the host, and for a device that is not there. */
static const fv_device_info *info_of(int number, acc_device_t type, const fv_backend **backend, size_t *used_bytes)
{
    const int position = (type = resolved(type)) == acc_device_host ? -1 : position_of(type, number);
    if (position < 0) return NULL;
    const fv_acc_device *device = find_open(*backend = platform_of(type)->backend, position);
    *used_bytes = device ? device->used_bytes : 0;
    return &platform_of(type)->devices[position];
}

size_t acc_get_property(int number, acc_device_t type, acc_device_property_t property)
{
    const fv_device_info *info;
    const fv_backend *backend;
    size_t used_bytes;
    LOCKED(info = info_of(number, type, &backend, &used_bytes));
    if (property == acc_property_shared_memory_support) return !info || works_in_place(info);
    if (!info || property > acc_property_free_memory) return 0;
    return (size_t)info->memory_bytes - (property == acc_property_free_memory ? used_bytes : 0);
}

const char *acc_get_property_string(int number, acc_device_t type, acc_device_property_t property)
{
    const fv_device_info *info;
    const fv_backend *backend;
    size_t used_bytes;
    LOCKED(info = info_of(number, type, &backend, &used_bytes));
    if (!info || property < acc_property_name) return NULL;
    return property == acc_property_name ? info->name : property == acc_property_vendor ? backend->name : info->version;
}
