#include "view/unit.h"

#include "base/text.h"
#include "rules/own-conditions.h"
#include "view/whereabouts.h"
#include "view/wording.h"

static char *join_words(const char *const *words, gsize count)
{
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < count; i++)
        if (words[i][0] != '\0')
            sand_list_append(text, " · ", words[i]);
    return g_string_free(text, FALSE);
}

/* What a building's ground does, and who is in it. */
static char *holding_text(const SandTable *table, int thing, SandScale scale)
{
    const int feature = sand_table_feature_of(table, thing);
    GString *text = g_string_new(NULL);
    if (feature == SAND_NONE)
        return g_string_free(text, FALSE);
    const int occupant = sand_table_occupant(table, feature);
    g_autofree char *name = occupant != SAND_NONE ? sand_thing_title(table, occupant) : NULL;
    g_autofree char *ground = sand_table_describe_ground(table, table->map->features[feature].kind, scale);
    if (name != NULL)
        g_string_printf(text, _("Held by %s."), name);
    sand_list_append(text, " ", ground != NULL ? ground : "");
    return g_string_free(text, FALSE);
}

static SandUnitView view_one(const SandTable *table, int index, SandScale scale)
{
    const SandThing *thing = sand_table_thing(table, index);
    const SandIdentity *who = thing->who;
    const char *const chain[] = {sand_name(who->side), sand_name(who->command), sand_name(who->parent)};
    g_autofree char *strength = who->kind == SAND_THING_UNIT ? sand_identity_strength(who) : g_strdup("");
    g_autofree char *fields = sand_own_fields_text(table->system->ruleset, who);
    const char *const marks[] = {sand_name(who->type),    sand_name(who->rank),
                                 sand_name(who->quality), strength,
                                 sand_name(who->weapon),  fields};
    g_autofree char *condition = sand_condition_text(table, index);
    g_autofree char *badges = sand_badges_text(table, index);
    return (SandUnitView){.title = sand_table_name(table, index),
                          .subtitle = join_words(chain, G_N_ELEMENTS(chain)),
                          .rating = join_words(marks, G_N_ELEMENTS(marks)),
                          .condition = join_words((const char *[]){condition, badges}, 2),
                          .allowance = sand_allowance_text(table, index, scale),
                          .stands = sand_thing_is_piece(thing) ? sand_stands_text(table, index)
                                                               : holding_text(table, index, scale),
                          .place = sand_place_text(table, index, scale),
                          .enemies = sand_enemies_text(table, index, scale),
                          .is_house_rated = sand_thing_is_house_rated(thing)};
}

static SandUnitView view_many(const SandTable *table, const int *things, int count)
{
    GString *names = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        sand_list_name(names, table, things[i]);
    return (SandUnitView){g_strdup_printf(sand_ngettext("%d selected", "%d selected", count), count),
                          g_string_free(names, FALSE), .stands = g_strdup(_("A stand from each"))};
}

static const char *hint_for(const SandViewer *viewer, gboolean has_pieces)
{
    if (!has_pieces)
        return NULL;
    if (sand_viewer_places_by_hand(viewer))
        return _("You may drag a piece anywhere, and turn it by its gold grip. Arrow keys, Q "
                 "and E do the same in small steps.");
    if (sand_is_deploying(&viewer->game->table))
        return _("Drag it within its side's zone, and turn it by a gold corner.");
    if (viewer->game->table.system->lessons.hint != NULL)
        return _(viewer->game->table.system->lessons.hint);
    return _("Drag to advance or oblique; Shift+drag wheels toward the point first. Drag a gold corner to "
             "wheel. Click an enemy to attack it, and Ctrl+click a friend to add it.");
}

SandUnitView sand_view_units(const SandViewer *viewer, const int *things, int count)
{
    const SandTable *table = &viewer->game->table;
    SandUnitView view =
        count == 1 ? view_one(table, things[0], viewer->scale) : view_many(table, things, count);
    gboolean are_pieces = TRUE;
    view.can_lose = view.can_restore = TRUE;
    for (int i = 0; i < count; i++) {
        const SandThing *thing = sand_table_thing(table, things[i]);
        const int stands = sand_table_get(table, things[i], SAND_STANDS);
        are_pieces = are_pieces && sand_thing_is_piece(thing);
        view.can_lose = view.can_lose && stands > 0;
        view.can_restore = view.can_restore && stands < thing->who->stands;
    }
    view.can_count = are_pieces && sand_viewer_can_count(viewer, things[0]);
    view.has_count =
        view.can_count || (are_pieces && count == 1 && !table->system->looks.look(table, things[0]).is_card);
    view.hint = hint_for(viewer, are_pieces);
    return view;
}

void sand_unit_view_clear(SandUnitView *view)
{
    char *const texts[] = {view->title,     view->subtitle, view->rating, view->condition,
                           view->allowance, view->stands,   view->place,  view->enemies};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

gboolean sand_viewer_can_count(const SandViewer *viewer, int thing)
{
    const SandTable *table = &viewer->game->table;
    return sand_thing_is_piece(sand_table_thing(table, thing)) &&
           (sand_viewer_places_by_hand(viewer) || table->system->rules.is_open);
}

gboolean sand_viewer_can_set(const SandViewer *viewer, int thing, int attribute)
{
    const SandTable *table = &viewer->game->table;
    const SandField *field = &table->system->attributes.items[attribute];
    return field->label != NULL && sand_table_offers_any(table, thing, attribute) &&
           ((!field->is_rating && thing != SAND_BATTLE) || field->is_of_side || viewer->is_umpiring) &&
           (sand_viewer_places_by_hand(viewer) || !sand_is_umpires_setting(table->system, attribute, thing));
}
