/* Times a program that has both OpenACC and OpenMP directives, whichever it is built with. */
#include "../common.h"
#ifdef _OPENACC
#include <fv_acc.h>
#endif

/* Runs `prepare` and then `work` for each repetition. Under OpenACC two more runs time the kernels alone. */
static void measure(Bench *b, void (*prepare)(long), void (*work)(long)) {
    for (int r = 0; r < b->reps; r++) {
        prepare(b->n);
        tic(b);
        work(b->n);
        toc(b);
    }
#ifdef _OPENACC
    for (int r = 0; r < 2; r++) {
        prepare(b->n);
        fv_acc_trace_start();
        work(b->n);
        b->kernel_seconds = fmin(b->kernel_seconds, fv_acc_trace().kernel_seconds);
    }
#endif
}
