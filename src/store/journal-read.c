#include "store/journal.h"

#include "map/map-file.h"
#include "store/upgrade.h"

#define LARGEST 1e6
enum { MOST_EVENTS = SAND_MAX_THINGS * 80 };

typedef struct {
    SandJson *json;
    const SandTable *table;
    SandDraft *draft;
} Reader;

/* "" is no thing. */
static int find_thing(SandJson *json, JsonNode *node, const SandState *state)
{
    const char *id = sand_json_text(json, node);
    const int thing = sand_state_find(state, id);
    if (thing == SAND_NONE && id[0] != '\0')
        sand_json_fault(json, node, _("there is no unit “%s”"), id);
    return thing;
}

static int need_thing(const Reader *reader, JsonNode *node)
{
    const int thing = find_thing(reader->json, node, reader->draft->state);
    if (thing == SAND_NONE)
        sand_json_fault(reader->json, node, _("there is no unit “%s”"), "");
    return thing;
}

static int need_choice(const Reader *reader, JsonNode *object, const char *key, SandChoices choices)
{
    return sand_json_choice(reader->json, sand_json_need(reader->json, object, key), choices);
}

static int find_field(SandJson *json, JsonNode *node, SandFields fields, const char *id)
{
    g_autoptr(GError) error = NULL;
    const int index = sand_fields_find(fields, id, &error);
    if (index == SAND_NONE)
        sand_json_fault(json, node, "%s", error->message);
    return index;
}

static double read_value(SandJson *json, JsonNode *node, const SandField *field, const SandState *state)
{
    return field->type == SAND_FIELD_THING ? find_thing(json, node, state)
                                           : sand_json_field(json, node, field);
}

static SandPose read_pose(SandJson *json, JsonNode *node, gboolean has_facing)
{
    double parts[3] = {0};
    for (guint i = 0; i < (has_facing ? 3 : 2); i++)
        parts[i] = sand_json_number(json, sand_json_item(json, node, i), -LARGEST, LARGEST);
    return (SandPose){{parts[0], parts[1]}, parts[2]};
}

static SandPoses read_path(SandJson *json, JsonNode *node, SandFieldType type)
{
    SandPoses path = {(int)sand_json_length(json, node, SAND_MAX_PATH)};
    if (path.count > 0 && type != SAND_FIELD_PATH)
        return (SandPoses){1, {read_pose(json, node, type == SAND_FIELD_POSE)}};
    for (int i = 0; i < path.count; i++)
        path.poses[i] = read_pose(json, sand_json_item(json, node, (guint)i), TRUE);
    return path;
}

void sand_journal_read_attribute(SandJson *json, const char *id, JsonNode *value, int thing, SandDraft *draft)
{
    const SandState *state = draft->state;
    const int attribute = find_field(json, value, state->attributes, id);
    if (!sand_json_ok(json))
        return;
    const SandField *field = &state->attributes.items[attribute];
    if (sand_value_kind(field) == SAND_VALUE_PATH) {
        const SandPoses path = read_path(json, value, field->type);
        sand_draft_set_poses(draft, thing, attribute, path.poses, path.count);
        return;
    }
    if (sand_value_kind(field) == SAND_VALUE_NUMBER) {
        sand_draft_set_number(draft, thing, attribute, sand_json_field(json, value, field));
        return;
    }
    const int now = (int)read_value(json, value, field, state);
    if (attribute == SAND_STANDS && now > state->things[thing].who->stands)
        sand_json_fault(json, value, _("this is more stands than the unit has"));
    if (attribute == SAND_ATTACHED && now != SAND_NONE &&
        (now == thing || state->things[now].who->kind != SAND_THING_UNIT))
        sand_json_fault(json, value, _("only another unit can be attached to"));
    if (sand_json_ok(json))
        sand_draft_set(draft, thing, attribute, now);
}

