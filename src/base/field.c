#include "base/field.h"

#include "base/error.h"
#include "base/text.h"

static int refuse_word(const char *word, const GString *known, GError **error)
{
    g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT, _("“%s” is not one of: %s"), word, known->str);
    return SAND_NONE;
}

int sand_choices_find(SandChoices choices, const char *id, GError **error)
{
    for (int i = 0; i < choices.count; i++)
        if (g_ascii_strcasecmp(choices.items[i].id, id) == 0)
            return i;
    g_autoptr(GString) known = g_string_new(NULL);
    for (int i = 0; i < choices.count; i++)
        sand_list_append(known, ", ", choices.items[i].id);
    return refuse_word(id, known, error);
}

int sand_fields_find(SandFields fields, const char *id, GError **error)
{
    for (int i = 0; i < fields.count; i++)
        if (g_ascii_strcasecmp(fields.items[i].id, id) == 0)
            return i;
    g_autoptr(GString) known = g_string_new(NULL);
    for (int i = 0; i < fields.count; i++)
        sand_list_append(known, ", ", fields.items[i].id);
    return refuse_word(id, known, error);
}

static gboolean parse_choice(SandChoices choices, const char *text, double *value, GError **error)
{
    const int index = sand_choices_find(choices, text, error);
    if (index != SAND_NONE)
        *value = index;
    return index != SAND_NONE;
}

static const SandChoice FLAG_WORDS[] = {{"no", N_("no")}, {"yes", N_("yes")}};

gboolean sand_field_parse(const SandField *field, const char *text, double *value, GError **error)
{
    int whole = 0;
    switch (field->type) {
    case SAND_FIELD_FLAG:
        return parse_choice((SandChoices)SAND_CHOICES(FLAG_WORDS), text, value, error);
    case SAND_FIELD_CHOICE:
        return parse_choice(field->choices, text, value, error);
    case SAND_FIELD_COUNT:
        if (!sand_parse_whole(text, (int)field->min, (int)field->max, &whole, error))
            return FALSE;
        *value = whole;
        return TRUE;
    case SAND_FIELD_NUMBER:
    case SAND_FIELD_LENGTH:
        return sand_parse_number(text, field->min, field->max, value, error);
    case SAND_FIELD_THING:
        break;
    }
    g_assert_not_reached();
}

char *sand_field_text(const SandField *field, double value)
{
    if (field->type == SAND_FIELD_FLAG)
        return g_strdup(_(FLAG_WORDS[value != 0].label));
    if (field->type == SAND_FIELD_CHOICE)
        return g_strdup(_(field->choices.items[(int)value].label));
    return g_strdup(sand_numeral(value).text);
}
