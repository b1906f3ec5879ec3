#include "store/upgrade.h"

#include "base/json-writer.h"
#include "store/journal.h"

#define CAMP "east-camp"
#define OTHER_CAMP "west-camp"
enum { MOST_CARDS = 99 };

/* Every attribute was a whole number. These counted parts of an inch, a degree or a move. */
static const struct {
    const char *id;
    double parts;
} NUMBERS[] = {{"spent", 1e6}, {"marched", 100}, {"moved", 1000}, {"pace", 1000}, {"run", 100}};

/* These were kept as OLD-x, OLD-y and OLD-facing. */
static const struct {
    const char *old, *id;
    int place; /* in its path */
    double parts;
} POSES[] = {{"retreat", "retreat-to", 0, 100}, {"opening", "opening", 0, 100}, {"works", "works", 0, 1000},
             {"trail-1", "trail", 0, 100},      {"trail-2", "trail", 1, 100},   {"trail-3", "trail", 2, 100},
             {"trail-4", "trail", 3, 100},      {"trail-5", "trail", 4, 100}};

/* An old `set`. */
typedef struct {
    SandJson *json;
    const SandTable *table;
    int thing;
    const char *id;
    JsonNode *value;
    JsonBuilder *out;
} Setting;

static int whole_value(const Setting *old, int most)
{
    return sand_json_whole(old->json, old->value, SAND_NONE, most);
}

static void begin_event(const Setting *old, const char *kind)
{
    sand_put_object(old->out, NULL);
    sand_put_text(old->out, "event", kind);
    sand_put_text(old->out, "thing", sand_table_thing(old->table, old->thing)->who->id);
}

static void begin_setting(const Setting *old, const char *id)
{
    begin_event(old, "set");
    sand_put_text(old->out, "attribute", id);
}

static gboolean upgrade_number(const Setting *old)
{
    for (gsize i = 0; i < G_N_ELEMENTS(NUMBERS); i++) {
        if (!g_str_equal(old->id, NUMBERS[i].id))
            continue;
        begin_setting(old, old->id);
        sand_put_number(old->out, "value", whole_value(old, G_MAXINT) / NUMBERS[i].parts);
        json_builder_end_object(old->out);
        return TRUE;
    }
    return FALSE;
}

static const SandField *find_path(const Setting *old, const char *id, SandPoses *path)
{
    const SandFields attributes = old->table->system->attributes;
    const int attribute = sand_fields_find(attributes, id, NULL);
    if (attribute == SAND_NONE || sand_value_kind(&attributes.items[attribute]) != SAND_VALUE_PATH)
        return NULL;
    const SandPoses *kept = sand_table_path(old->table, old->thing, attribute);
    *path = kept != NULL ? *kept : (SandPoses){0};
    return &attributes.items[attribute];
}

/* A trail grew by the pose that its piece was about to leave. */
static void lengthen(const Setting *old, const SandField *field, SandPoses *path, int count)
{
    while (path->count < count)
        path->poses[path->count++] =
            field->type == SAND_FIELD_PATH ? sand_table_pose(old->table, old->thing) : (SandPose){0};
}

static void put_path(const Setting *old, const SandField *field, const SandPoses *path)
{
    begin_setting(old, field->id);
    sand_journal_write_path(old->out, "value", field->type, path);
    json_builder_end_object(old->out);
}

static gboolean upgrade_trail_length(const Setting *old)
{
    SandPoses path;
    const SandField *field = g_str_equal(old->id, "trail") ? find_path(old, old->id, &path) : NULL;
    if (field == NULL)
        return FALSE;
    const int count = sand_json_whole(old->json, old->value, 0, SAND_MAX_PATH);
    lengthen(old, field, &path, count);
    path.count = count;
    put_path(old, field, &path);
    return TRUE;
}

static double *part_of(SandPose *pose, const char *ending)
{
    if (g_str_equal(ending, "-facing"))
        return &pose->facing;
    if (g_str_equal(ending, "-x"))
        return &pose->at.x;
    return g_str_equal(ending, "-y") ? &pose->at.y : NULL;
}

static gboolean upgrade_pose(const Setting *old)
{
    for (gsize i = 0; i < G_N_ELEMENTS(POSES); i++) {
        SandPoses path;
        const SandField *field =
            g_str_has_prefix(old->id, POSES[i].old) ? find_path(old, POSES[i].id, &path) : NULL;
        SandPose *pose = &path.poses[POSES[i].place];
        double *part = field != NULL ? part_of(pose, old->id + strlen(POSES[i].old)) : NULL;
        if (part == NULL)
            continue;
        const int value = whole_value(old, G_MAXINT);
        /* An opening was closed by an x of -1, whatever y followed. */
        const gboolean is_closed =
            value == SAND_NONE || (g_str_equal(old->id, "opening-y") && path.count == 0);
        lengthen(old, field, &path, POSES[i].place + 1);
        *part = value / POSES[i].parts;
        put_path(old, field, is_closed ? NULL : &path);
        return TRUE;
    }
    return FALSE;
}

