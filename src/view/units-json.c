#include "view/units-json.h"

#include "rules/contact.h"
#include "view/wording.h"

#define PLACES 1e6
enum { ROUND_CORNERS = 16 };

const char *sand_id_of(const SandTable *table, int thing)
{
    return thing != SAND_NONE ? sand_table_thing(table, thing)->who->id : NULL;
}

void sand_put_identity(JsonBuilder *out, const SandIdentity *who)
{
    sand_put_text(out, "id", who->id);
    sand_put_text(out, "name", who->name);
    sand_put_text(out, "side", who->side);
    sand_put_text(out, "command", who->command);
    sand_put_text(out, "parent", who->parent);
    sand_put_text(out, "type", who->type);
    sand_put_text(out, "quality", who->quality);
    sand_put_text(out, "weapon", who->weapon);
    sand_put_number(out, "worn", who->worn > 0 ? (double)who->worn : NAN);
    sand_put_number(out, "spent", who->spent > 0 ? (double)who->spent : NAN);
    sand_put_number(out, "arrives", who->arrives > 0 ? (double)who->arrives : NAN);
}

void sand_put_attributes(JsonBuilder *out, const char *key, const SandTable *table, int thing)
{
    sand_put_object(out, key);
    for (int i = 0; i < table->system->attributes.count; i++)
        if (sand_table_offers_any(table, thing, i))
            sand_put_field(out, table->system->attributes.items[i].id, &table->system->attributes.items[i],
                           sand_table_get(table, thing, i));
    const SandFields cards = sand_table_card_counts(table, thing);
    for (int kind = 0; kind < cards.count; kind++)
        sand_put_number(out, cards.items[kind].id,
                        sand_hand_count(table, sand_leaders_hand(table, thing), kind));
    json_builder_end_object(out);
}

static void put_outline(JsonBuilder *out, const SandStand *stand)
{
    sand_put_array(out, NULL);
    for (int i = 0; i < (stand->round ? ROUND_CORNERS : 4); i++) {
        const SandPoint corner =
            stand->round ? sand_step(stand->centre, sand_heading(360.0 * i / ROUND_CORNERS), stand->width / 2)
                         : sand_stand_corner(stand, i);
        sand_put_array(out, NULL);
        sand_put_number(out, NULL, round(corner.x * PLACES) / PLACES);
        sand_put_number(out, NULL, round(corner.y * PLACES) / PLACES);
        json_builder_end_array(out);
    }
    json_builder_end_array(out);
}

void sand_put_standing(JsonBuilder *out, const SandTable *table, int unit)
{
    const SandThing *thing = sand_table_thing(table, unit);
    const gboolean on_table = sand_thing_on_table(thing) || thing->place.presence == SAND_PRESENCE_LOST;
    sand_put_number(out, "stands", thing->attributes[SAND_STANDS].whole);
    sand_put_flag(out, "on_table", on_table);
    sand_put_number(out, "x", on_table ? thing->place.pose.at.x : NAN);
    sand_put_number(out, "y", on_table ? thing->place.pose.at.y : NAN);
    sand_put_number(out, "facing", on_table ? thing->place.pose.facing : NAN);
    sand_put_text(out, "attached", sand_id_of(table, thing->attributes[SAND_ATTACHED].whole));
    sand_put_attributes(out, "state", table, unit);

    SandFootprint footprint;
    sand_table_footprint(table, unit, &footprint);
    sand_put_array(out, "outlines");
    for (int i = 0; i < footprint.count && on_table; i++)
        put_outline(out, &footprint.stands[i]);
    json_builder_end_array(out);
    sand_put_array(out, "engaged");
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_are_opposed(table, unit, i))
            sand_put_text(out, NULL, sand_id_of(table, i));
    json_builder_end_array(out);
}

static void put_order(JsonBuilder *out, const SandTable *table, int unit)
{
    const SandOrder order = sand_table_order(table, unit);
    if (order.kind == SAND_NO_ORDER) {
        sand_put_text(out, "order", NULL);
        return;
    }
    const SandPose front = sand_order_front(&order);
    sand_put_object(out, "order");
    sand_put_text(out, "kind", SAND_ORDER_KINDS[order.kind].id);
    sand_put_number(out, "x", front.at.x);
    sand_put_number(out, "y", front.at.y);
    sand_put_number(out, "facing", front.facing);
    sand_put_number(out, "width", order.width > 0 ? order.width : NAN);
    json_builder_end_object(out);
}

void sand_put_unit(JsonBuilder *out, const SandTable *table, int unit)
{
    const SandThing *thing = sand_table_thing(table, unit);
    g_autofree char *allowance = sand_allowance_text(table, unit, SAND_SCALE_15MM);
    sand_put_object(out, NULL);
    sand_put_identity(out, thing->who);
    sand_put_number(out, "full_stands", thing->who->stands);
    sand_put_text(out, "strength",
                  thing->who->stranger > 0 ? NULL : SAND_STRENGTHS[sand_thing_strength(thing)].id);
    sand_put_flag(out, "stale",
                  thing->place.presence == SAND_PRESENCE_STALE ||
                      thing->place.presence == SAND_PRESENCE_LOST);
    sand_put_text(out, "orders", allowance);
    put_order(out, table, unit);
    sand_put_standing(out, table, unit);
    json_builder_end_object(out);
}
