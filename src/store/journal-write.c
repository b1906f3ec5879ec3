#include "store/journal.h"

#include "base/json-writer.h"

SandChoices sand_entry_kinds(void)
{
    static const SandChoice kinds[] = {
        {"setup", NULL}, {"step", NULL}, {"undo", NULL}, {"redo", NULL}, {"mail", NULL}};
    return (SandChoices)SAND_CHOICES(kinds);
}

SandChoices sand_mail_acts(void)
{
    static const SandChoice acts[] = {{"begin", NULL}, {"send", NULL}, {"receive", NULL}, {"end", NULL}};
    return (SandChoices)SAND_CHOICES(acts);
}

SandChoices sand_event_kinds(void)
{
    static const SandChoice kinds[] = {
        {"create", NULL},  {"place", NULL}, {"set", NULL},      {"figure", NULL},   {"moment", NULL},
        {"open", NULL},    {"close", NULL}, {"roll", NULL},     {"cut", NULL},      {"remark", NULL},
        {"parting", NULL}, {"card", NULL},  {"sighting", NULL}, {"encounter", NULL}};
    return (SandChoices)SAND_CHOICES(kinds);
}

SandChoices sand_card_acts(void)
{
    static const SandChoice acts[] = {{"draw", NULL}, {"seal", NULL}, {"play", NULL}, {"return", NULL}};
    return (SandChoices)SAND_CHOICES(acts);
}

SandChoices sand_thing_kinds(void)
{
    static const SandChoice kinds[] = {{"battle", NULL}, {"feature", NULL}, {"unit", NULL}, {"leader", NULL}};
    return (SandChoices)SAND_CHOICES(kinds);
}

SandChoices sand_presences(void)
{
    static const SandChoice presences[] = {
        {"unplaced", NULL}, {"placed", NULL}, {"waiting", NULL}, {"stale", NULL}};
    return (SandChoices)SAND_CHOICES(presences);
}

/* No thing is written as "". */
static void put_thing(JsonBuilder *out, const char *key, const SandTable *table, int thing)
{
    sand_put_text(out, key, thing != SAND_NONE ? sand_table_thing(table, thing)->who->id : "");
}

static void put_identity(JsonBuilder *out, const SandEvent *event, const SandTable *table)
{
    SandIdentity *who = event->create.who;
    sand_put_text(out, "kind", sand_thing_kinds().items[who->kind].id);
    for (int i = 0; i < sand_identity_texts().count; i++)
        if ((*sand_identity_text(who, i))[0] != '\0')
            sand_put_text(out, sand_identity_texts().items[i].id, *sand_identity_text(who, i));
    put_thing(out, "superior", table, event->create.superior);
    sand_put_number(out, "stands", who->stands);
    sand_put_number(out, "worn", who->worn);
    sand_put_number(out, "spent", who->spent);
    sand_put_number(out, "arrives", who->arrives);
    sand_put_flag(out, "house_rated", who->house_rated);
    if (table->system->ruleset == NULL || who->columns == NULL)
        return;
    sand_put_array(out, "columns");
    for (guint i = 0; who->columns[i] != NULL; i++)
        sand_put_text(out, NULL, who->columns[i]);
    json_builder_end_array(out);
}

static void put_value(JsonBuilder *out, const char *key, const SandTable *table, const SandField *field,
                      double value)
{
    if (field->type == SAND_FIELD_THING)
        put_thing(out, key, table, (int)value);
    else
        sand_put_field(out, key, field, value);
}

static void put_remark(JsonBuilder *out, const SandRemark *remark, const SandTable *table)
{
    sand_put_text(out, "remark", table->system->remarks.items[remark->sentence].id);
    put_thing(out, "thing", table, remark->unit);
    put_thing(out, "other", table, remark->other);
    sand_put_number(out, "n", remark->n);
    sand_put_number(out, "m", remark->m);
    if (remark->word != 0)
        sand_put_text(out, "word", table->system->remarks.items[remark->word].id);
    if (strstr(table->system->remarks.items[remark->sentence].label, "{feature}") != NULL)
        sand_put_number(out, "feature", remark->feature);
}

static void put_cause(JsonBuilder *out, SandCause cause, const SandTable *table)
{
    if (cause.words == 0)
        return;
    sand_put_object(out, "cause");
    sand_put_text(out, "words", table->system->remarks.items[cause.words].id);
    put_thing(out, "thing", table, cause.thing);
    sand_put_number(out, "feature", cause.feature);
    json_builder_end_object(out);
}

/* A pool's dice differ from roll to roll, so the roll says what they were. */
static void put_pool(JsonBuilder *out, const SandDice *dice)
{
    sand_put_array(out, "pool");
    for (int i = 0; i < dice->count; i++) {
        sand_put_array(out, NULL);
        sand_put_number(out, NULL, dice->kinds[i].sides);
        sand_put_text(out, NULL, sand_die_colours().items[dice->kinds[i].colour].id);
        json_builder_end_array(out);
    }
    json_builder_end_array(out);
}

