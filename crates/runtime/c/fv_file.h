/* The files that a program has open. Identifiers 0, 1 and 2 are the standard streams. */
#ifndef FV_FILE_H
#define FV_FILE_H

#include "fv_text.h"

typedef struct {
    FILE *stream;
    /* Null for the standard streams. */
    char *name;
    const char *mode;
    bool is_big_endian;
    bool is_latin1;
    bool was_writing;
} fv_file;

typedef enum { FV_READING, FV_WRITING, FV_NEITHER } fv_file_use;

/* The file with this identifier, ready for that use; null on failure. */
fv_file *fv_file_for(fv_context *ctx, const fv_value *identifier, fv_file_use use);
/* Standard output and error go through the context. Gives the number of bytes written. */
size_t fv_file_write(fv_context *ctx, fv_file *file, const void *bytes, size_t length);

/* Whether a name of a byte order, such as 'ieee-be', means big-endian. */
bool fv_names_big_endian(const fv_value *order);

#endif
