/* `replay`: a whole game as a stream that another program can follow. docs/command-line.md has its keys. */
#include "cli/log.h"
#include "cli/progress.h"
#include "store/game.h"
#include "view/game-json.h"
#include "view/units-json.h"

/* What was last printed of one thing, so that only changes are printed. */
typedef struct {
    JsonNode *unit, *standing;
    SandSentence allowance;
    gboolean is_stirred; /* by the entry in hand */
} Printed;

typedef struct {
    const SandGame *game;
    SandState *state;
    SandTable table;
    Printed *printed;
    JsonNode *score, *battle;
} Stream;

/* Adds what `part` has built to `out`, unless it is the same as last time. */
static void put_if_new(JsonBuilder *out, const char *key, JsonNode **last, JsonBuilder *part)
{
    g_autoptr(JsonNode) node = json_builder_get_root(part);
    if (*last != NULL && json_node_equal(*last, node))
        return;
    g_clear_pointer(last, json_node_unref);
    *last = json_node_ref(node);
    if (key != NULL)
        json_builder_set_member_name(out, key);
    json_builder_add_value(out, json_node_copy(node));
}

static void put_moment(JsonBuilder *out, const SandTable *table)
{
    const SandMoment moment = table->state->moment;
    sand_put_number(out, "turn", moment.turn);
    sand_put_text(out, "side", table->scenario->sides[moment.side].name);
    sand_put_text(out, "phase", table->system->phases.items[moment.phase].id);
}

static void put_value(JsonBuilder *out, const SandTable *table, const SandField *field, double value)
{
    if (field->type == SAND_FIELD_THING)
        sand_put_text(out, field->id, sand_id_of(table, (int)value));
    else
        sand_put_field(out, field->id, field, value);
}

static void put_modifier(JsonBuilder *out, const SandTable *table, const SandModifier *modifier)
{
    const SandCause cause = modifier->cause;
    sand_put_object(out, NULL);
    sand_put_text(out, "id", sand_modifier_id(table->system, modifier));
    sand_put_text(out, "party",
                  modifier->party != SAND_PARTY_NONE ? sand_party_choices().items[modifier->party].id : NULL);
    sand_put_number(out, "value", sand_modifier_effect(modifier));
    sand_put_number(out, "n", modifier->argument);
    sand_put_text(out, "cause", cause.words != 0 ? table->system->remarks.items[cause.words].id : NULL);
    sand_put_text(out, "unit", cause.words != 0 ? sand_id_of(table, cause.thing) : NULL);
    json_builder_end_object(out);
}

static void put_roll(JsonBuilder *out, const SandTable *table, const SandRoll *roll)
{
    const SandProcedure *procedure = table->system->procedures[roll->engagement.procedure];
    sand_put_object(out, NULL);
    sand_put_text(out, "procedure", procedure->id);
    sand_put_array(out, "actors");
    for (int i = 0; i < roll->engagement.n_actors; i++)
        sand_put_text(out, NULL, sand_id_of(table, roll->engagement.actors[i]));
    json_builder_end_array(out);
    sand_put_text(out, "target", sand_id_of(table, roll->engagement.target));
    sand_cli_put_outcome(out, procedure, roll);
    sand_put_array(out, "modifiers");
    for (int i = 0; i < roll->n_modifiers; i++)
        put_modifier(out, table, &roll->modifiers[i]);
    json_builder_end_array(out);
    sand_put_object(out, "given");
    for (int i = 0; i < roll->overrides.count; i++)
        put_value(out, table, &procedure->inputs.items[roll->overrides.items[i].input],
                  roll->overrides.items[i].value);
    json_builder_end_object(out);
    json_builder_end_object(out);
}

static void put_parting(JsonBuilder *out, const SandTable *table, const SandParting *parting)
{
    sand_put_object(out, NULL);
    sand_put_text(out, "unit", sand_id_of(table, parting->unit));
    sand_put_text(out, "why", sand_ending_choices().items[parting->why].id);
    sand_put_text(out, "target", sand_id_of(table, parting->enemy));
    json_builder_end_object(out);
}

static void put_remark(JsonBuilder *out, const SandTable *table, const SandRemark *remark)
{
    sand_put_text(out, "remark", table->system->remarks.items[remark->sentence].id);
    sand_put_text(out, "unit", sand_id_of(table, remark->unit));
    sand_put_text(out, "other", remark->other != SAND_BATTLE ? sand_id_of(table, remark->other) : NULL);
    sand_put_number(out, "n", remark->n);
    sand_put_number(out, "m", remark->m);
}