static GStrv read_columns(SandJson *json, JsonNode *list)
{
    g_autoptr(GStrvBuilder) columns = g_strv_builder_new();
    for (guint i = 0; i < sand_json_length(json, list, SAND_MAX_CSV_CELLS); i += 2)
        g_strv_builder_add_many(columns, sand_json_text(json, sand_json_item(json, list, i)),
                                sand_json_text(json, sand_json_item(json, list, i + 1)), NULL);
    return list != NULL ? g_strv_builder_end(columns) : NULL;
}

static void read_creation(const Reader *reader, JsonNode *node)
{
    SandJson *json = reader->json;
    const SandState *state = reader->draft->state;
    SandIdentity who = {.id = (char *)"",
                        .kind = (SandThingKind)need_choice(reader, node, "kind", sand_thing_kinds())};
    const gboolean piece = who.kind == SAND_THING_UNIT || who.kind == SAND_THING_LEADER;
    for (int i = 0; i < sand_identity_texts().count; i++)
        *sand_identity_text(&who, i) =
            (char *)sand_json_find_text(json, node, sand_identity_texts().items[i].id);
    who.stands = sand_json_need_whole(json, node, "stands", piece, piece ? SAND_MAX_STANDS : 0);
    who.worn = sand_json_need_whole(json, node, "worn", 0, SAND_MAX_STANDS);
    who.spent = sand_json_need_whole(json, node, "spent", 0, SAND_MAX_STANDS);
    who.arrives = sand_json_need_whole(json, node, "arrives", 0, SAND_MAX_TURNS);
    who.house_rated = sand_json_find_flag(json, node, "house_rated");
    g_auto(GStrv) columns = read_columns(json, sand_json_find(json, node, "columns"));
    who.columns = columns;
    const int superior = find_thing(json, sand_json_need(json, node, "superior"), state);
    const int side = piece ? sand_scenario_find_side(reader->table->scenario, who.side) : SAND_NONE;
    if (piece && side == SAND_NONE)
        sand_json_fault(json, node, _("there is no side “%s”"), who.side);
    if (who.id[0] == '\0' || sand_state_find(state, who.id) != SAND_NONE ||
        (who.kind == SAND_THING_BATTLE) != (state->n_things == SAND_BATTLE) ||
        state->n_things > 2 * SAND_MAX_THINGS)
        sand_json_fault(json, node, _("“%s” cannot be created here"), who.id);
    if (sand_json_ok(json))
        sand_draft_create(reader->draft, &who, side, superior);
}

static SandPlace read_place(const Reader *reader, JsonNode *node)
{
    SandPlace place = {.presence = (SandPresence)need_choice(reader, node, "presence", sand_presences())};
    place.pose.at.x = sand_json_need_number(reader->json, node, "x", -LARGEST, LARGEST);
    place.pose.at.y = sand_json_need_number(reader->json, node, "y", -LARGEST, LARGEST);
    place.pose.facing = sand_json_need_number(reader->json, node, "facing", 0, 360);
    return place;
}

static SandEngagement read_engagement(const Reader *reader, JsonNode *node)
{
    SandJson *json = reader->json;
    g_autoptr(GError) error = NULL;
    SandEngagement engagement = {
        .procedure = sand_system_find_procedure(reader->table->system,
                                                sand_json_need_text(json, node, "procedure"), &error)};
    if (engagement.procedure == SAND_NONE) {
        sand_json_fault(json, node, "%s", error->message);
        return (SandEngagement){0};
    }
    JsonNode *actors = sand_json_need(json, node, "actors");
    for (guint i = 0; i < sand_json_length(json, actors, SAND_MAX_ACTORS); i++)
        engagement.actors[engagement.n_actors++] = need_thing(reader, sand_json_item(json, actors, i));
    engagement.target = find_thing(json, sand_json_need(json, node, "target"), reader->draft->state);
    if (!sand_procedure_fits(reader->table->system->procedures[engagement.procedure], &engagement))
        sand_json_fault(json, node, _("these units do not fit the procedure"));
    return engagement;
}

