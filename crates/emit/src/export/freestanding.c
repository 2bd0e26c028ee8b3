void PREFIX_reset(PREFIX_context *context)
{
    memset(context, 0, sizeof *context);
}
