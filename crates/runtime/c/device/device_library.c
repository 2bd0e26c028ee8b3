/* Opens a driver's shared library and looks up its functions. A library that is in use is never closed. */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "fv_backend.h"

static bool bind_from(const char *path, const fv_symbol *symbols)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) return false;
    for (; symbols->name; symbols++) {
        void *function = dlsym(library, symbols->name);
        if (!function) {
            dlclose(library);
            return false;
        }
        memcpy(symbols->slot, &function, sizeof function);
    }
    return true;
}

bool fv_library_bind(const char *const *files, const fv_symbol *symbols)
{
    const char *toolkits[] = {getenv("CUDA_HOME"), getenv("CUDA_PATH"), "/usr/local/cuda", "/opt/cuda"};
    /* What the process already has comes first: the application's own copy, or a checker such as Oclgrind. */
    if (bind_from(NULL, symbols)) return true;
    for (const char *const *file = files; *file; file++)
        if (bind_from(*file, symbols)) return true;
    for (size_t k = 0; k < sizeof toolkits / sizeof *toolkits; k++) {
        for (const char *const *file = files; toolkits[k] && *file; file++) {
            char path[4096];
            bool fits = snprintf(path, sizeof path, "%s/lib64/%s", toolkits[k], *file) < (int)sizeof path;
            if (fits && bind_from(path, symbols)) return true;
        }
    }
    return false;
}
