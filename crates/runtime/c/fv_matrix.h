/* The working matrices of the numerical services, which compute in double whatever the class of their operands. */
#ifndef FV_MATRIX_H
#define FV_MATRIX_H

#include "fv_access.h"
#include "fv_factor.h"
#include "fv_numerics.h"

/* One call of a service. It owns the memory that it hands out, and the results until it ends well. */
typedef struct {
    fv_context *ctx;
    /* Whether an operand is single, is stored as complex, or has an imaginary part that is not zero. */
    bool is_single, has_pairs, is_complex;
    int buffer_count, result_count;
    void *buffers[16];
    fv_value **results[3];
} fv_job;

fv_job fv_job_open(fv_context *ctx, int operand_count, const fv_value *const *operands);
/* Gives `status` back. */
int fv_job_close(fv_job *job, int status);
/* Turns a factorisation's failure into an error. */
int fv_job_check(fv_job *job, fv_factor_status status);
/* Room for positions, or null. */
ptrdiff_t *fv_job_positions(fv_job *job, ptrdiff_t count);
/* The relative precision of the results. */
double fv_job_epsilon(const fv_job *job);

/* The elements are not set. */
int fv_matrix_new(fv_job *job, ptrdiff_t rows, ptrdiff_t columns, bool is_complex, fv_matrix *made);
/* A copy of an operand, complex if the job is. Dimensions past the second add columns. */
int fv_matrix_read(fv_job *job, const fv_value *value, fv_matrix *made);
/* The same, but it may be the operand's own storage, so it must not change. */
int fv_matrix_borrow(fv_job *job, const fv_value *value, fv_matrix *made);
/* Makes a result of the job's class, from a matrix of the job or from its first rows. */
int fv_matrix_give(fv_job *job, const fv_matrix *a, bool as_pairs, fv_value **out);
/* Makes a result of doubles that count from 1. */
int fv_positions_give(fv_job *job, const ptrdiff_t *positions, ptrdiff_t rows, ptrdiff_t columns, fv_value **out);

/* The doubles in an element. */
static inline ptrdiff_t fv_parts(const fv_matrix *a) { return a->is_complex ? 2 : 1; }
static inline bool fv_matrix_is_empty(const fv_matrix *a) { return a->rows == 0 || a->columns == 0; }

static inline double *fv_element(const fv_matrix *a, ptrdiff_t row, ptrdiff_t column)
{
    return a->data + (row + column * a->stride) * fv_parts(a);
}

static inline double fv_modulus(const fv_matrix *a, ptrdiff_t row, ptrdiff_t column)
{
    const double *element = fv_element(a, row, column);
    return a->is_complex ? hypot(element[0], element[1]) : fabs(element[0]);
}

/* The top left corner, in place. */
static inline fv_matrix fv_corner(const fv_matrix *a, ptrdiff_t rows, ptrdiff_t columns)
{
    fv_matrix corner = {a->data, rows, columns, a->stride, a->is_complex};
    return corner;
}

/* Zeros, with `diagonal` on the diagonal. */
void fv_matrix_set(const fv_matrix *a, double diagonal);
void fv_matrix_scale(const fv_matrix *a, double factor);
/* Clears what lies outside a triangle. */
void fv_matrix_keep(const fv_matrix *a, fv_triangle triangle);
bool fv_matrix_is_triangular(const fv_matrix *a, fv_triangle triangle);
bool fv_matrix_is_hermitian(const fv_matrix *a);
/* The largest sum of a column's magnitudes, or NaN if one is. */
double fv_matrix_norm(const fv_matrix *a);

/* The basic solution of a \ b, with no more rows that are not zero than a's rank. It spoils both. */
int fv_least_squares(fv_job *job, const fv_matrix *a, const fv_matrix *b, fv_matrix *x, double *rank);

#endif
