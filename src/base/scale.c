#include "base/scale.h"

#include "base/error.h"
#include "base/text.h"

static const SandChoice SCALES[] = {
    [SAND_SCALE_15MM] = {"15mm", N_("15mm figures, inches")},
    [SAND_SCALE_6MM] = {"6mm", N_("6mm figures, inches")},
    [SAND_SCALE_25MM] = {"25mm", N_("25mm figures, inches")},
    [SAND_SCALE_15MM_METRIC] = {"15mm-cm", N_("15mm figures, centimetres")},
    [SAND_SCALE_6MM_METRIC] = {"6mm-cm", N_("6mm figures, centimetres")},
    [SAND_SCALE_25MM_METRIC] = {"25mm-cm", N_("25mm figures, centimetres")},
};

SandChoices sand_scale_choices(void)
{
    return (SandChoices)SAND_CHOICES(SCALES);
}

static gboolean is_metric(SandScale scale)
{
    return scale == SAND_SCALE_15MM_METRIC || scale == SAND_SCALE_6MM_METRIC ||
           scale == SAND_SCALE_25MM_METRIC;
}

double sand_scale_factor(SandScale scale)
{
    /* The same ground is 12 inches at 15mm, 9 at 6mm and 18 at 25mm. */
    static const double factors[] = {
        [SAND_SCALE_15MM] = 1,        [SAND_SCALE_6MM] = 0.75,        [SAND_SCALE_25MM] = 1.5,
        [SAND_SCALE_15MM_METRIC] = 1, [SAND_SCALE_6MM_METRIC] = 0.75, [SAND_SCALE_25MM_METRIC] = 1.5};
    return factors[scale];
}

double sand_scale_units(SandScale scale)
{
    return sand_scale_factor(scale) * (is_metric(scale) ? 2.54 : 1);
}

const char *sand_scale_unit_name(SandScale scale)
{
    return is_metric(scale) ? _(" cm") : "″";
}

SandLengthText sand_scale_measured(SandScale scale, double inches)
{
    SandLengthText length;
    g_snprintf(length.text, sizeof length.text, "%.2f%s", inches * sand_scale_units(scale),
               sand_scale_unit_name(scale));
    sand_mark_decimals(length.text);
    return length;
}

SandLengthText sand_scale_figure(SandScale scale, double inches)
{
    SandLengthText length;
    g_snprintf(length.text, sizeof length.text, "%s%s", sand_numeral(inches * sand_scale_units(scale)).text,
               sand_scale_unit_name(scale));
    return length;
}