static SandFigure read_figure(const Reader *reader, JsonNode *node)
{
    const double value = sand_json_need_number(reader->json, node, "value", -LARGEST, LARGEST);
    return (SandFigure){value, (SandSource)need_choice(reader, node, "source", sand_source_choices())};
}

static int find_feature(const Reader *reader, JsonNode *node)
{
    return sand_json_find_whole(reader->json, node, "feature", SAND_NONE, reader->table->map->n_features - 1,
                                SAND_NONE);
}

static SandCause read_cause(const Reader *reader, JsonNode *node)
{
    if (node == NULL)
        return SAND_NO_CAUSE;
    const int thing =
        find_thing(reader->json, sand_json_need(reader->json, node, "thing"), reader->draft->state);
    const int feature = find_feature(reader, node);
    return (SandCause){thing, feature, need_choice(reader, node, "words", reader->table->system->remarks)};
}

static SandModifier read_modifier(const Reader *reader, JsonNode *node)
{
    const SandFigure figure = read_figure(reader, node);
    SandModifier modifier = {.source = figure.source, .value = (int)figure.value, .input = SAND_NONE};
    JsonNode *id = sand_json_find(reader->json, node, "figure");
    modifier.figure =
        id != NULL ? sand_json_choice(reader->json, id, reader->table->system->figures) : SAND_NONE;
    modifier.argument = sand_json_need_number(reader->json, node, "argument", -LARGEST, LARGEST);
    modifier.party = (SandParty)need_choice(reader, node, "party", sand_party_choices());
    modifier.cause = read_cause(reader, sand_json_find(reader->json, node, "cause"));
    return modifier;
}

static void read_dice(SandJson *json, JsonNode *node, const SandProcedure *procedure, SandDice *dice)
{
    JsonNode *faces = sand_json_need(json, node, "dice");
    JsonNode *pool = procedure->pool != NULL ? sand_json_need(json, node, "pool") : NULL;
    const int most = procedure->pictures.count > 0 ? procedure->pictures.count : SAND_MAX_SIDES_OF_A_DIE;
    for (guint i = 0; i < sand_json_length(json, faces, SAND_MAX_DICE); i++) {
        JsonNode *kind = pool != NULL ? sand_json_item(json, pool, i) : NULL;
        if (kind != NULL)
            dice->kinds[i] =
                (SandDie){(guint8)sand_json_whole(json, sand_json_item(json, kind, 0), 1, most),
                          (guint8)sand_json_choice(json, sand_json_item(json, kind, 1), sand_die_colours())};
        dice->faces[dice->count++] = sand_json_whole(json, sand_json_item(json, faces, i), 1,
                                                     kind != NULL ? dice->kinds[i].sides : procedure->sides);
    }
}

static SandRemark read_remark(const Reader *reader, JsonNode *node)
{
    SandJson *json = reader->json;
    const SandChoices remarks = reader->table->system->remarks;
    SandRemark remark = {need_choice(reader, node, "remark", remarks)};
    remark.unit = need_thing(reader, sand_json_need(json, node, "thing"));
    remark.other = need_thing(reader, sand_json_need(json, node, "other"));
    remark.n = sand_json_need_whole(json, node, "n", -(int)LARGEST, (int)LARGEST);
    remark.m = sand_json_need_whole(json, node, "m", -(int)LARGEST, (int)LARGEST);
    remark.word = sand_json_choice(json, sand_json_find(json, node, "word"), remarks);
    remark.feature = find_feature(reader, node);
    return remark;
}

static SandParting read_parting(const Reader *reader, JsonNode *node)
{
    SandParting parting = {need_thing(reader, sand_json_need(reader->json, node, "thing"))};
    parting.enemy = need_thing(reader, sand_json_need(reader->json, node, "other"));
    parting.why = (SandEnding)need_choice(reader, node, "why", sand_ending_choices());
    return parting;
}

