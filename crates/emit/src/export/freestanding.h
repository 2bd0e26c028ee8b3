STATE_TYPE
/* Globals, persistents and the last error. Contexts are independent, and each serves one thread at a time. */
typedef struct PREFIX_context {
    /* After a call has failed: MATLAB's identifier for the error, and the line of the source. */
    const char *error_identifier;
    int error_line;
    int depth;
    STATE_MEMBER
} PREFIX_context;

/* Clears the persistents. A context that is all zeros, as a static one starts, needs no reset. */
void PREFIX_reset(PREFIX_context *context);

ENTRY
