#include "fv_dynamic.h"

static int fv_entry_call(fv_context *ctx, fv_value *const *fv_inputs, fv_value **fv_outputs)
{
    (void)fv_inputs, (void)fv_outputs;
    BODY
    return fv_status;
}

static void fv_entry_release(void *fv_state)
{
    (void)fv_state;
    STATE_CLOSE
}

const fv_compiled fv_entry = {fv_entry_call, STATE_SIZE, fv_entry_release};
