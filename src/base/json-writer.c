#include "base/json-writer.h"

#include <math.h>

static JsonBuilder *name_member(JsonBuilder *out, const char *key)
{
    return key != NULL ? json_builder_set_member_name(out, key) : out;
}

void sand_put_object(JsonBuilder *out, const char *key)
{
    json_builder_begin_object(name_member(out, key));
}

void sand_put_array(JsonBuilder *out, const char *key)
{
    json_builder_begin_array(name_member(out, key));
}

void sand_put_text(JsonBuilder *out, const char *key, const char *text)
{
    if (text == NULL)
        json_builder_add_null_value(name_member(out, key));
    else
        json_builder_add_string_value(name_member(out, key), text);
}

void sand_put_number(JsonBuilder *out, const char *key, double number)
{
    if (isnan(number))
        json_builder_add_null_value(name_member(out, key));
    else if (number == floor(number) && fabs(number) < 1e15)
        json_builder_add_int_value(name_member(out, key), (gint64)number);
    else
        json_builder_add_double_value(name_member(out, key), number);
}

void sand_put_flag(JsonBuilder *out, const char *key, gboolean flag)
{
    json_builder_add_boolean_value(name_member(out, key), flag != FALSE);
}

void sand_put_field(JsonBuilder *out, const char *key, const SandField *field, double value)
{
    g_autofree char *words =
        field->choices.count > 0 || field->type == SAND_FIELD_SPOT ? sand_field_words(field, value) : NULL;
    if (field->type == SAND_FIELD_FLAG)
        sand_put_flag(out, key, value != 0);
    else if (words != NULL)
        sand_put_text(out, key, words);
    else
        sand_put_number(out, key, value);
}

static void append_shortest(GString *out, double number)
{
    static const char *const FORMATS[] = {"%.15g", "%.16g", "%.17g"};
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, FORMATS[i], number), NULL) == number)
            break;
    g_string_append(out, digits);
}

/* json-glib gives every fraction 17 digits, and has no setting for it. */
char *sand_json_node_text(JsonNode *root)
{
    g_autofree char *text = json_to_string(root, FALSE);
    GString *out = g_string_sized_new(strlen(text));
    for (const char *at = text; *at != '\0';) {
        gsize length = strspn(at, "-+.0123456789e");
        const gboolean is_fraction = memchr(at, '.', length) != NULL;
        if (*at == '"')
            for (length = 1; at[length++] != '"';)
                length += at[length - 1] == '\\';
        if (is_fraction)
            append_shortest(out, g_ascii_strtod(at, NULL));
        else
            g_string_append_len(out, at, (gssize)MAX(length, 1));
        at += MAX(length, 1);
    }
    return g_string_free(out, FALSE);
}

char *sand_json_print(JsonBuilder *out)
{
    g_autoptr(JsonNode) root = json_builder_get_root(out);
    return sand_json_node_text(root);
}

GBytes *sand_json_bytes(JsonNode *root)
{
    char *text = sand_json_node_text(root);
    return g_bytes_new_take(text, strlen(text));
}