static void put_standing(JsonBuilder *out, Stream *stream, int thing)
{
    if (thing == SAND_NONE || !sand_thing_is_piece(sand_table_thing(&stream->table, thing)))
        return;
    g_autoptr(JsonBuilder) part = json_builder_new();
    sand_put_object(part, NULL);
    sand_put_text(part, "id", sand_id_of(&stream->table, thing));
    sand_put_standing(part, &stream->table, thing);
    json_builder_end_object(part);
    stream->printed[thing].is_stirred = TRUE;
    put_if_new(out, NULL, &stream->printed[thing].standing, part);
}

/* Bookkeeping, which is most of the journal, shows in no unit unless it links two. */
static void put_attribute_change(JsonBuilder *out, Stream *stream, const SandEvent *event)
{
    const SandField *field = &stream->state->attributes.items[event->attribute.index];
    if (field->label != NULL || field->type == SAND_FIELD_THING)
        put_standing(out, stream, event->thing);
    if (field->type == SAND_FIELD_THING) {
        put_standing(out, stream, event->attribute.was.whole);
        put_standing(out, stream, event->attribute.now.whole);
    }
    stream->printed[event->thing].is_stirred = TRUE;
}

static void put_change(JsonBuilder *out, Stream *stream, const SandEvent *event, int *rolls)
{
    const SandTable *table = &stream->table;
    if (event->kind == SAND_EVENT_CARD || event->kind == SAND_EVENT_GUISE)
        stream->printed[event->thing].is_stirred = TRUE;
    if (event->kind == SAND_EVENT_PLACE)
        put_standing(out, stream, event->thing);
    if (event->kind == SAND_EVENT_ATTRIBUTE)
        put_attribute_change(out, stream, event);
    if (event->kind != SAND_EVENT_ROLL && event->kind != SAND_EVENT_REMARK &&
        event->kind != SAND_EVENT_MOMENT && event->kind != SAND_EVENT_FIGURE)
        return;
    sand_put_object(out, NULL);
    if (event->kind == SAND_EVENT_ROLL) {
        sand_put_number(out, "roll", (*rolls)++);
    } else if (event->kind == SAND_EVENT_REMARK) {
        put_remark(out, table, &event->remark);
    } else if (event->kind == SAND_EVENT_MOMENT) {
        put_moment(out, table);
    } else {
        sand_put_text(out, "figure", table->system->figures.items[event->figure.index].id);
        sand_put_number(out, "value", event->figure.now.value);
    }
    json_builder_end_object(out);
}

/* Applies the entry. */
static void put_changes(JsonBuilder *out, Stream *stream, const SandEntry *entry)
{
    int rolls = 0;
    sand_put_array(out, "changes");
    for (guint i = 0; i < entry->events->len; i++) {
        SandEvent event = g_array_index(entry->events, SandEvent, i);
        sand_event_apply(&event, stream->state);
        if (entry->before != NULL)
            put_change(out, stream, &event, &rolls);
    }
    json_builder_end_array(out);
}

static void put_events(JsonBuilder *out, const SandTable *table, const SandEntry *entry)
{
    const SandEvent *events = (const SandEvent *)(const void *)entry->events->data;
    sand_put_array(out, "rolls");
    for (guint i = 0; i < entry->events->len; i++)
        if (events[i].kind == SAND_EVENT_ROLL)
            put_roll(out, table, events[i].roll);
    json_builder_end_array(out);
    sand_put_array(out, "ended");
    for (guint i = 0; i < entry->events->len; i++)
        if (events[i].kind == SAND_EVENT_PARTING && events[i].parting.why != SAND_ENDS_FOUGHT &&
            events[i].parting.why != SAND_ENDS_CROWDED_OUT)
            put_parting(out, table, &events[i].parting);
    json_builder_end_array(out);
}

static gboolean is_same(SandSentence a, SandSentence b)
{
    return a.words == b.words && a.thing == b.thing && a.length == b.length && a.limit == b.limit;
}

static void put_units(JsonBuilder *out, Stream *stream, gboolean is_new_phase)
{
    const SandTable *table = &stream->table;
    sand_put_array(out, "units");
    g_autoptr(GArray) pieces = sand_table_list_pieces(table);
    for (guint place = 0; place < pieces->len; place++) {
        const int i = g_array_index(pieces, int, place);
        Printed *printed = &stream->printed[i];
        const SandSentence allowance = table->system->looks.allowance(table, i);
        if (printed->unit != NULL && !is_new_phase && !printed->is_stirred &&
            is_same(allowance, printed->allowance))
            continue;
        g_autoptr(JsonBuilder) part = json_builder_new();
        sand_put_unit(part, table, i);
        put_if_new(out, NULL, &printed->unit, part);
        printed->allowance = allowance;
        printed->is_stirred = FALSE;
    }
    json_builder_end_array(out);
}

