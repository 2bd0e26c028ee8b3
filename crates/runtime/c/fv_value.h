/* A MATLAB value of any class: a counted box on the heap, or a view on the stack that describes an argument
   of a service. Null stands for []. Boxes do not change once shared, handle objects apart. */
#ifndef FV_VALUE_H
#define FV_VALUE_H

#include "fv_buffer.h"

typedef enum {
    FV_DOUBLE,
    FV_SINGLE,
    FV_INT8,
    FV_INT16,
    FV_INT32,
    FV_INT64,
    FV_UINT8,
    FV_UINT16,
    FV_UINT32,
    FV_UINT64,
    FV_LOGICAL,  /* a byte each */
    FV_CHAR,     /* UTF-16 */
    FV_CELL,     /* from here on, each element is a box */
    FV_STRING,   /* of a character row */
    FV_STRUCT,   /* of a row of field values; the label is the cell of their names */
    FV_FUNCTION, /* of the row of captured values; the tag names the code, and the label is its text */
    FV_OBJECT    /* of a row of properties; the tag names the class, and the label is its name */
} fv_class;

typedef enum {
    FV_FORM_BOX,    /* on the heap; `data` is a buffer */
    FV_FORM_HANDLE, /* the same, for the mutable row of a handle object */
    FV_FORM_BUFFER, /* a view; `data` is a buffer */
    FV_FORM_PLAIN,  /* a view; `data` points at bare elements */
    FV_FORM_ASCII   /* a view; `data` is a C string */
} fv_form;

struct fv_value {
    ptrdiff_t count;
    uint8_t class_id; /* fv_class */
    uint8_t form;     /* fv_form */
    bool is_complex;  /* stored as pairs; unless the tag is 1, it counts as real when every imaginary part is zero */
    uint8_t rank;     /* at least 2; read the extents with fv_extent */
    uint32_t tag;
    void *data;
    fv_value *label;
    ptrdiff_t dims[FV_MAX_RANK];
};

/* A box of the form FV_FORM_HANDLE is in a ring with the context's others, so that cycles can be found. */
typedef struct fv_handle {
    fv_value row;
    struct fv_handle *previous, *next;
} fv_handle;

extern fv_lock fv_handle_lock;

/* Views, which last until the end of the enclosing block. The trailing arguments are the extents.

       fv_printf(ctx, FV_VALUES(FV_TEXT("%d: %g\n"), FV_NUMBER(k), FV_ARRAY(FV_DOUBLE, x, 1, n)), &bytes) */
#define FV_VIEW(class_id, form, is_complex, tag, data, label, ...)         \
    (&(const fv_value){FV_IMMORTAL,                                        \
                       class_id,                                           \
                       form,                                               \
                       is_complex,                                         \
                       sizeof FV_EXTENTS(__VA_ARGS__) / sizeof(ptrdiff_t), \
                       tag,                                                \
                       (void *)(data),                                     \
                       label,                                              \
                       {__VA_ARGS__}})
#define FV_ARRAY(class_id, buffer, ...) FV_VIEW(class_id, FV_FORM_BUFFER, false, 0, buffer, NULL, __VA_ARGS__)
#define FV_PLAIN(class_id, elements, ...) FV_VIEW(class_id, FV_FORM_PLAIN, false, 0, elements, NULL, __VA_ARGS__)
#define FV_ELEMENT(T, x) ((T[1]){x})
#define FV_SCALAR(class_id, T, x) FV_VIEW(class_id, FV_FORM_PLAIN, false, 0, FV_ELEMENT(T, x), NULL, 1, 1)
#define FV_NUMBER(x) FV_SCALAR(FV_DOUBLE, double, x)
/* A character row, from an ASCII literal or from UTF-16 code units. */
#define FV_TEXT(literal) FV_VIEW(FV_CHAR, FV_FORM_ASCII, false, 0, literal, NULL, 1, sizeof literal - 1)
#define FV_UTF16(...)                                                                     \
    FV_VIEW(FV_CHAR, FV_FORM_PLAIN, false, 0, ((const uint16_t[]){__VA_ARGS__}), NULL, 1, \
            sizeof((const uint16_t[]){__VA_ARGS__}) / sizeof(uint16_t))
/* The two arguments `count, values` of a service. With no values, pass `0, NULL`. */
#define FV_VALUES(...) \
    (int)(sizeof((const fv_value *[]){__VA_ARGS__}) / sizeof(fv_value *)), ((const fv_value *[]){__VA_ARGS__})

/* A new box with the contents of a view, whose buffer and label it retains, or null on failure.
   The buffer is brought to the host, so a service may read whatever a box holds. */
fv_value *fv_wrap(fv_context *ctx, const fv_value *view);

/* A box with the same class, extents and tag as `like`, and no data or label yet; or null on failure. */
fv_value *fv_box_new(fv_context *ctx, const fv_value *like, fv_form form);
size_t fv_element_size(const fv_value *value);
void fv_box_destroy(fv_value *box);

static inline fv_value *fv_box_retain(const fv_value *box)
{
    if (box) fv_count_up(&((fv_value *)box)->count);
    return (fv_value *)box;
}

static inline void fv_box_release(const fv_value *box)
{
    if (box && fv_count_down(&((fv_value *)box)->count)) fv_box_destroy((fv_value *)box);
}

/* The parts of a value, which may be null. The buffer and the label are borrowed. */
static inline fv_class fv_class_of(const fv_value *value) { return value ? (fv_class)value->class_id : FV_DOUBLE; }
static inline bool fv_is_complex(const fv_value *value) { return value && value->is_complex; }
static inline ptrdiff_t fv_tag(const fv_value *value) { return value ? (ptrdiff_t)value->tag : 0; }
static inline void *fv_data(const fv_value *value) { return value ? value->data : NULL; }
static inline fv_value *fv_label(const fv_value *value) { return value ? value->label : NULL; }

static inline ptrdiff_t fv_extent(const fv_value *value, int axis)
{
    if (!value) return axis < 2 ? 0 : 1;
    return axis < value->rank ? value->dims[axis] : 1;
}

static inline ptrdiff_t fv_numel(const fv_value *value)
{
    if (!value) return 0;
    size_t numel = 1;
    for (int axis = 0; axis < value->rank; axis++) numel *= (size_t)value->dims[axis];
    return (ptrdiff_t)numel;
}

#endif
