#include "play/narration.h"

#include "base/text.h"

/* A move shorter than this is a turn on the spot. */
#define SHORTEST_MOVE 0.005

char *sand_thing_title(const SandTable *table, int thing)
{
    const SandIdentity *who = sand_table_thing(table, thing)->who;
    for (int i = 0; i < table->state->n_things && who->parent[0] != '\0'; i++)
        if (i != thing && g_str_equal(sand_table_thing(table, i)->who->name, who->name))
            return g_strdup_printf("%s (%s)", who->name, who->parent);
    return g_strdup(who->name);
}

char *sand_parties_text(const SandTable *table, const SandEngagement *engagement)
{
    g_autoptr(GString) actors = g_string_new(NULL);
    for (int i = 0; i < engagement->n_actors; i++) {
        g_autofree char *title = sand_thing_title(table, engagement->actors[i]);
        sand_list_append(actors, " + ", title);
    }
    if (engagement->target == SAND_NONE)
        return g_strdup(actors->str);
    g_autofree char *target = sand_thing_title(table, engagement->target);
    return g_strdup_printf(_("%s against %s"), actors->str, target);
}

char *sand_engagement_text(const SandTable *table, const SandEngagement *engagement)
{
    const char *label = _(table->system->procedures[engagement->procedure]->label);
    g_autofree char *parties = sand_parties_text(table, engagement);
    return engagement->n_actors > 0 ? g_strdup_printf(_("%s: %s"), label, parties) : g_strdup(label);
}

char *sand_moment_text(const SandTable *table, SandMoment moment)
{
    GString *text = g_string_new(NULL);
    g_autofree char *clock = sand_scenario_clock(table->scenario, moment.turn);
    g_string_printf(text, _("Turn %d"), moment.turn);
    if (clock[0] != '\0')
        sand_list_append(text, " · ", clock);
    sand_list_append(text, " · ", table->scenario->sides[moment.side].name);
    sand_list_append(text, " · ", _(table->system->phases.items[moment.phase].label));
    return g_string_free(text, FALSE);
}

const char *sand_marker_text(const SandField *field, int value)
{
    return field->type == SAND_FIELD_CHOICE ? _(field->choices.items[value].label) : _(field->label);
}

char *sand_condition_text(const SandTable *table, int thing)
{
    const SandThing *piece = sand_table_thing(table, thing);
    const SandIdentity *who = piece->who;
    if (sand_thing_is_piece(piece) && piece->attributes[SAND_STANDS] == 0)
        return g_strdup(_("Out of the battle"));
    if (piece->place.presence == SAND_PRESENCE_WAITING)
        return who->entry[0] != '\0'
                   ? g_strdup_printf(_("Arrives on turn %d at %s"), who->arrives, who->entry)
                   : g_strdup_printf(_("Arrives on turn %d"), who->arrives);

    GString *text = g_string_new(NULL);
    const char *state = sand_thing_is_piece(piece) ? table->system->look(table, thing).state : NULL;
    if (state != NULL)
        g_string_append(text, _(state));
    if (who->worn + who->spent > 0)
        sand_list_append(text, " · ", _(SAND_STRENGTHS[sand_thing_strength(piece)].label));
    for (int i = 0; i < table->system->attributes.count; i++) {
        const SandField *field = &table->system->attributes.items[i];
        if (field->marker != NULL && piece->attributes[i] != 0 && g_strcmp0(field->label, state) != 0)
            sand_list_append(text, " · ", sand_marker_text(field, piece->attributes[i]));
    }
    if (piece->attributes[SAND_ATTACHED] != SAND_NONE) {
        g_autofree char *with = g_strdup_printf(
            _("With %s"), sand_table_thing(table, piece->attributes[SAND_ATTACHED])->who->name);
        sand_list_append(text, " · ", with);
    }
    if (sand_thing_is_piece(piece) && piece->place.presence == SAND_PRESENCE_UNPLACED)
        sand_list_append(text, " · ", _("Position unknown"));
    return g_string_free(text, FALSE);
}

typedef struct {
    const SandTable *table;
    SandScale scale;
    GPtrArray *lines;
} Teller;

