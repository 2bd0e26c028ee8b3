/* All that generated code includes. */
#ifndef FV_RUNTIME_H
#define FV_RUNTIME_H

#include "fv_buffer.h"
#include "fv_context.h"
#include "fv_hosted.h"
#include "fv_numerics.h"
#include "fv_product.h"
#include "fv_scalar.h"
#include "fv_services.h"
#include "fv_value.h"

#endif
