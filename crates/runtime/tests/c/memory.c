#include "check.h"

static double *counting(ptrdiff_t length)
{
    double *x = fv_allocate(ctx, length, sizeof *x, FV_UNSET);
    for (ptrdiff_t k = 0; k < length; k++) x[k] = (double)k + 1;
    return x;
}

static int show(double *x, ptrdiff_t rows, ptrdiff_t columns)
{
    result = fv_wrap(ctx, FV_ARRAY(FV_DOUBLE, x, rows, columns));
    fv_release(x);
    return FV_OK;
}

static double *resize(double *x, ptrdiff_t m, ptrdiff_t n, ptrdiff_t new_m, ptrdiff_t new_n)
{
    return fv_resize(ctx, x, sizeof *x, FV_ZEROED, 2, FV_EXTENTS(m, n), FV_EXTENTS(new_m, new_n));
}

static void copies_only_what_is_shared(void)
{
    FV_TABLE(double, table, 2, 5, 6);
    double *x = counting(3);
    CHECK((uintptr_t)x % 64 == 0 && fv_unique(ctx, x) == x);
    double *y = fv_unique(ctx, fv_retain(x));
    y[0] = 9;
    CHECK_MATRIX(show(x, 1, 3), "[1 2 3]");
    CHECK_MATRIX(show(y, 1, 3), "[9 2 3]");
    y = fv_unique(ctx, fv_retain(FV_TABLE_DATA(double, table)));
    y[0] = 0;
    CHECK_MATRIX(show(y, 1, 2), "[0 6]");
}

static void resizes_and_pastes(void)
{
    CHECK_MATRIX(show(resize(counting(4), 2, 2, 3, 3), 3, 3), "[1 3 0;2 4 0;0 0 0]");
    CHECK_MATRIX(show(resize(counting(6), 2, 3, 3, 2), 3, 2), "[1 3;2 4;0 0]");
    CHECK_MATRIX(show(resize(counting(2), 2, 1, 3, 2), 3, 2), "[1 0;2 0;0 0]");
    CHECK_MATRIX(show(resize(counting(2), 1, 2, 2, 2), 2, 2), "[1 2;0 0]");
    CHECK_MATRIX(show(resize(resize(counting(4), 2, 2, 2, 1), 2, 1, 2, 2), 2, 2), "[1 0;2 0]");
    double *row = counting(2);
    CHECK_MATRIX(show(fv_paste(ctx, counting(4), 2, FV_EXTENTS(2, 2), 0, 1, row, 1), 2, 2), "[1 3;1 2]");
    fv_release(row);

    int64_t copied = fv_counters.bytes_copied;
    double *x = NULL;
    for (ptrdiff_t n = 0; n < 400000; n++) (x = resize(x, 1, n, 1, n + 1))[n] = (double)n;
    CHECK(x[399999] == 399999 && x[7] == 7 && fv_counters.bytes_copied - copied < 2 * 400000 * 8);
    fv_release(x);
}

static void reused_memory_is_cleared(void)
{
    for (ptrdiff_t length = 1; length < 4000000; length += length / 2 + 1) {
        double *dirty = counting(length);
        uintptr_t address = (uintptr_t)dirty;
        fv_release(dirty);
        double *x = fv_allocate(ctx, length, sizeof *x, FV_ZEROED);
        CHECK(x[0] == 0 && x[length / 2] == 0 && x[length - 1] == 0);
        if (fv_pool_is_mapped((size_t)length * sizeof *x)) CHECK((uintptr_t)x == address);
        fv_release(x);
    }
    CHECK(!fv_allocate(ctx, fv_times(fv_times((ptrdiff_t)1 << 40, (ptrdiff_t)1 << 40), 3), 8, FV_ZEROED));
    CHECK_FAILS(FV_FAILED, "MATLAB:nomem");
}

static void frees_long_chains_and_cycles(void)
{
    fv_value *list = NULL, *a, *b;
    for (int k = 0; k < 200000; k++) fv_row_set(ctx, NULL, 0, list, &list);
    fv_box_release(list);
    CHECK(fv_object_new(ctx, &a) == FV_OK && fv_object_new(ctx, &b) == FV_OK);
    fv_object_set(ctx, a, 2, fv_box_retain(b));
    fv_object_set(ctx, b, 0, a);
    CHECK(fv_object_same(ctx, keep(fv_object_get(ctx, b, 0)), a) && !fv_object_get(ctx, b, 5));
    fv_box_release(b);
}