static void put_pose(JsonBuilder *out, const char *key, SandPose pose, gboolean has_facing)
{
    sand_put_array(out, key);
    sand_put_number(out, NULL, pose.at.x);
    sand_put_number(out, NULL, pose.at.y);
    if (has_facing)
        sand_put_number(out, NULL, pose.facing);
    json_builder_end_array(out);
}

void sand_journal_write_path(JsonBuilder *out, const char *key, SandFieldType type, const SandPoses *path)
{
    const int count = path != NULL ? path->count : 0;
    if (count > 0 && type != SAND_FIELD_PATH) {
        put_pose(out, key, path->poses[0], type == SAND_FIELD_POSE);
        return;
    }
    sand_put_array(out, key);
    for (int i = 0; i < count; i++)
        put_pose(out, NULL, path->poses[i], TRUE);
    json_builder_end_array(out);
}

static void put_attribute(JsonBuilder *out, const SandEvent *event, const SandTable *table)
{
    const SandField *field = &table->system->attributes.items[event->attribute.index];
    const SandValue now = event->attribute.now;
    put_thing(out, "thing", table, event->thing);
    sand_put_text(out, "attribute", field->id);
    if (sand_value_kind(field) == SAND_VALUE_PATH)
        sand_journal_write_path(out, "value", field->type, now.path);
    else
        put_value(out, "value", table, field,
                  sand_value_kind(field) == SAND_VALUE_NUMBER ? now.number : now.whole);
}

static void put_card(JsonBuilder *out, const SandCardChange *change, const SandTable *table)
{
    const SandPlayingCard *card = &change->card;
    sand_put_text(out, "act", sand_card_acts().items[change->act].id);
    sand_put_number(out, "side", card->side);
    put_thing(out, "thing", table, card->holder);
    if (card->kind != SAND_NONE)
        sand_put_text(out, "card", table->system->deck->kinds.items[card->kind].id);
    if (card->is_played && change->act == SAND_CARD_RETURN)
        sand_put_flag(out, "played", TRUE);
    if (card->salt[0] != '\0')
        sand_put_text(out, "salt", card->salt);
    else if (card->seal[0] != '\0')
        sand_put_text(out, "seal", card->seal);
}

static void put_engagement(JsonBuilder *out, const SandEngagement *engagement, const SandTable *table)
{
    sand_put_text(out, "procedure", table->system->procedures[engagement->procedure]->id);
    sand_put_array(out, "actors");
    for (int i = 0; i < engagement->n_actors; i++)
        put_thing(out, NULL, table, engagement->actors[i]);
    json_builder_end_array(out);
    put_thing(out, "target", table, engagement->target);
}

static void put_figure(JsonBuilder *out, const char *id, double value, SandSource source)
{
    sand_put_text(out, "figure", id);
    sand_put_number(out, "value", value);
    sand_put_text(out, "source", sand_source_choices().items[source].id);
}

static void put_roll(JsonBuilder *out, const SandRoll *roll, const SandTable *table)
{
    const SandProcedure *procedure = table->system->procedures[roll->engagement.procedure];
    put_engagement(out, &roll->engagement, table);
    sand_put_array(out, "dice");
    for (int i = 0; i < roll->dice.count; i++)
        sand_put_number(out, NULL, roll->dice.faces[i]);
    json_builder_end_array(out);
    if (procedure->pool != NULL)
        put_pool(out, &roll->dice);
    sand_put_flag(out, "typed", roll->typed);
    if (roll->is_repeated)
        sand_put_flag(out, "repeated", TRUE);
    if (roll->is_hidden)
        sand_put_flag(out, "hidden", TRUE);
    else
        sand_put_text(out, "result", procedure->results.items[roll->result].id);
    sand_put_number(out, "total", roll->total);

    sand_put_array(out, "modifiers");
    for (int i = 0; i < roll->n_modifiers; i++) {
        const SandModifier *modifier = &roll->modifiers[i];
        sand_put_object(out, NULL);
        put_figure(out, sand_modifier_id(table->system, modifier), modifier->value, modifier->source);
        sand_put_number(out, "argument", modifier->argument);
        sand_put_text(out, "party", sand_party_choices().items[modifier->party].id);
        put_cause(out, modifier->cause, table);
        json_builder_end_object(out);
    }
    json_builder_end_array(out);

    sand_put_object(out, "given");
    for (int i = 0; i < roll->overrides.count; i++) {
        const SandField *input = &procedure->inputs.items[roll->overrides.items[i].input];
        put_value(out, input->id, table, input, roll->overrides.items[i].value);
    }
    json_builder_end_object(out);
}

static void put_sighting(JsonBuilder *out, SandSightingFacts facts)
{
    sand_put_text(out, "view", sand_notice_choices().items[facts.view].id);
    sand_put_text(out, "notice", sand_notice_choices().items[facts.notice].id);
    sand_put_flag(out, "lost", facts.is_lost);
    sand_put_flag(out, "fought", facts.has_fought);
    sand_put_flag(out, "engaged", facts.is_engaged);
    sand_put_flag(out, "public", facts.is_public);
    sand_put_flag(out, "came_unseen", facts.came_unseen);
    sand_put_number(out, "shown_until", facts.shown_until);
    sand_put_number(out, "stranger", facts.stranger);
}

