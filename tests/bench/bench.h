/* Timing for the benchmarks. Each reports ratios to a baseline that is measured in the same run. */
#pragma once

#include <glib.h>

/* A clock in seconds. */
static inline double bench_now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static inline int bench_compare(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts the array of double. `share` is 0.5 for the median. */
static inline double bench_percentile(GArray *seconds, double share)
{
    g_array_sort(seconds, bench_compare);
    return g_array_index(seconds, double, (guint)(share * (seconds->len - 1) + 0.5));
}
