/* The entry point of a MEX file. Its context lasts until the function is cleared, as persistent variables do. */
#include "fv_mex.h"

static fv_context *ctx;

static void close_context(void)
{
    fv_border_close(ctx);
    ctx = NULL;
}

void mexFunction(int nlhs, mxArray *plhs[], int nrhs, const mxArray *prhs[])
{
    if (!ctx) {
        if (!(ctx = fv_border_open())) mexErrMsgIdAndTxt("MATLAB:nomem", "Out of memory.");
        ctx->write = fv_mex_write;
        mexAtExit(close_context);
    }
    const int input_count = fv_exported.input_count, output_count = fv_exported.output_count;
    fv_value views[input_count + 1], *inputs[input_count + 2], *outputs[output_count + 1];
    memset(inputs, 0, sizeof inputs);
    memset(outputs, 0, sizeof outputs);

    int status = fv_border_begin(ctx, nrhs, nlhs);
    for (int k = 0; status == FV_OK && k < nrhs; k++)
        status = fv_from_mx(ctx, prhs[k], &(fv_path){NULL, fv_exported.inputs[k].name, 0}, &views[k], &inputs[k]);
    if (status == FV_OK) status = fv_border_call(ctx, nrhs, inputs, nlhs, outputs);
    bool gives_answer = nlhs == 0 && output_count > 0 && !fv_is_unset(outputs[0]);
    for (int k = 0; status == FV_OK && k < nlhs + gives_answer; k++) status = fv_to_mx(ctx, outputs[k], &plhs[k]);

    for (int k = 0; k < input_count; k++) fv_box_release(inputs[k]);
    for (int k = 0; k < output_count; k++) fv_box_release(outputs[k]);
    if (status != FV_OK) fv_mex_raise(ctx);
}