static void put_standings(JsonBuilder *out, Stream *stream)
{
    g_autoptr(JsonBuilder) battle = json_builder_new();
    g_autoptr(JsonBuilder) score = json_builder_new();
    sand_put_attributes(battle, NULL, &stream->table, SAND_BATTLE);
    put_if_new(out, "state", &stream->battle, battle);
    sand_put_score(score, NULL, &stream->table);
    put_if_new(out, "score", &stream->score, score);
}

static void put_document(JsonBuilder *out, const char *key, GBytes *bytes)
{
    g_autoptr(GBytes) first = sand_json_first(bytes);
    g_autoptr(SandJson) json = sand_json_parse(key, first);
    JsonObject *members = json_node_get_object(sand_json_root(json));
    json_object_remove_member(members, "backdrop");
    json_builder_add_value(json_builder_set_member_name(out, key), json_node_copy(sand_json_root(json)));
}

static void put_terms(JsonBuilder *out, const Stream *stream)
{
    const SandTable *table = &stream->table;
    sand_put_text(out, "system", table->system->id);
    /* It tells of pieces that a side has yet to see. */
    if (table->state->veiled == 0)
        put_document(out, "scenario", stream->game->documents.scenario);
    put_document(out, "map", stream->game->documents.map);
    sand_put_object(out, "figures");
    for (int i = 0; i < table->state->n_figures; i++)
        sand_put_number(out, table->system->figures.items[i].id, sand_table_figure(table, i));
    json_builder_end_object(out);
    sand_put_object(out, "traits");
    for (int thing = 0; thing < table->state->n_things; thing++) {
        const SandIdentity *who = sand_table_thing(table, thing)->who;
        if (who->kind == SAND_THING_UNSEEN || who->stranger > 0)
            continue;
        sand_put_object(out, who->id);
        for (int i = 0; i < table->system->attributes.count; i++)
            if (table->system->attributes.items[i].label != NULL)
                put_value(out, table, &table->system->attributes.items[i], sand_table_get(table, thing, i));
        json_builder_end_object(out);
    }
    json_builder_end_object(out);
}

static void print_entry(Stream *stream, guint index)
{
    const SandEntry *entry = stream->game->history->entries->pdata[index];
    const SandMoment before = stream->state->moment;
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_number(out, "number", index + 1);
    put_changes(out, stream, entry);
    put_moment(out, &stream->table);
    sand_put_flag(out, "umpire", sand_entry_is_umpires(entry));
    put_events(out, &stream->table, entry);
    put_units(out, stream,
              !sand_moment_equal(before, stream->state->moment) || stream->printed[SAND_BATTLE].is_stirred);
    stream->printed[SAND_BATTLE].is_stirred = FALSE;
    put_standings(out, stream);
    if (index == 0)
        put_terms(out, stream);
    json_builder_end_object(out);
    sand_cli_print_json(out);
}

gboolean sand_cli_replay(const SandInvocation *run, GError **error)
{
    g_autoptr(SandGame) game = sand_game_open(run->arguments[0], error);
    if (game == NULL || !sand_cli_look_as(run, &game, error))
        return FALSE;
    const SandState *last = game->table.state;
    g_autoptr(SandState) state = sand_state_new(last->attributes, last->n_figures);
    /* An older game's set-up lacks the figures that came later. */
    memcpy(state->figures, last->figures, (gsize)last->n_figures * sizeof *last->figures);
    state->veiled = last->veiled;
    g_autofree Printed *printed = g_new0(Printed, (gsize)last->n_things);
    Stream stream = {game, state, sand_table_with(&game->table, state), printed};
    for (guint i = 0; i < game->history->entries->len; i++) {
        const SandEntry *entry = game->history->entries->pdata[i];
        if (!entry->undone && entry->subject == NULL)
            print_entry(&stream, i);
    }
    for (int i = 0; i < last->n_things; i++) {
        g_clear_pointer(&printed[i].unit, json_node_unref);
        g_clear_pointer(&printed[i].standing, json_node_unref);
    }
    g_clear_pointer(&stream.score, json_node_unref);
    g_clear_pointer(&stream.battle, json_node_unref);
    return TRUE;
}
