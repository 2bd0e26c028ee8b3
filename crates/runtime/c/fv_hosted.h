/* The services that are written in Rust. A program that names one is linked with libfauve_services.a.
   They follow the rules of fv_services.h. */
#ifndef FV_HOSTED_H
#define FV_HOSTED_H

#include "fv_services.h"

/* A discrete Fourier transform along the axes whose bits are set, into complex doubles. */
typedef struct {
    const double *input;
    double *output;
    const ptrdiff_t *extents;
    int rank;
    uint32_t axes;
    bool is_complex, is_inverse, is_symmetric;
} fv_transform;

/* The array is not empty. A failure leaves no error in any context. */
int fv_transform_run(const fv_transform *transform);

/* (file, cell of options and names, expected type, type of `any`, optional list of the variables to bring) */
int fv_load(fv_context *ctx, FV_ARGUMENTS, fv_value **contents);
/* (file, cell of options and names, struct of variables) */
int fv_save(fv_context *ctx, FV_ARGUMENTS);
/* (struct of variables, cell of options and names). A struct whose one field is "#outline" stands for a real array,
   and holds one with a further extent of 0; or for a function handle, and holds an empty cell. */
int fv_whos(fv_context *ctx, FV_ARGUMENTS, fv_value **listing);

/* (file, page, the classes that it may give) */
int fv_imread(fv_context *ctx, FV_ARGUMENTS, fv_value **pixels, fv_value **map, fv_value **alpha);
int fv_imfinfo(fv_context *ctx, FV_ARGUMENTS, fv_value **format, fv_value **pages, fv_value **map);
/* (pixels, map, file, optional format, options...) */
int fv_imwrite(fv_context *ctx, FV_ARGUMENTS);
/* (file): the facts are the rate, the bits, and whether samples are floating point. */
int fv_audioread(fv_context *ctx, FV_ARGUMENTS, fv_value **signal, fv_value **facts);
/* (file, signal, rate, bits) */
int fv_audiowrite(fv_context *ctx, FV_ARGUMENTS);
/* (ZIP or gzip file, folder) */
int fv_extract(fv_context *ctx, FV_ARGUMENTS, fv_value **paths);
int fv_jsondecode(fv_context *ctx, FV_ARGUMENTS, fv_value **value);
int fv_jsonencode(fv_context *ctx, FV_ARGUMENTS, fv_value **text);
/* (text or bytes, format, repeats, whether it follows textread, options...) */
int fv_textscan(fv_context *ctx, FV_ARGUMENTS, fv_value **columns, fv_value **used);

/* (file, options...) */
int fv_readmatrix(fv_context *ctx, FV_ARGUMENTS, fv_value **matrix);
int fv_readcell(fv_context *ctx, FV_ARGUMENTS, fv_value **cell);
int fv_readtable(fv_context *ctx, FV_ARGUMENTS, fv_value **names, fv_value **columns);
int fv_dlmread(fv_context *ctx, FV_ARGUMENTS, fv_value **matrix);
int fv_xlsread(fv_context *ctx, FV_ARGUMENTS, fv_value **numbers, fv_value **texts, fv_value **both);
int fv_importdata(fv_context *ctx, FV_ARGUMENTS, fv_value **data, fv_value **text, fv_value **column_headers,
                  fv_value **row_headers, fv_value **delimiter, fv_value **header_lines);
/* (file, cell of names, cell of the blocks that stand side by side, options...) */
int fv_write_table(fv_context *ctx, FV_ARGUMENTS);

/* The recorder of figures, for fv_graphics.c. It makes the scene on first use, and `result` may be null. */
int fv_scene_call(fv_context *ctx, void **scene, FV_ARGUMENTS, fv_value **result);
/* Writes the open figures, and frees the scene. */
int fv_scene_finish(fv_context *ctx, void **scene);
int fv_contourc(fv_context *ctx, FV_ARGUMENTS, fv_value **lines);
int fv_isosurface(fv_context *ctx, FV_ARGUMENTS, fv_value **faces_and_vertices);

#endif
