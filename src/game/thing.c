#include "game/thing.h"

const SandChoice SAND_STRENGTHS[3] = {{"fresh", N_("Fresh")}, {"worn", N_("Worn")}, {"spent", N_("Spent")}};

static const SandChoice TEXTS[] = {{"id", NULL},     {"name", NULL}, {"side", NULL}, {"command", NULL},
                                   {"parent", NULL}, {"type", NULL}, {"rank", NULL}, {"quality", NULL},
                                   {"weapon", NULL}, {"entry", NULL}};

SandChoices sand_identity_texts(void)
{
    return (SandChoices)SAND_CHOICES(TEXTS);
}

char **sand_identity_text(SandIdentity *identity, int index)
{
    char **const texts[] = {&identity->id,     &identity->name, &identity->side, &identity->command,
                            &identity->parent, &identity->type, &identity->rank, &identity->quality,
                            &identity->weapon, &identity->entry};
    G_STATIC_ASSERT(G_N_ELEMENTS(texts) == G_N_ELEMENTS(TEXTS));
    return texts[index];
}

SandIdentity *sand_identity_new(SandThingKind kind)
{
    return sand_identity_copy(&(SandIdentity){.kind = kind});
}

SandIdentity *sand_identity_copy(const SandIdentity *identity)
{
    SandIdentity *copy = g_memdup2(identity, sizeof *identity);
    for (int i = 0; i < sand_identity_texts().count; i++) {
        char **text = sand_identity_text(copy, i);
        *text = g_strdup(*text != NULL ? *text : "");
    }
    copy->columns = g_strdupv(copy->columns);
    return copy;
}

void sand_identity_free(SandIdentity *identity)
{
    for (int i = 0; i < sand_identity_texts().count; i++)
        g_free(*sand_identity_text(identity, i));
    g_strfreev(identity->columns);
    g_free(identity);
}

char *sand_identity_strength(const SandIdentity *identity)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%d", identity->stands);
    const int levels[] = {identity->worn, identity->spent};
    for (guint i = 0; i < G_N_ELEMENTS(levels) && identity->worn + identity->spent > 0; i++) {
        if (levels[i] > 0)
            g_string_append_printf(text, "/%d", levels[i]);
        else
            g_string_append(text, "/-");
    }
    return g_string_free(text, FALSE);
}

SandStrength sand_thing_strength(const SandThing *thing)
{
    const int stands = thing->attributes[SAND_STANDS].whole;
    if (stands <= thing->who->spent)
        return SAND_SPENT;
    return stands <= thing->who->worn ? SAND_WORN : SAND_FRESH;
}

const SandChoice SAND_ROLES[] = {{"none"}, {"assault"}, {"flank"}, {"defence"}, {"reserve"}, {"retirement"}};

const SandChoice SAND_ORDER_KINDS[SAND_ORDER_KIND_COUNT] = {
    [SAND_NO_ORDER] = {"none", N_("No Order")},           [SAND_ORDER_MARCH] = {"march", N_("March")},
    [SAND_ORDER_ATTACK] = {"attack", N_("Attack")},       [SAND_ORDER_HOLD] = {"hold", N_("Hold")},
    [SAND_ORDER_WITHDRAW] = {"withdraw", N_("Withdraw")},
};

void sand_namesakes_meet(SandNamesakes *namesakes, const SandIdentity *other)
{
    const SandIdentity *who = namesakes->who;
    if (other == who) {
        namesakes->has_met_itself = TRUE;
    } else if (other->kind == who->kind && g_str_equal(other->name, who->name) &&
               g_str_equal(other->side, who->side)) {
        namesakes->others++;
        namesakes->before +=
            other->arrives < who->arrives || (other->arrives == who->arrives && !namesakes->has_met_itself);
    }
}

char *sand_namesakes_name(const SandNamesakes *namesakes)
{
    const char *name = sand_name(namesakes->who->name);
    return namesakes->others > 0 && namesakes->who->kind != SAND_THING_FEATURE
               ? g_strdup_printf("%s %d", name, namesakes->before + 1)
               : g_strdup(name);
}