static void structs(void)
{
    fv_value *a = BOX(FV_TEXT("a")), *b = BOX(FV_TEXT("b")), *one = BOX(FV_NUMBER(1)), *two = BOX(FV_NUMBER(2));
    fv_value *names = CELL(2, 1, a, b), *row = CELL(1, 2, one, two), *s = STRUCT(names, row), *changed;
    ptrdiff_t k;
    CHECK(fv_row_set(ctx, fv_box_retain(row), 0, NULL, &changed) == FV_OK && !fv_row_at(keep(changed), 0) &&
          fv_row_at(row, 0) == one);
    CHECK(fv_field_add(ctx, names, FV_VALUES(FV_TEXT("c")), &changed, &k) == FV_OK && k == 2 &&
          fv_numel(keep(changed)) == 3);
    CHECK_FAILS(fv_struct_align(ctx, changed, FV_VALUES(s), &result), "MATLAB:heterogeneousStrucAssignment");
    CHECK_FAILS(fv_field_add(ctx, names, FV_VALUES(FV_TEXT("2c")), &changed, &k), "MATLAB:AddField:InvalidFieldName");
    CHECK_FAILS(fv_field_require(ctx, names, FV_VALUES(FV_TEXT("c")), &k), "MATLAB:nonExistentField");

    bool same;
    CHECK(fv_struct_align(ctx, CELL(2, 1, b, a), FV_VALUES(s), &changed) == FV_OK &&
          fv_row_at(fv_boxes(keep(changed))[0], 0) == two);
    CHECK(fv_isequal(ctx, FV_VALUES(s, changed), &same) == FV_OK && same);
    CHECK(fv_struct_remove(ctx, FV_VALUES(s, a), &changed) == FV_OK && fv_field_at(keep(changed), 0, b) == two);
    CHECK(fv_isequal(ctx, FV_VALUES(s, changed), &same) == FV_OK && !same);
}

static volatile bool goes_on = true;

static int descend(void)
{
    FV_TRY(fv_enter(ctx));
    int status = goes_on ? descend() : FV_OK;
    fv_leave();
    return status == FV_OK ? FV_OK : fv_trace(ctx, "descend", "deep.m", 3);
}

static void errors(void)
{
    CHECK_FAILS(descend(), "MATLAB:recursionLimit");
    CHECK(fv_depth == 0);
    fv_fault(ctx, "a:b", "Index {} exceeds {}.", 2.5, (double)-INFINITY);
    fv_trace(ctx, "inner", "f.m", 7);
    fv_value *identifier, *message, *stack;
    CHECK(fv_caught(ctx, 0, NULL, &identifier, &message, &stack) == FV_OK);
    CHECK_FAILS(fv_raise(ctx, FV_VALUES(keep(identifier), keep(message), keep(stack))), "a:b");
    fv_trace(ctx, "main", "main.m", 2);
    CHECK_OUTPUT(fv_error_report(ctx), "error: Index 2.5 exceeds -Inf.\n  in inner (f.m:7)\n  in main (main.m:2)\n");
}

static void threads_share_buffers_and_keep_the_earliest_error(void)
{
    double *x = counting(4);
    fv_error_handled(ctx);
    fv_loop loop = fv_loop_begin(ctx);
#pragma omp parallel for num_threads(2)
    for (int k = 0; k < 20000; k++) {
        fv_release(fv_unique(ctx, fv_retain(x)));
        if (k % 5000 != 4999) continue;
        fv_fault(ctx, "a:b", "{}", (double)k);
        fv_trace(ctx, "f", "f.m", k);
        fv_loop_fail(&loop, k);
    }
    CHECK(fv_loop_end(&loop) == FV_FAILED && fv_header_of(x)->is.count == 1);
    CHECK_OUTPUT(fv_error_report(ctx), "error: 4999\n  in f (f.m:4999)\n");
    fv_release(x);
}

static void run(void)
{
    copies_only_what_is_shared();
    resizes_and_pastes();
    reused_memory_is_cleared();
    frees_long_chains_and_cycles();
    structs();
    errors();
    threads_share_buffers_and_keep_the_earliest_error();
}
