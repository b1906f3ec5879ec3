#include "view/fate.h"

#include "base/text.h"
#include "view/wording.h"

enum {
    HARM_OF_A_MOVE = 2,
    HARM_OF_A_MARKER = 3,
    HARM_OF_A_POINT = 5,
    HARM_OF_A_STATE = 8,
    HARM_OF_A_STAND = 10,
    HARM_OF_THE_END = 50
};
#define LEAST_MOVE 0.25

typedef struct {
    const SandTable *before, *after;
    int thing, harm;
    GString *text;
} Account;

/* Takes the words. */
static void add(Account *account, int harm, char *words)
{
    account->harm += harm;
    sand_list_append(account->text, " · ", words);
    g_free(words);
}

gboolean sand_records_harm(const SandField *field)
{
    return field->label != NULL && !field->is_rating &&
           (field->marker != NULL || field->type == SAND_FIELD_COUNT);
}

static void add_marks(Account *account, const char *state)
{
    const gboolean is_leader =
        sand_table_thing(account->after, account->thing)->who->kind == SAND_THING_LEADER;
    const SandFields fields = account->after->system->attributes;
    for (int i = SAND_FIRST_OWN_ATTRIBUTE; i < fields.count; i++) {
        const SandField *field = &fields.items[i];
        if (!sand_records_harm(field))
            continue;
        const int was = sand_table_get(account->before, account->thing, i);
        const int now = sand_table_get(account->after, account->thing, i);
        if (now > was && field->type == SAND_FIELD_COUNT)
            add(account, HARM_OF_A_POINT * (now - was), sand_effect_text(field, now, SAND_SCALE_15MM));
        else if (now > was && g_strcmp0(field->label, state) != 0)
            add(account, is_leader ? HARM_OF_A_STAND * now : HARM_OF_A_MARKER,
                g_strdup(sand_marker_text(field, now)));
    }
}

double sand_distance_moved(const SandTable *before, const SandTable *after, int thing)
{
    return sand_thing_is_piece(sand_table_thing(after, thing)) &&
                   sand_thing_on_map(sand_table_thing(before, thing)) &&
                   sand_thing_on_map(sand_table_thing(after, thing))
               ? sand_distance(sand_table_centre(before, thing), sand_table_centre(after, thing))
               : 0;
}

static const char *new_state(const Account *account)
{
    const SandTable *after = account->after;
    if (!sand_thing_is_piece(sand_table_thing(after, account->thing)))
        return NULL;
    const char *now = after->system->looks.look(after, account->thing).state;
    return g_strcmp0(after->system->looks.look(account->before, account->thing).state, now) != 0 ? now : NULL;
}

static void add_survivors(Account *account, int lost, double driven, SandScale scale)
{
    const SandTable *after = account->after;
    g_autofree char *stands = sand_stands_text(after, account->thing);
    const char *state = driven >= LEAST_MOVE ? new_state(account) : NULL;
    if (lost > 0)
        add(account, HARM_OF_A_STAND * lost, g_strdup_printf(_("Loses %d, leaving %s"), lost, stands));
    if (driven >= LEAST_MOVE)
        add(account, HARM_OF_A_MOVE,
            after->system->looks.is_unmeasured
                ? g_strdup(_("Driven back"))
                : g_strdup_printf(_("Driven back %s"), sand_table_length(after, scale, driven, TRUE).text));
    if (state != NULL)
        add(account, HARM_OF_A_STATE, g_strdup(_(state)));
    add_marks(account, state);
}

SandFate sand_fate_of(const SandTable *before, const SandTable *after, int thing, double driven,
                      SandScale scale)
{
    Account account = {before, after, thing, 0, g_string_new(NULL)};
    const int left = sand_table_get(after, thing, SAND_STANDS);
    const int lost = sand_table_get(before, thing, SAND_STANDS) - left;
    if (lost > 0 && left == 0)
        add(&account, HARM_OF_THE_END + HARM_OF_A_STAND * lost, g_strdup(_("Out of the battle")));
    else
        add_survivors(&account, lost, driven, scale);
    return (SandFate){account.harm, g_string_free(account.text, FALSE)};
}

int sand_side_losses(const SandTable *table, int side)
{
    int lost = 0;
    for (const SandThing *thing = table->state->things; thing < table->state->things + table->state->n_things;
         thing++)
        if (thing->side == side && sand_system_counts_as_loss(table->system, thing))
            lost += thing->who->stands - thing->attributes[SAND_STANDS].whole;
    return lost;
}
