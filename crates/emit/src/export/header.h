BANNER
#ifndef GUARD
#define GUARD

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
RUNTIME

#ifdef __cplusplus
extern "C" {
#endif

INTERFACE

#ifdef __cplusplus
}
#endif

#endif