static void read_roll(const Reader *reader, JsonNode *node, SandRoll *roll)
{
    SandJson *json = reader->json;
    roll->engagement = read_engagement(reader, node);
    const SandProcedure *procedure = reader->table->system->procedures[roll->engagement.procedure];
    read_dice(json, node, procedure, &roll->dice);
    roll->typed = sand_json_find_flag(json, node, "typed");
    roll->is_repeated = sand_json_find_flag(json, node, "repeated");
    roll->is_hidden = sand_json_find_flag(json, node, "hidden") && procedure->draws_cards;
    roll->result = roll->is_hidden ? 0 : need_choice(reader, node, "result", procedure->results);
    roll->total = sand_json_need_whole(json, node, "total", -(int)LARGEST, (int)LARGEST);

    JsonNode *modifiers = sand_json_need(json, node, "modifiers");
    for (guint i = 0; i < sand_json_length(json, modifiers, SAND_MAX_MODIFIERS); i++)
        roll->modifiers[roll->n_modifiers++] = read_modifier(reader, sand_json_item(json, modifiers, i));

    JsonNode *given = sand_json_find(json, node, "given");
    g_autoptr(GPtrArray) ids = sand_json_keys(json, given);
    for (guint i = 0; i < ids->len; i++) {
        const int input = find_field(json, given, procedure->inputs, ids->pdata[i]);
        if (input != SAND_NONE)
            sand_overrides_set(&roll->overrides, input,
                               read_value(json, sand_json_need(json, given, ids->pdata[i]),
                                          &procedure->inputs.items[input], reader->draft->state));
    }
}

static SandCut read_cut(const Reader *reader, JsonNode *node)
{
    SandJson *json = reader->json;
    SandCut cut = {sand_json_need_whole(json, node, "feature", 0, reader->table->map->n_features - 1)};
    cut.span.a = sand_json_point(json, sand_json_need(json, node, "from"));
    cut.span.b = sand_json_point(json, sand_json_need(json, node, "to"));
    const int side =
        sand_json_find_whole(json, node, "hidden_from", 0, reader->table->scenario->n_sides - 1, SAND_NONE);
    cut.hidden_from = side != SAND_NONE ? 1U << (guint)side : 0;
    cut.is_found = sand_json_find_flag(json, node, "found");
    return cut;
}

static void read_card(const Reader *reader, JsonNode *node)
{
    SandJson *json = reader->json;
    const SandDeck *deck = reader->table->system->deck;
    const SandState *state = reader->draft->state;
    SandCardChange change = {(SandCardAct)need_choice(reader, node, "act", sand_card_acts())};
    SandPlayingCard *card = &change.card;
    card->side = sand_json_need_whole(json, node, "side", 0, reader->table->scenario->n_sides - 1);
    card->holder = need_thing(reader, sand_json_need(json, node, "thing"));
    card->is_played = change.act == SAND_CARD_PLAY ||
                      (change.act == SAND_CARD_RETURN && sand_json_find_flag(json, node, "played"));
    JsonNode *kind = (card->is_played ? sand_json_need : sand_json_find)(json, node, "card");
    card->kind = kind != NULL && deck != NULL ? sand_json_choice(json, kind, deck->kinds) : SAND_NONE;
    g_autofree char *salt = g_strndup(sand_json_find_text(json, node, "salt"), SAND_SALT_BYTES - 1);
    /* A card that shows its face is never taken at its word for its seal. */
    if (kind == NULL)
        g_strlcpy(card->seal, sand_json_find_text(json, node, "seal"), sizeof card->seal);
    else if (salt[0] != '\0')
        sand_card_seal(card, salt);
    if (deck == NULL || !g_str_is_ascii(salt) || !g_str_is_ascii(card->seal) ||
        (change.act != SAND_CARD_DRAW && sand_cards_find(state->cards, state->n_cards, &change) == SAND_NONE))
        sand_json_fault(json, node, _("this card is not in that hand, or is not the one that was sealed"));
    if (sand_json_ok(json))
        sand_draft_card(reader->draft, change.act, *card);
}