static void say(const Teller *teller, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void say(const Teller *teller, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(teller->lines, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

static void tell_place(const Teller *teller, const SandEvent *event, const char *name)
{
    const SandPlace now = event->place.now;
    const SandPlace was = event->place.was;
    const double inches = sand_distance(was.pose.at, now.pose.at);
    if (now.presence != SAND_PRESENCE_PLACED)
        say(teller, _("%s is lifted from the map."), name);
    else if (was.presence == SAND_PRESENCE_WAITING)
        say(teller, _("%s arrives."), name);
    else if (was.presence == SAND_PRESENCE_UNPLACED)
        say(teller, _("%s is placed on the map."), name);
    else if (inches < SHORTEST_MOVE)
        say(teller, _("%s turns to face %.0f°."), name, now.pose.facing);
    else
        say(teller, _("%s moves %s."), name, sand_scale_measured(teller->scale, inches).text);
}

static void tell_stands(const Teller *teller, const SandEvent *event, const char *name)
{
    const int now = event->attribute.now;
    const int change = abs(now - event->attribute.was);
    if (now > event->attribute.was)
        say(teller,
            sand_ngettext("%s regains %d stand, and has %d.", "%s regains %d stands, and has %d.", change),
            name, change, now);
    else if (now > 0)
        say(teller,
            sand_ngettext("%s loses %d stand, and has %d left.", "%s loses %d stands, and has %d left.",
                          change),
            name, change, now);
    else if (sand_table_thing(teller->table, event->thing)->who->stands > 1)
        say(teller, sand_ngettext("%s loses %d stand, its last.", "%s loses %d stands, its last.", change),
            name, change);
    else
        say(teller, _("%s is out of the battle."), name);
}

static void tell_attribute(const Teller *teller, const SandEvent *event, const char *name)
{
    const SandField *field = &teller->table->system->attributes.items[event->attribute.index];
    const int now = event->attribute.now;
    if (event->attribute.index == SAND_STANDS) {
        tell_stands(teller, event, name);
    } else if (field->label == NULL) {
        return;
    } else if (field->type == SAND_FIELD_THING) {
        const char *other =
            sand_table_thing(teller->table, now != SAND_NONE ? now : event->attribute.was)->who->name;
        say(teller, now != SAND_NONE ? _("%s joins %s.") : _("%s leaves %s."), name, other);
    } else if (field->type == SAND_FIELD_FLAG) {
        say(teller, now != 0 ? _("%s is marked “%s”.") : _("%s is no longer marked “%s”."), name,
            _(field->label));
    } else {
        g_autofree char *value = sand_field_text(field, now);
        say(teller, _("%s: %s."), event->thing == SAND_BATTLE ? _(field->label) : name, value);
    }
}

static void tell_dice(const Teller *teller, const SandRoll *roll)
{
    g_autoptr(GString) faces = g_string_new(NULL);
    for (int i = 0; i < roll->dice.count; i++)
        sand_list_append(faces, ", ", sand_numeral(roll->dice.faces[i]).text);
    if (roll->dice.count > 0)
        say(teller, roll->typed ? _("Real dice: %s; total %s.") : _("Rolled %s; total %s."), faces->str,
            sand_numeral(roll->total).text);
}

static void tell_roll(const Teller *teller, const SandRoll *roll)
{
    const SandSystem *system = teller->table->system;
    const SandProcedure *procedure = system->procedures[roll->engagement.procedure];
    g_autofree char *what = sand_engagement_text(teller->table, &roll->engagement);
    say(teller, _("%s — %s."), what, _(procedure->results.items[roll->result].label));
    tell_dice(teller, roll);
    for (int i = 0; i < roll->n_modifiers; i++) {
        g_autofree char *reason = sand_modifier_text(system, &roll->modifiers[i]);
        say(teller, "%s %s.", sand_signed_numeral(roll->modifiers[i].value).text, reason);
    }
    for (int i = 0; i < roll->overrides.count; i++) {
        const SandOverride given = roll->overrides.items[i];
        const SandField *input = &procedure->inputs.items[given.input];
        g_autofree char *value = input->type == SAND_FIELD_LENGTH
                                     ? g_strdup(sand_scale_figure(teller->scale, given.value).text)
                                     : sand_field_text(input, given.value);
        say(teller, _("Given by the player: %s = %s."), _(input->label), value);
    }
}

/* Of the moves of one thing in an entry, those of a rider who merely went along are not worth a line. */
static gboolean went_along(const SandEntry *entry, guint index, const SandTable *table)
{
    const SandEvent *event = &g_array_index(entry->events, SandEvent, index);
    const SandThing *thing = sand_table_thing(table, event->thing);
    if (index == 0)
        return FALSE;
    const SandEvent *before = event - 1;
    if (before->kind == SAND_EVENT_ATTRIBUTE)
        return before->thing == event->thing
                   ? before->attribute.index == SAND_ATTACHED && before->attribute.now != SAND_NONE
                   : thing->attributes[SAND_ATTACHED] == before->thing;
    return thing->attributes[SAND_ATTACHED] != SAND_NONE;
}

static void tell_event(const Teller *teller, const SandEntry *entry, guint index)
{
    const SandEvent *event = &g_array_index(entry->events, SandEvent, index);
    g_autofree char *text = NULL;
    switch (event->kind) {
    case SAND_EVENT_PLACE:
        text = sand_thing_title(teller->table, event->thing);
        if (!went_along(entry, index, teller->table))
            tell_place(teller, event, text);
        break;
    case SAND_EVENT_ATTRIBUTE:
        text = sand_thing_title(teller->table, event->thing);
        tell_attribute(teller, event, text);
        break;
    case SAND_EVENT_MOMENT:
        text = sand_moment_text(teller->table, event->moment.now);
        say(teller, "%s.", text);
        break;
    case SAND_EVENT_OPEN:
    case SAND_EVENT_CLOSE:
        text = sand_engagement_text(teller->table, &event->decision.engagement);
        if (event->kind == SAND_EVENT_OPEN)
            say(teller, _("Still to roll — %s."), text);
        else if (sand_entry_roll(entry) == NULL)
            say(teller, _("Left unrolled — %s."), text);
        break;
    case SAND_EVENT_ROLL:
        tell_roll(teller, event->roll);
        break;
    case SAND_EVENT_CREATE:
    case SAND_EVENT_FIGURE:
        break;
    }
}

static void tell_step(const Teller *teller, const SandEntry *entry)
{
    if (entry->note != NULL)
        say(teller, _("Note: %s"), entry->note);
    for (guint i = 0; i < entry->events->len; i++)
        tell_event(teller, entry, i);
    if (teller->lines->len == 0)
        say(teller, _("Nothing changes."));
    if (entry->overruled)
        say(teller, _("The umpire overruled the rules."));
}

static void tell_setup(const Teller *teller, const SandEntry *entry)
{
    const guint count = entry->events->len;
    for (guint i = 0; i < count; i++) {
        if (g_array_index(entry->events, SandEvent, i).kind == SAND_EVENT_CREATE) {
            say(teller, _("%s is set up."), teller->table->scenario->name);
            return;
        }
    }
    say(teller,
        sand_ngettext("%u table figure that this game lacked was filled in from the defaults.",
                      "%u table figures that this game lacked were filled in from the defaults.", count),
        count);
}

SandStory sand_narrate(const SandEntry *entry, const SandTable *table, SandScale scale)
{
    const Teller teller = {table, scale, g_ptr_array_new_with_free_func(g_free)};
    if (entry->kind == SAND_ENTRY_SETUP)
        tell_setup(&teller, entry);
    else
        tell_step(&teller, entry->subject != NULL ? entry->subject : entry);
    g_autofree char *first = g_ptr_array_steal_index(teller.lines, 0);
    SandStory story = {0};
    if (entry->subject != NULL) {
        story.headline =
            g_strdup_printf(entry->kind == SAND_ENTRY_UNDO ? _("Undone: %s") : _("Redone: %s"), first);
        g_ptr_array_set_size(teller.lines, 0);
    } else {
        story.headline = g_steal_pointer(&first);
    }
    g_ptr_array_add(teller.lines, NULL);
    story.details = (GStrv)g_ptr_array_free(teller.lines, FALSE);
    return story;
}

void sand_story_clear(SandStory *story)
{
    g_clear_pointer(&story->headline, g_free);
    g_clear_pointer(&story->details, g_strfreev);
}

char *sand_story_text(const SandStory *story)
{
    GString *text = g_string_new(story->headline);
    for (guint i = 0; story->details[i] != NULL; i++)
        sand_list_append(text, " ", story->details[i]);
    return g_string_free(text, FALSE);
}

const SandRoll *sand_entry_roll(const SandEntry *entry)
{
    for (guint i = 0; i < entry->events->len; i++)
        if (g_array_index(entry->events, SandEvent, i).kind == SAND_EVENT_ROLL)
            return g_array_index(entry->events, SandEvent, i).roll;
    return NULL;
}
