/* Guesses a kind of terrain from what somebody called a layer. */
#include "store/import/import.h"

#include "base/text.h"

/* Besides each kind's own id. All are singular, and in slug form. */
static const char *const OTHER_NAMES[SAND_TERRAIN_COUNT] = {
    [SAND_TERRAIN_ELEVATION] = "hill ridge contour height level slope high-ground",
    [SAND_TERRAIN_FIELD] = "crop farmland cornfield wheat",
    [SAND_TERRAIN_ORCHARD] = "vineyard",
    [SAND_TERRAIN_CAMP] = "tent encampment",
    [SAND_TERRAIN_SAND] = "dune beach",
    [SAND_TERRAIN_WET_GROUND] = "mud",
    [SAND_TERRAIN_SWAMP] = "marsh bog fen",
    [SAND_TERRAIN_BRUSH] = "scrub bush thicket",
    [SAND_TERRAIN_WOODS] = "wood forest tree woodland copse",
    [SAND_TERRAIN_STREAM] = "creek brook",
    [SAND_TERRAIN_POND] = "lake water pool",
    [SAND_TERRAIN_ROAD] = "lane track street path trail",
    [SAND_TERRAIN_SUNKEN_ROAD] = "sunken-lane",
    [SAND_TERRAIN_FORD] = "shallows",
    [SAND_TERRAIN_HEDGE] = "hedgerow",
    [SAND_TERRAIN_DITCH] = "trench",
    [SAND_TERRAIN_PALISADE] = "stockade",
    [SAND_TERRAIN_WALL] = "high-wall",
    [SAND_TERRAIN_HOUSE] = "cottage hut small-building",
    [SAND_TERRAIN_BUILDING] = "church mansion",
    [SAND_TERRAIN_MARKER] = "objective",
};

/* The last word tells most, as in "forest road"; of two that end together, the longer, as in "low wall". */
static gsize merit_of(const char *words, const char *name)
{
    static const char *const ENDINGS[] = {"-", "s-", "es-"};
    gsize best = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(ENDINGS); i++) {
        g_autofree char *sought = g_strconcat("-", name, ENDINGS[i], NULL);
        const char *found = g_strrstr(words, sought);
        if (found != NULL)
            best = MAX(best, ((gsize)(found - words) + strlen(sought)) * 100 + strlen(name));
    }
    return best;
}

int sand_import_guess_kind(const char *name)
{
    /* Inkscape gives every unnamed path such an id. */
    if (g_regex_match_simple("^path[-0-9]+$", name, 0, 0))
        return SAND_NONE;
    g_autofree char *slug = sand_slug(name);
    g_autofree char *words = g_strconcat("-", g_strdelimit(slug, "0123456789", '-'), "-", NULL);
    int guess = SAND_NONE;
    gsize best = 0;
    for (int kind = 0; kind < SAND_TERRAIN_COUNT; kind++) {
        g_autofree char *list =
            g_strjoin(" ", sand_terrain_choices().items[kind].id, OTHER_NAMES[kind], NULL);
        g_auto(GStrv) names = g_strsplit(list, " ", -1);
        for (guint i = 0; names[i] != NULL; i++) {
            const gsize merit = merit_of(words, names[i]);
            guess = merit > best ? kind : guess;
            best = MAX(best, merit);
        }
    }
    return guess;
}
