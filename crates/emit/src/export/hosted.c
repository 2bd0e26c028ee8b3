struct PREFIX_context {
    fv_context base;
    STATE_MEMBER
};

PREFIX_context *PREFIX_open(void)
{
    PREFIX_context *context = fv_context_new(sizeof *context);
    if (!context) return NULL;
    STATE_OPEN
    return context;
}

void PREFIX_close(PREFIX_context *context)
{
    if (!context) return;
    STATE_CLOSE
    fv_context_delete(&context->base);
}

void PREFIX_free(void *array)
{
    fv_release(array);
}

const char *PREFIX_error_message(const PREFIX_context *context)
{
    return fv_error_message(&context->base);
}

const char *PREFIX_error_identifier(const PREFIX_context *context)
{
    return fv_error_identifier(&context->base);
}
