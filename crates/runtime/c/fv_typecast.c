/* typecast: the same bytes as another class. */
#include <string.h>

#include "fv_access.h"

int fv_typecast(fv_context *ctx, FV_ARGUMENTS, fv_value **column)
{
    (void)count;
    const fv_value *like = values[0], *x = values[1];
    size_t bytes = (size_t)fv_numel(x) * fv_element_size(x);
    if (fv_class_of(x) >= FV_LOGICAL || fv_class_of(like) >= FV_LOGICAL || fv_is_complex(x))
        return fv_fail(ctx, "MATLAB:typecast:unsupportedClass", "typecast converts between real numeric classes only.");
    if (bytes % fv_element_size(like) != 0)
        return fv_fail(ctx, "MATLAB:typecast:notEnoughInputElements",
                       "Too few input values to make a whole number of '%s' elements.",
                       fv_class_name(fv_class_of(like)));
    FV_TRY(fv_give(fv_new_matrix(ctx, fv_class_of(like), (ptrdiff_t)(bytes / fv_element_size(like)), 1), column));
    if (bytes > 0) memcpy((*column)->data, x->data, bytes);
    return FV_OK;
}
