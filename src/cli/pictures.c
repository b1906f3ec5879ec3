/* The subcommands that draw. */
#include "cli/cli.h"

#include "base/files.h"
#include "base/text.h"
#include "render/labels.h"
#include "render/picture.h"
#include "store/map-source.h"
#include "store/roster.h"
#include "store/scenario-file.h"

static gboolean save(const SandInvocation *run, GBytes *content, GError **error)
{
    if (content == NULL || !sand_file_write(run->output, content, error))
        return FALSE;
    if (run->json) {
        g_autofree char *shown = g_filename_display_name(run->output);
        g_autoptr(JsonBuilder) out = json_builder_new();
        sand_put_object(out, NULL);
        sand_put_text(out, "file", shown);
        json_builder_end_object(out);
        sand_cli_print_json(out);
    }
    return TRUE;
}

/* The ending also guards against writing over a game or a roster by a slip of the hand. */
static int choose_format(const char *path, SandChoices formats, GError **error)
{
    const char *dot = strrchr(path, '.');
    return sand_cli_choice(_("the ending of the file to write"), dot != NULL ? dot + 1 : "", formats, error);
}

gboolean sand_cli_render(const SandInvocation *run, GError **error)
{
    const int format = choose_format(run->output, sand_picture_formats(), error);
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
    if (source == NULL)
        return FALSE;
    g_autoptr(GBytes) picture = sand_picture_make(
        source->map, &source->rules, source->game != NULL ? &source->game->table : NULL, &options, error);
    return save(run, picture, error);
}

static gboolean is_roster(const char *name)
{
    if (sand_scenario_is_shipped(name) || sand_game_file_sniff(name))
        return FALSE;
    g_autoptr(GBytes) bytes = sand_file_read(name, NULL);
    g_autofree char *text = bytes != NULL ? sand_decode_text(bytes, NULL) : NULL;
    return bytes != NULL && (text == NULL || g_strchug(text)[0] != '{');
}

static SandLabels *labels_of_roster(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = sand_file_read(path, error);
    g_autoptr(GPtrArray) roster = bytes != NULL ? sand_roster_read(path, bytes, error) : NULL;
    g_autofree char *title = g_filename_display_basename(path);
    return roster != NULL ? sand_labels_new(title, roster, NULL) : NULL;
}

/* A scenario's labels are for all of its roster, whichever options a game of it may have. */
static SandLabels *labels_of_battle(const char *name, GError **error)
{
    g_autoptr(SandGame) game = sand_game_load(name, error);
    if (game == NULL)
        return NULL;
    if (game->file != NULL)
        return sand_labels_new_for_table(&game->table);
    g_autoptr(SandKit) kit = sand_kit_load(name, error);
    g_autoptr(GPtrArray) roster =
        kit != NULL ? sand_roster_read(kit->roster.name, kit->roster.bytes, error) : NULL;
    return roster != NULL ? sand_labels_new(game->table.scenario->name, roster, game->table.scenario) : NULL;
}

gboolean sand_cli_labels(const SandInvocation *run, GError **error)
{
    static const SandChoice pdf[] = {{"pdf", NULL}};
    if (choose_format(run->output, (SandChoices)SAND_CHOICES(pdf), error) == SAND_NONE)
        return FALSE;
    const int paper = sand_cli_choice("--paper", run->paper, sand_paper_choices(), error);
    const int scale =
        paper != SAND_NONE ? sand_cli_choice("--scale", run->scale, sand_scale_choices(), error) : SAND_NONE;
    if (scale == SAND_NONE)
        return FALSE;
    const char *name = run->arguments[0];
    g_autoptr(SandLabels) labels =
        is_roster(name) ? labels_of_roster(name, error) : labels_of_battle(name, error);
    g_autoptr(GBytes) content =
        labels != NULL ? sand_labels_pdf(labels, sand_paper_size((SandPaper)paper), (SandScale)scale, error)
                       : NULL;
    return save(run, content, error);
}
