#include "base/error.h"

GQuark sand_error_quark(void)
{
    return g_quark_from_static_string("sand-error");
}