static void read_sighting(const Reader *reader, JsonNode *node)
{
    SandJson *json = reader->json;
    const int thing = need_thing(reader, sand_json_need(json, node, "thing"));
    SandSightingFacts facts = {(SandNotice)need_choice(reader, node, "view", sand_notice_choices())};
    facts.notice = (SandNotice)need_choice(reader, node, "notice", sand_notice_choices());
    facts.is_lost = sand_json_find_flag(json, node, "lost");
    facts.has_fought = sand_json_find_flag(json, node, "fought");
    facts.is_engaged = sand_json_find_flag(json, node, "engaged");
    facts.is_public = sand_json_find_flag(json, node, "public");
    facts.came_unseen = sand_json_find_flag(json, node, "came_unseen");
    facts.shown_until = sand_json_need_whole(json, node, "shown_until", 0, (int)LARGEST);
    facts.stranger =
        sand_json_need_whole(json, node, "stranger", facts.notice == SAND_GLIMPSED, (int)LARGEST);
    if (sand_json_ok(json) && !sand_thing_is_piece(&reader->draft->state->things[thing]))
        sand_json_fault(json, node, _("%s is not a unit"), reader->draft->state->things[thing].who->id);
    if (sand_json_ok(json))
        sand_draft_sight(reader->draft, thing, facts);
}

static void read_event(const Reader *reader, JsonNode *node)
{
    SandJson *json = reader->json;
    const int last_side = reader->table->scenario->n_sides - 1;
    SandEvent event = {.kind = (SandEventKind)need_choice(reader, node, "event", sand_event_kinds())};
    SandRoll roll = {0};
    switch (event.kind) {
    case SAND_EVENT_CREATE:
        read_creation(reader, node);
        return;
    case SAND_EVENT_CARD:
        read_card(reader, node);
        return;
    case SAND_EVENT_SIGHTING:
    case SAND_EVENT_GUISE:
        read_sighting(reader, node);
        return;
    case SAND_EVENT_ATTRIBUTE:
        event.thing = need_thing(reader, sand_json_need(json, node, "thing"));
        sand_journal_read_attribute(json, sand_json_need_text(json, node, "attribute"),
                                    sand_json_need(json, node, "value"), event.thing, reader->draft);
        return;
    case SAND_EVENT_PLACE:
        event.thing = need_thing(reader, sand_json_need(json, node, "thing"));
        event.place.now = read_place(reader, node);
        break;
    case SAND_EVENT_ENCOUNTER:
        event.thing = need_thing(reader, sand_json_need(json, node, "thing"));
        break;
    case SAND_EVENT_FIGURE:
        event.figure.index = need_choice(reader, node, "figure", reader->table->system->figures);
        event.figure.now = read_figure(reader, node);
        break;
    case SAND_EVENT_MOMENT:
        event.moment.now.turn = sand_json_need_whole(json, node, "turn", 1, SAND_MAX_TURNS);
        event.moment.now.side = sand_json_need_whole(json, node, "side", 0, last_side);
        event.moment.now.phase = need_choice(reader, node, "phase", reader->table->system->phases);
        break;
    case SAND_EVENT_OPEN:
    case SAND_EVENT_CLOSE:
        if (reader->draft->state->n_decisions == (event.kind == SAND_EVENT_OPEN ? SAND_MAX_DECISIONS : 0))
            sand_json_fault(json, node, _("no decision can be opened or closed here"));
        if (event.kind == SAND_EVENT_OPEN)
            event.decision = (SandDecision){read_engagement(reader, node),
                                            sand_json_need_whole(json, node, "owner", 0, last_side)};
        break;
    case SAND_EVENT_CUT:
        event.cut = read_cut(reader, node);
        break;
    case SAND_EVENT_REMARK:
        event.remark = read_remark(reader, node);
        break;
    case SAND_EVENT_PARTING:
        event.parting = read_parting(reader, node);
        break;
    case SAND_EVENT_ROLL:
        read_roll(reader, node, &roll);
        event.roll = sand_json_ok(json) ? g_memdup2(&roll, sizeof roll) : NULL;
        break;
    }
    if (sand_json_ok(json))
        sand_draft_add(reader->draft, event);
}

