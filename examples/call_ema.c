/* Calls ema.m from C.

     fauve build examples/ema.m --args 'double(1,:), double' -o ema && make -C ema
     cc -Iema examples/call_ema.c ema/libema.a -lm && ./a.out
*/
#include <stdio.h>

#include "ema.h"

static void smooth(ema_context *context, double alpha)
{
    const double samples[] = {2, 4, 8};
    ema_double_array levels;
    if (ema(context, (ema_double_view){samples, {1, 3}}, alpha, &levels) != 0) {
        puts(ema_error_message(context));
        return;
    }
    ptrdiff_t count = levels.size[1];
    for (ptrdiff_t k = 0; k < count; k++) printf("%g%c", levels.data[k], k + 1 < count ? ' ' : '\n');
    ema_free(levels.data);
}

int main(void)
{
    ema_context *context = ema_open();
    if (!context) return 1;
    smooth(context, 0.5);
    smooth(context, 2);
    ema_close(context);
    return 0;
}
