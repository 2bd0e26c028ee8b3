/* Globals, persistents and the last error. Contexts are independent, and each serves one thread at a time. */
typedef struct PREFIX_context PREFIX_context;

/* Returns null if there is no memory. */
PREFIX_context *PREFIX_open(void);
/* Free the outputs first. Null is allowed. */
void PREFIX_close(PREFIX_context *context);

ENTRY

/* Frees an output array. Null is allowed. */
void PREFIX_free(void *array);

/* The last error, in UTF-8. The text lasts until the next call with this context. */
const char *PREFIX_error_message(const PREFIX_context *context);
const char *PREFIX_error_identifier(const PREFIX_context *context);
