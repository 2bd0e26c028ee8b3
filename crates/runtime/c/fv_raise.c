/* error and catch. */
#include <stdlib.h>

#include "fv_format.h"

int fv_raise(fv_context *ctx, FV_ARGUMENTS)
{
    const fv_value *stack = count > 2 && fv_class_of(values[2]) == FV_STRUCT ? values[2] : NULL;
    int frame_count = (int)fv_min_index(fv_numel(stack), FV_MAX_FRAMES);
    char *identifier = fv_to_utf8(ctx, values[0]), *message = fv_to_utf8(ctx, values[1]);
    bool has_memory = identifier && message;
    fv_frame frames[FV_MAX_FRAMES] = {{0}};
    for (int k = 0; k < frame_count; k++) {
        const fv_value *line = fv_field_at(stack, k, FV_TEXT("line"));
        frames[k].function = fv_to_utf8(ctx, fv_field_at(stack, k, FV_TEXT("name")));
        frames[k].file = fv_to_utf8(ctx, fv_field_at(stack, k, FV_TEXT("file")));
        frames[k].line = fv_numel(line) > 0 ? fv_i32_from_f64(fv_real_at(line, 0)) : 0;
        has_memory = has_memory && frames[k].function && frames[k].file;
    }
    if (has_memory) fv_fail_with_stack(ctx, identifier, message, frames, frame_count);
    for (int k = 0; k < frame_count; k++) {
        free((char *)frames[k].function);
        free((char *)frames[k].file);
    }
    free(identifier);
    free(message);
    return FV_FAILED;
}

static int describe_frame(fv_context *ctx, const fv_frame *frame, fv_value **row)
{
    FV_TRY(fv_give(fv_new_matrix(ctx, FV_CELL, 1, 3), row));
    FV_TRY(fv_give(fv_from_utf8(ctx, frame->file), &fv_boxes(*row)[0]));
    FV_TRY(fv_give(fv_from_utf8(ctx, frame->function), &fv_boxes(*row)[1]));
    return fv_give(fv_wrap(ctx, FV_NUMBER(frame->line)), &fv_boxes(*row)[2]);
}

static int fill_stack(fv_context *ctx, fv_value *stack)
{
    static const char *const names[] = {"file", "name", "line"};
    FV_TRY(fv_give(fv_new_matrix(ctx, FV_CELL, 3, 1), &stack->label));
    for (int k = 0; k < 3; k++) FV_TRY(fv_give(fv_from_utf8(ctx, names[k]), &fv_boxes(stack->label)[k]));
    for (ptrdiff_t k = 0; k < fv_numel(stack); k++)
        FV_TRY(describe_frame(ctx, &ctx->error.frames[k], &fv_boxes(stack)[k]));
    return FV_OK;
}

int fv_last_error(fv_context *ctx, FV_ARGUMENTS, fv_value **identifier, fv_value **message)
{
    FV_NO_ARGUMENTS;
    return fv_give_both(fv_from_utf8(ctx, fv_error_identifier(ctx)), fv_from_utf8(ctx, fv_error_message(ctx)),
                        identifier, message);
}

int fv_set_last_error(fv_context *ctx, FV_ARGUMENTS)
{
    fv_raise(ctx, count, values);
    fv_error_handled(ctx);
    return FV_OK;
}

int fv_caught(fv_context *ctx, FV_ARGUMENTS, fv_value **identifier, fv_value **message, fv_value **stack)
{
    fv_error_handled(ctx);
    fv_value *frames = fv_new_matrix(ctx, FV_STRUCT, fv_min_index(ctx->error.frame_count, FV_MAX_FRAMES), 1);
    int status = frames ? fill_stack(ctx, frames) : FV_FAILED;
    if (status == FV_OK) status = fv_last_error(ctx, count, values, identifier, message);
    return fv_give_if(status, frames, stack);
}

int fv_error_text(fv_context *ctx, FV_ARGUMENTS, fv_value **row)
{
    const fv_value *stack = values[1];
    bool is_basic = count > 2 && fv_spells(values[2], "basic");
    fv_text text = {0};
    if (!is_basic && fv_class_of(stack) == FV_STRUCT && fv_numel(stack) > 0) {
        fv_text_add_string(&text, "Error using ");
        fv_text_add_value(&text, fv_field_at(stack, 0, FV_TEXT("name")));
        fv_text_printf(&text, " (line %.0f)\n", fv_real_at(fv_field_at(stack, 0, FV_TEXT("line")), 0));
    }
    fv_text_add_value(&text, values[0]);
    return fv_give(fv_text_to_row(ctx, &text), row);
}

/* Words joined by colons, such as MATLAB:badsubscript. */
static bool is_message_identifier(const fv_value *text)
{
    ptrdiff_t length = fv_is_char(text) ? fv_numel(text) : 0, colons = 0;
    for (ptrdiff_t k = 0; k < length; k++) {
        fv_char c = fv_char_at(text, k);
        if (c == ':' && k > 0 && k + 1 < length) colons++;
        else if (!fv_is_letter(c) && !fv_is_digit(c) && c != '_' && c != '-' && c != '.') return false;
    }
    return colons > 0;
}

int fv_read_message(fv_context *ctx, FV_ARGUMENTS, fv_value **identifier, fv_value **message)
{
    const fv_value *first = count > 0 ? fv_unstring(values[0]) : NULL;
    if (count == 0) return fv_fail(ctx, "MATLAB:minrhs", "Not enough input arguments.");
    if (!fv_is_char(first) && fv_numel(first) > 0)
        return fv_fail(ctx, "MATLAB:badformat_mx", "The message must be text.");
    bool has_identifier = count > 1 && (is_message_identifier(first) || fv_numel(first) == 0);
    fv_text name = {0}, text = {0};
    if (count == 1) fv_text_add_value(&text, first);
    else FV_TRY(fv_format(ctx, &text, count - has_identifier, values + has_identifier));
    if (has_identifier) fv_text_add_value(&name, first);
    return fv_give_both(fv_text_to_chars(ctx, &name), fv_text_to_chars(ctx, &text), identifier, message);
}

int fv_error(fv_context *ctx, FV_ARGUMENTS)
{
    fv_value *identifier, *message;
    FV_TRY(fv_read_message(ctx, count, values, &identifier, &message));
    fv_raise(ctx, FV_VALUES(identifier, message));
    fv_box_release(identifier);
    fv_box_release(message);
    return FV_FAILED;
}
