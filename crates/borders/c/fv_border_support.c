/* The parts of fv_border.h that need no compiled function. */
#define _GNU_SOURCE

#include <dlfcn.h>
#include <stdarg.h>
#ifdef _OPENMP
#include <omp.h>
#endif

#include "fv_border.h"

static void spell_path(char *text, size_t size, const fv_path *path)
{
    if (path->parent) spell_path(text, size, path->parent);
    size_t used = strlen(text);
    if (path->name) snprintf(text + used, size - used, path->parent ? ".%s" : "%s", path->name);
    else snprintf(text + used, size - used, "{%ld}", (long)path->position + 1);
}

int fv_refuse(fv_context *ctx, const fv_path *path, const char *format, ...)
{
    char name[256] = "", rest[640];
    spell_path(name, sizeof name, path);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rest, sizeof rest, format, arguments);
    va_end(arguments);
    return fv_fail(ctx, FV_BAD_INPUT, "The input '%s' %s.", name, rest);
}

void fv_keep_threads(void)
{
#ifdef _OPENMP
    Dl_info library;
    if (dladdr((void *)omp_get_max_threads, &library)) dlopen(library.dli_fname, RTLD_LAZY | RTLD_NODELETE);
#endif
}
