/* The part of the MEX interface that MATLAB and Octave both document, with separate real and imaginary parts.
   It is declared here as Octave has it, so that building for Octave needs none of its development files. */
#ifndef FV_MX_H
#define FV_MX_H

#ifdef MATLAB_MEX_FILE
#include <mex.h>
#else
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct mxArray mxArray;
typedef int64_t mwSize, mwIndex;
typedef char mxChar;
typedef enum { mxREAL, mxCOMPLEX } mxComplexity;
typedef enum {
    mxCELL_CLASS = 1,
    mxSTRUCT_CLASS,
    mxLOGICAL_CLASS,
    mxCHAR_CLASS,
    mxDOUBLE_CLASS = 6,
    mxSINGLE_CLASS,
    mxINT8_CLASS,
    mxUINT8_CLASS,
    mxINT16_CLASS,
    mxUINT16_CLASS,
    mxINT32_CLASS,
    mxUINT32_CLASS,
    mxINT64_CLASS,
    mxUINT64_CLASS
} mxClassID;

void mexFunction(int nlhs, mxArray *plhs[], int nrhs, const mxArray *prhs[]);
int mexAtExit(void (*function)(void));
int mexCallMATLAB(int nlhs, mxArray *plhs[], int nrhs, mxArray *prhs[], const char *name);
void mexErrMsgIdAndTxt(const char *identifier, const char *format, ...);
void mexLock(void);
int mexPrintf(const char *format, ...);

mxArray *mxCreateCellArray(mwSize rank, const mwSize *dims);
mxArray *mxCreateCharArray(mwSize rank, const mwSize *dims);
mxArray *mxCreateDoubleScalar(double value);
mxArray *mxCreateLogicalArray(mwSize rank, const mwSize *dims);
mxArray *mxCreateSparse(mwSize rows, mwSize columns, mwSize room, mxComplexity complexity);
mxArray *mxCreateSparseLogicalMatrix(mwSize rows, mwSize columns, mwSize room);
mxArray *mxCreateString(const char *text);
mxArray *mxCreateStructArray(mwSize rank, const mwSize *dims, int field_count, const char **names);
mxArray *mxCreateUninitNumericArray(mwSize rank, const mwSize *dims, mxClassID class_id, mxComplexity complexity);

mxArray *mxGetCell(const mxArray *cell, mwIndex position);
mxClassID mxGetClassID(const mxArray *array);
const char *mxGetClassName(const mxArray *array);
void *mxGetData(const mxArray *array);
const mwSize *mxGetDimensions(const mxArray *array);
mxArray *mxGetFieldByNumber(const mxArray *array, mwIndex position, int field);
const char *mxGetFieldNameByNumber(const mxArray *array, int field);
void *mxGetImagData(const mxArray *array);
mwIndex *mxGetIr(const mxArray *sparse);
mwIndex *mxGetJc(const mxArray *sparse);
mwSize mxGetNumberOfDimensions(const mxArray *array);
size_t mxGetNumberOfElements(const mxArray *array);
int mxGetNumberOfFields(const mxArray *array);
double mxGetScalar(const mxArray *array);
int mxGetString(const mxArray *array, char *text, mwSize size);
bool mxIsComplex(const mxArray *array);
bool mxIsSparse(const mxArray *array);
void mxSetCell(mxArray *cell, mwIndex position, mxArray *value);
void mxSetFieldByNumber(mxArray *array, mwIndex position, int field, mxArray *value);
#endif

#endif