static void read_events(const Reader *reader, JsonNode *events, guint most, gboolean are_old)
{
    const SandTable table = sand_table_with(reader->table, reader->draft->state);
    for (guint i = 0; i < sand_json_length(reader->json, events, most); i++) {
        JsonNode *event = sand_json_item(reader->json, events, i);
        g_autoptr(JsonNode) upgraded = are_old ? sand_upgrade_event(reader->json, event, &table) : NULL;
        if (upgraded != NULL)
            read_events(reader, upgraded, most, FALSE);
        else
            read_event(reader, event);
    }
}

static SandMotive read_motive(const Reader *reader, JsonNode *node)
{
    SandJson *json = reader->json;
    if (node == NULL)
        return (SandMotive){0};
    SandMotive motive = {g_ref_string_new(sand_json_need_text(json, node, "words"))};
    motive.thing = find_thing(json, sand_json_need(json, node, "thing"), reader->draft->state);
    motive.feature = find_feature(reader, node);
    motive.number = sand_json_need_number(json, node, "n", -LARGEST, LARGEST);
    return motive;
}

SandPostmark sand_journal_read_postmark(SandJson *json, JsonNode *object, SandMailAct act)
{
    SandPostmark mark = {act, sand_json_need_whole(json, object, "side", 0, 1)};
    g_strlcpy(mark.id, sand_json_need_text(json, object, "id"), sizeof mark.id);
    mark.answers =
        (guint)sand_json_field(json, sand_json_need(json, object, "answers"), sand_standing_answers_field());
    return mark;
}

SandEntry *sand_journal_read(const char *name, GBytes *text, const SandTable *table, GError **error)
{
    g_autoptr(SandJson) json = sand_json_parse(name, text);
    g_autoptr(SandDraft) draft = sand_draft_new(table->state);
    const Reader reader = {json, table, draft};
    JsonNode *root = sand_json_root(json);
    g_autoptr(SandEntry) entry =
        sand_entry_new((SandEntryKind)need_choice(&reader, root, "entry", sand_entry_kinds()), draft->events);
    JsonNode *note = sand_json_find(json, root, "note");
    entry->note = note != NULL ? g_strdup(sand_json_text(json, note)) : NULL;
    JsonNode *seat = sand_json_find(json, root, "seat");
    entry->seat = seat != NULL ? g_strdup(sand_json_text(json, seat)) : NULL;
    JsonNode *request = sand_json_find(json, root, "request");
    entry->request = request != NULL ? g_strdup(sand_json_text(json, request)) : NULL;
    entry->overruled = sand_json_find_flag(json, root, "overruled");
    entry->by_hand = sand_json_find_flag(json, root, "by_hand");
    entry->corrects = sand_json_find_whole(json, root, "corrects", 0, G_MAXINT, 0);
    entry->motive = read_motive(&reader, sand_json_find(json, root, "reason"));
    entry->answered = sand_json_find_flag(json, root, "answered");
    if (entry->kind == SAND_ENTRY_MAIL) {
        const SandPostmark mark = sand_journal_read_postmark(
            json, root, (SandMailAct)need_choice(&reader, root, "act", sand_mail_acts()));
        entry->mark = g_memdup2(&mark, sizeof mark);
    }
    const gboolean has_events = entry->kind == SAND_ENTRY_SETUP || entry->kind == SAND_ENTRY_STEP;
    JsonNode *events = sand_json_need(json, root, "events");
    const int version =
        sand_json_find_whole(json, root, "version", SAND_ENTRY_VERSION, SAND_ENTRY_VERSION, 0);
    read_events(&reader, events, has_events ? MOST_EVENTS : 0, version == 0);
    /* Undoing a creation would leave the log naming a thing that is gone. */
    if (entry->kind != SAND_ENTRY_SETUP && draft->state->n_things != table->state->n_things)
        sand_json_fault(json, events, _("only the set-up can create units"));
    return sand_json_finish(json, error) ? g_steal_pointer(&entry) : NULL;
}
