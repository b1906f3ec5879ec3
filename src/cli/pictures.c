#include "cli/cli.h"

#include "base/text.h"
#include "render/picture.h"
#include "store/map-source.h"

gboolean sand_cli_render(const SandInvocation *run, GError **error)
{
    const int format = sand_cli_format(run->output, sand_picture_formats(), error);
    const int scale =
        format != SAND_NONE ? sand_cli_choice("--scale", run->scale, sand_scale_choices(), error) : SAND_NONE;
    if (scale == SAND_NONE)
        return FALSE;
    SandPictureOptions options = {(SandPictureFormat)format, (SandScale)scale, 0};
    if (run->resolution != NULL &&
        !sand_parse_number(run->resolution, 1, 600, &options.pixels_per_inch, error)) {
        g_prefix_error(error, "--pixels-per-inch: ");
        return FALSE;
    }
    g_autoptr(SandMapSource) source = sand_map_source_load(run->arguments[0], error);
    if (source == NULL || (source->game != NULL && !sand_cli_look_as(run, &source->game, error)))
        return FALSE;
    g_autoptr(GBytes) picture = sand_picture_make(
        source->map, &source->rules, source->game != NULL ? &source->game->table : NULL, &options, error);
    return sand_cli_save(run, picture, error);
}