static void put_cards(const Setting *old, SandCardAct act, SandPlayingCard card, int count)
{
    for (int i = 0; i < count; i++) {
        begin_event(old, "card");
        sand_put_text(old->out, "act", sand_card_acts().items[act].id);
        sand_put_number(old->out, "side", card.side);
        sand_put_text(old->out, "card", old->table->system->deck->kinds.items[card.kind].id);
        sand_put_flag(old->out, "played", card.is_played);
        json_builder_end_object(old->out);
    }
}

static gboolean is_named(const Setting *old, const char *start, int kind, const char *ending)
{
    g_autofree char *id = g_strconcat(start, old->table->system->deck->kinds.items[kind].id, ending, NULL);
    return g_str_equal(old->id, id);
}

static void upgrade_hand(const Setting *old, int side, int kind, SandCardAct loss)
{
    const int gain =
        whole_value(old, MOST_CARDS) - sand_hand_count(old->table, (SandHand){side, old->thing}, kind);
    put_cards(old, gain > 0 ? SAND_CARD_DRAW : loss, (SandPlayingCard){side, .kind = kind}, abs(gain));
}

/* Hands were a count of each kind, and so were the cards played from a deck that both sides shared. */
static gboolean upgrade_cards(const Setting *old, int kind)
{
    const SandState *state = old->table->state;
    if (is_named(old, "", kind, "-cards"))
        upgrade_hand(old, sand_table_side(old->table, old->thing), kind, SAND_CARD_RETURN);
    else if (is_named(old, "first-hand-", kind, ""))
        upgrade_hand(old, 0, kind, SAND_CARD_PLAY);
    else if (is_named(old, "second-hand-", kind, ""))
        upgrade_hand(old, 1, kind, SAND_CARD_PLAY);
    else if (is_named(old, "played-", kind, ""))
        for (int i = 0; i < state->n_cards && whole_value(old, MOST_CARDS) == 0; i++)
            put_cards(old, SAND_CARD_RETURN, state->cards[i],
                      state->cards[i].is_played && state->cards[i].kind == kind);
    else
        return FALSE;
    return TRUE;
}

/* Games and scenarios made from the first battle before there was `part-of` do not say that its camps are
 * one. */
static gboolean upgrade_camp(const Setting *old)
{
    if (!g_str_equal(old->id, "key-position") ||
        !g_str_equal(sand_table_thing(old->table, old->thing)->who->id, CAMP) ||
        sand_state_find(old->table->state, OTHER_CAMP) == SAND_NONE)
        return FALSE;
    begin_setting(old, old->id);
    sand_put_flag(old->out, "value", sand_json_flag(old->json, old->value));
    json_builder_end_object(old->out);
    begin_setting(old, "part-of");
    sand_put_text(old->out, "value", OTHER_CAMP);
    json_builder_end_object(old->out);
    return TRUE;
}

void sand_upgrade_scenario(SandJson *json)
{
    JsonNode *features = sand_json_find(json, sand_json_root(json), "features");
    JsonNode *camp = sand_json_find(json, features, CAMP);
    if (sand_json_find(json, features, OTHER_CAMP) != NULL &&
        sand_json_find(json, camp, "key-position") != NULL && sand_json_find(json, camp, "part-of") == NULL)
        json_object_set_string_member(json_node_get_object(camp), "part-of", OTHER_CAMP);
}

static gboolean upgrade_setting(const Setting *old)
{
    const SandDeck *deck = old->table->system->deck;
    for (int kind = 0; deck != NULL && kind < deck->kinds.count; kind++)
        if (upgrade_cards(old, kind))
            return TRUE;
    return upgrade_number(old) || upgrade_trail_length(old) || upgrade_pose(old) || upgrade_camp(old);
}

JsonNode *sand_upgrade_event(SandJson *json, JsonNode *event, const SandTable *table)
{
    /* It named the card for all to read. */
    if (g_str_equal(sand_json_find_text(json, event, "remark"), "drawn"))
        json_object_remove_member(json_node_get_object(event), "word");
    const char *id = sand_json_find_text(json, event, "attribute");
    const int thing =
        id[0] != '\0' ? sand_state_find(table->state, sand_json_find_text(json, event, "thing")) : SAND_NONE;
    if (thing == SAND_NONE)
        return NULL;
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_array(out, NULL);
    if (!upgrade_setting(&(Setting){json, table, thing, id, sand_json_need(json, event, "value"), out}))
        return NULL;
    json_builder_end_array(out);
    return json_builder_get_root(out);
}