static void put_event(JsonBuilder *out, const SandEvent *event, const SandTable *table)
{
    sand_put_text(out, "event", sand_event_kinds().items[event->kind].id);
    switch (event->kind) {
    case SAND_EVENT_CREATE:
        put_identity(out, event, table);
        break;
    case SAND_EVENT_PLACE:
        put_thing(out, "thing", table, event->thing);
        sand_put_text(out, "presence", sand_presences().items[event->place.now.presence].id);
        sand_put_number(out, "x", event->place.now.pose.at.x);
        sand_put_number(out, "y", event->place.now.pose.at.y);
        sand_put_number(out, "facing", event->place.now.pose.facing);
        break;
    case SAND_EVENT_ATTRIBUTE:
        put_attribute(out, event, table);
        break;
    case SAND_EVENT_FIGURE:
        put_figure(out, table->system->figures.items[event->figure.index].id, event->figure.now.value,
                   event->figure.now.source);
        break;
    case SAND_EVENT_MOMENT:
        sand_put_number(out, "turn", event->moment.now.turn);
        sand_put_number(out, "side", event->moment.now.side);
        sand_put_text(out, "phase", table->system->phases.items[event->moment.now.phase].id);
        break;
    case SAND_EVENT_OPEN:
        put_engagement(out, &event->decision.engagement, table);
        sand_put_number(out, "owner", event->decision.owner);
        break;
    case SAND_EVENT_CLOSE:
        break;
    case SAND_EVENT_CUT:
        sand_put_number(out, "feature", event->cut.feature);
        put_pose(out, "from", (SandPose){event->cut.span.a}, FALSE);
        put_pose(out, "to", (SandPose){event->cut.span.b}, FALSE);
        if (event->cut.hidden_from != 0) {
            sand_put_number(out, "hidden_from", g_bit_nth_lsf(event->cut.hidden_from, -1));
            sand_put_flag(out, "found", event->cut.is_found);
        }
        break;
    case SAND_EVENT_REMARK:
        put_remark(out, &event->remark, table);
        break;
    case SAND_EVENT_PARTING:
        put_thing(out, "thing", table, event->parting.unit);
        put_thing(out, "other", table, event->parting.enemy);
        sand_put_text(out, "why", sand_ending_choices().items[event->parting.why].id);
        break;
    case SAND_EVENT_ROLL:
        put_roll(out, event->roll, table);
        break;
    case SAND_EVENT_CARD:
        put_card(out, event->card, table);
        break;
    case SAND_EVENT_SIGHTING:
        put_thing(out, "thing", table, event->thing);
        put_sighting(out, event->sighting.now->facts);
        break;
    case SAND_EVENT_ENCOUNTER:
        put_thing(out, "thing", table, event->thing);
        break;
    case SAND_EVENT_GUISE:
        g_assert_not_reached();
    }
}

static void put_motive(JsonBuilder *out, const SandMotive *motive, const SandTable *table)
{
    sand_put_object(out, "reason");
    sand_put_text(out, "words", motive->words);
    put_thing(out, "thing", table, motive->thing);
    sand_put_number(out, "feature", motive->feature);
    sand_put_number(out, "n", motive->number);
    json_builder_end_object(out);
}

void sand_journal_write_postmark(JsonBuilder *out, const SandPostmark *mark)
{
    sand_put_text(out, "id", mark->id);
    sand_put_number(out, "side", mark->side);
    sand_put_field(out, "answers", sand_standing_answers_field(), mark->answers);
}

GBytes *sand_journal_write(const SandEntry *entry, const SandTable *table)
{
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_text(out, "entry", sand_entry_kinds().items[entry->kind].id);
    sand_put_number(out, "version", SAND_ENTRY_VERSION);
    if (entry->note != NULL)
        sand_put_text(out, "note", entry->note);
    if (entry->seat != NULL)
        sand_put_text(out, "seat", entry->seat);
    if (entry->request != NULL)
        sand_put_text(out, "request", entry->request);
    if (entry->overruled)
        sand_put_flag(out, "overruled", TRUE);
    if (entry->by_hand)
        sand_put_flag(out, "by_hand", TRUE);
    if (entry->corrects > 0)
        sand_put_number(out, "corrects", entry->corrects);
    if (entry->motive.words != NULL)
        put_motive(out, &entry->motive, table);
    if (entry->answered)
        sand_put_flag(out, "answered", TRUE);
    if (entry->mark != NULL) {
        sand_put_text(out, "act", sand_mail_acts().items[entry->mark->act].id);
        sand_journal_write_postmark(out, entry->mark);
    }
    sand_put_array(out, "events");
    for (guint i = 0; i < entry->events->len; i++) {
        sand_put_object(out, NULL);
        put_event(out, &g_array_index(entry->events, SandEvent, i), table);
        json_builder_end_object(out);
    }
    json_builder_end_array(out);
    json_builder_end_object(out);
    char *text = sand_json_print(out);
    return g_bytes_new_take(text, strlen(text));
}
