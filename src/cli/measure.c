#include "cli/cli.h"

#include "base/text.h"
#include "rules/tape.h"
#include "store/map-source.h"

enum { COORDINATES = 4 };

typedef struct {
    const SandMapSource *source;
    gboolean json;
} Surveyor;

/* A feature's name where it has one, and else its kind as map files write it. */
static const char *blocker_name(const SandFeature *feature)
{
    return feature->name[0] != '\0' ? feature->name : sand_terrain_choices().items[feature->kind].id;
}

static void print_json(const SandMap *map, const SandLeg *leg)
{
    const SandFeature *blocker = leg->sight.blocker != SAND_NONE ? &map->features[leg->sight.blocker] : NULL;
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_number(out, "inches", sand_length(leg->line));
    sand_put_number(out, "yards", sand_length(leg->line) * map->yards_per_inch);
    sand_put_flag(out, "visible", leg->sight.visible);
    sand_put_text(out, "blocked_by", blocker != NULL ? blocker_name(blocker) : NULL);
    sand_put_text(out, "blocked_by_kind",
                  blocker != NULL ? sand_terrain_choices().items[blocker->kind].id : NULL);
    sand_put_number(out, "woods", leg->sight.woods);
    sand_put_number(out, "from_height", leg->from_height);
    sand_put_number(out, "to_height", leg->to_height);
    sand_put_flag(out, "uphill", leg->uphill);
    json_builder_end_object(out);
    sand_cli_print_json(out);
}

static void print_text(const SandMap *map, const SandLeg *leg)
{
    sand_cli_print(_("%.2f inches, %.0f yards\n"), sand_length(leg->line),
                   sand_length(leg->line) * map->yards_per_inch);
    if (leg->sight.visible)
        sand_cli_print(_("Line of sight: clear\n"));
    else
        sand_cli_print(
            _("Line of sight: blocked by %s\n"),
            leg->sight.blocker != SAND_NONE ? sand_feature_title(&map->features[leg->sight.blocker]) : "?");
    sand_cli_print(leg->uphill ? _("Height: %.2f to %.2f, uphill\n") : _("Height: %.2f to %.2f\n"),
                   leg->from_height, leg->to_height);
    sand_cli_print(_("In woods: %.2f inches\n"), leg->sight.woods);
}

static gboolean measure(const Surveyor *surveyor, char **words, GError **error)
{
    static const char *const names[COORDINATES] = {"X1", "Y1", "X2", "Y2"};
    const SandMap *map = surveyor->source->map;
    double numbers[COORDINATES] = {0};
    for (int i = 0; i < COORDINATES; i++) {
        if (!sand_parse_number(words[i], 0, i % 2 == 0 ? map->table.max.x : map->table.max.y, &numbers[i],
                               error)) {
            g_prefix_error(error, _("%s must be on the table: "), names[i]);
            return FALSE;
        }
    }
    const SandLeg leg = sand_leg_measure(map, &surveyor->source->rules,
                                         (SandSegment){{numbers[0], numbers[1]}, {numbers[2], numbers[3]}});
    if (surveyor->json)
        print_json(map, &leg);
    else
        print_text(map, &leg);
    return TRUE;
}

static gboolean measure_line(const char *line, gpointer data, GError **error)
{
    g_auto(GStrv) words = sand_split_words(line, error);
    if (words == NULL)
        return FALSE;
    if (g_strv_length(words) != COORDINATES)
        return sand_fail(error, SAND_ERROR_INPUT, _("a line needs four numbers: X1 Y1 X2 Y2"));
    return measure(data, words, error);
}

gboolean sand_cli_measure(const SandInvocation *run, GError **error)
{
    gboolean streaming = TRUE;
    for (guint i = 1; i < run->count; i++)
        streaming = streaming && g_str_equal(run->arguments[i], "-");
    if (!streaming && run->count != COORDINATES + 1) {
        g_set_error_literal(error, SAND_USAGE_ERROR, G_OPTION_ERROR_FAILED, _("wrong number of arguments"));
        return FALSE;
    }
    g_autoptr(SandMapSource) source = sand_map_source_load(run->arguments[0], error);
    if (source == NULL)
        return FALSE;
    Surveyor surveyor = {source, run->json || streaming};
    return streaming ? sand_cli_each_line(measure_line, &surveyor, FALSE, error)
                     : measure(&surveyor, run->arguments + 1, error);
}
