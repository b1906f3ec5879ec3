#include "base/field.h"

#include <math.h>

#include "base/error.h"
#include "base/limits.h"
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

static gboolean parse_set(SandChoices choices, const char *text, double *value, GError **error)
{
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, "&", "and", 0);
    g_auto(GStrv) words = g_strsplit_set(plain->str, ",;+", -1);
    double set = 0;
    for (guint i = 0; words[i] != NULL; i++) {
        if (g_strdelimit(g_strstrip(words[i]), " ", '-')[0] == '\0')
            continue;
        const int choice = sand_choices_find(choices, words[i], error);
        if (choice == SAND_NONE)
            return FALSE;
        if (sand_set_has(set, choice))
            return sand_fail(error, SAND_ERROR_INPUT, _("%s is named twice"), words[i]);
        set = sand_set_with(set, choice, TRUE);
    }
    *value = set;
    return TRUE;
}

#define SPOT_STEPS 100.0
#define SPOT_ROW 1048576.0

double sand_spot_pack(double x, double y)
{
    return round(x * SPOT_STEPS) * SPOT_ROW + round(y * SPOT_STEPS);
}

double sand_spot_x(double spot)
{
    return floor(spot / SPOT_ROW) / SPOT_STEPS;
}

double sand_spot_y(double spot)
{
    return fmod(spot, SPOT_ROW) / SPOT_STEPS;
}

/* A semicolon parts the two where the comma is a decimal one. */
static gboolean parse_spot(const char *text, double *value, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, strchr(text, ';') != NULL ? ";" : ",", -1);
    double x = 0;
    double y = 0;
    if (text[0] == '\0') {
        *value = SAND_NONE;
        return TRUE;
    }
    if (g_strv_length(parts) != 2)
        return sand_fail(error, SAND_ERROR_INPUT, _("“%s” is not a place, which is written like 12.5,30"),
                         text);
    if (!sand_parse_number(parts[0], 0, SAND_MAX_TABLE_INCHES, &x, error) ||
        !sand_parse_number(parts[1], 0, SAND_MAX_TABLE_INCHES, &y, error))
        return FALSE;
    *value = sand_spot_pack(x, y);
    return TRUE;
}

/* Bases are sold by the millimetre. */
static gboolean parse_length(const SandField *field, const char *text, double *value, GError **error)
{
    const double per_inch = g_str_has_suffix(text, "mm") ? 25.4 : 1;
    g_autofree char *number = g_strchomp(g_strndup(text, strlen(text) - (per_inch > 1 ? 2 : 0)));
    if (!sand_parse_number(number, field->min * per_inch, field->max * per_inch, value, error))
        return FALSE;
    *value = per_inch > 1 ? round(*value / per_inch * 1000) / 1000 : *value;
    return TRUE;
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
        return sand_parse_number(text, field->min, field->max, value, error);
    case SAND_FIELD_LENGTH:
        return parse_length(field, text, value, error);
    case SAND_FIELD_SET:
        return parse_set(field->choices, text, value, error);
    case SAND_FIELD_SPOT:
        return parse_spot(text, value, error);
    case SAND_FIELD_THING:
    case SAND_FIELD_POSE:
    case SAND_FIELD_PATH:
        break;
    }
    g_assert_not_reached();
}

static char *list_members(SandChoices choices, double set, gboolean as_ids)
{
    GString *list = g_string_new(NULL);
    for (int i = 0; i < choices.count; i++)
        if (sand_set_has(set, i))
            sand_list_append(list, as_ids ? "," : ", ",
                             as_ids ? choices.items[i].id : _(choices.items[i].label));
    return g_string_free(list, FALSE);
}

char *sand_field_words(const SandField *field, double value)
{
    char x[G_ASCII_DTOSTR_BUF_SIZE];
    char y[G_ASCII_DTOSTR_BUF_SIZE];
    switch (field->type) {
    case SAND_FIELD_FLAG:
        return g_strdup(FLAG_WORDS[value != 0].id);
    case SAND_FIELD_CHOICE:
        return g_strdup(field->choices.items[(int)value].id);
    case SAND_FIELD_SET:
        return list_members(field->choices, value, TRUE);
    case SAND_FIELD_SPOT:
        return value < 0 ? g_strdup("")
                         : g_strjoin(",", g_ascii_formatd(x, sizeof x, "%g", sand_spot_x(value)),
                                     g_ascii_formatd(y, sizeof y, "%g", sand_spot_y(value)), NULL);
    default:
        return g_strdup(g_ascii_formatd(x, sizeof x, "%g", value));
    }
}

char *sand_field_text(const SandField *field, double value)
{
    if (field->type == SAND_FIELD_SET)
        return list_members(field->choices, value, FALSE);
    if (field->type == SAND_FIELD_SPOT)
        return sand_field_words(field, value);
    if (field->type == SAND_FIELD_FLAG)
        return g_strdup(_(FLAG_WORDS[value != 0].label));
    if (field->type == SAND_FIELD_CHOICE)
        return g_strdup(_(field->choices.items[(int)value].label));
    return g_strdup(sand_numeral(value).text);
}
