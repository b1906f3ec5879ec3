#include "base/json-reader.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

#include <math.h>

/* json-glib wraps an integer past 64 bits. */
enum { MAX_INTEGER_DIGITS = 18 };

/* Present only under the leak sanitizer. */
void __lsan_disable(void) __attribute__((weak));
void __lsan_enable(void) __attribute__((weak));

struct SandJson {
    char *name;
    JsonNode *root;
    GError *fault;
};

static const char *skip_string(const char *quote)
{
    const char *at = quote + 1;
    while (*at != '\0' && *at != *quote)
        at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
    return *at == '\0' ? at : at + 1;
}

static int line_at(const char *text, const char *position)
{
    int line = 1;
    for (; text < position; text++)
        line += *text == '\n';
    return line;
}

/* Where a second document follows the first, or NULL. json-glib would drop it without a word. */
static const char *find_second(const char *text)
{
    int depth = 0;
    for (const char *at = text; *at != '\0'; at = *at == '"' ? skip_string(at) : at + 1) {
        depth += *at == '[' || *at == '{';
        if ((*at == ']' || *at == '}') && --depth == 0) {
            at += 1 + strspn(at + 1, " \t\r\n");
            return *at == '[' || *at == '{' ? at : NULL;
        }
    }
    return NULL;
}

/* json-glib also takes comments and single quotes, behind which nesting could hide from this count. */
static void check_shape(SandJson *json, const char *text)
{
    int depth = 0;
    int values = 0;
    const char *at = text;
    while (*at != '\0' && sand_json_ok(json)) {
        const gsize digits = strspn(at, "0123456789");
        if (*at == '"') {
            at = skip_string(at);
        } else if (digits > 0) {
            if (digits > MAX_INTEGER_DIGITS && (at == text || at[-1] != '.'))
                sand_json_fault(json, NULL, _("line %d: a number has too many digits"), line_at(text, at));
            at += digits;
        } else {
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
            if (depth > SAND_MAX_JSON_DEPTH)
                sand_json_fault(json, NULL, _("line %d: nested deeper than the limit of %d"),
                                line_at(text, at), SAND_MAX_JSON_DEPTH);
            values += *at == ',' || *at == '[' || *at == '{';
            if (values > SAND_MAX_JSON_VALUES)
                sand_json_fault(json, NULL, _("line %d: more values than the limit of %d"), line_at(text, at),
                                SAND_MAX_JSON_VALUES);
            if (strchr("'/#", *at) != NULL)
                sand_json_fault(json, NULL, _("line %d: not valid JSON: “%c” stands outside a string"),
                                line_at(text, at), *at);
            at++;
        }
    }
    if (depth > 0)
        sand_json_fault(json, NULL, _("line %d: not valid JSON: the file ends before a bracket is closed"),
                        line_at(text, at));
    const char *second = find_second(text);
    if (second != NULL)
        sand_json_fault(
            json, NULL,
            _("line %d: a second JSON document begins here; there must be one, and not a sequence"),
            line_at(text, second));
}

/* json-glib drops half-built nodes at some syntax errors, which a leak check would hold against us. */
static gboolean load(JsonParser *parser, const char *text, GError **error)
{
    if (__lsan_disable != NULL)
        __lsan_disable();
    const gboolean is_loaded = json_parser_load_from_data(parser, text, -1, error);
    if (__lsan_enable != NULL)
        __lsan_enable();
    return is_loaded;
}

static void parse_text(SandJson *json, const char *text)
{
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) error = NULL;
    if (!load(parser, text, &error)) {
        /* What follows this placeholder for a file name is the line, the column and the cause. */
        const char *placeholder = "<data>:";
        const gsize skip = g_str_has_prefix(error->message, placeholder) ? strlen(placeholder) : 0;
        g_autofree char *cause = g_utf8_make_valid(error->message + skip, -1);
        sand_json_fault(json, NULL, _("not valid JSON: line %s"), cause);
    } else if (json_parser_get_root(parser) == NULL) {
        sand_json_fault(json, NULL, _("the file is empty"));
    } else {
        json->root = json_parser_steal_root(parser);
    }
}

SandJson *sand_json_parse(const char *name, GBytes *bytes)
{
    SandJson *json = g_new0(SandJson, 1);
    json->name = g_filename_display_name(name);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = sand_decode_text(bytes, &error);
    if (text == NULL) {
        sand_json_fault(json, NULL, "%s", error->message);
        return json;
    }
    check_shape(json, text);
    if (sand_json_ok(json))
        parse_text(json, text);
    return json;
}

GBytes *sand_json_first(GBytes *bytes)
{
    g_autofree char *text = sand_decode_text(bytes, NULL);
    const char *second = text != NULL ? find_second(text) : NULL;
    return second != NULL ? g_bytes_new(text, (gsize)(second - text)) : g_bytes_ref(bytes);
}

void sand_json_free(SandJson *json)
{
    g_clear_pointer(&json->root, json_node_unref);
    g_clear_error(&json->fault);
    g_free(json->name);
    g_free(json);
}

JsonNode *sand_json_root(const SandJson *json)
{
    return json->root;
}

gboolean sand_json_ok(const SandJson *json)
{
    return json->fault == NULL;
}

gboolean sand_json_finish(const SandJson *json, GError **error)
{
    if (json->fault != NULL)
        g_propagate_error(error, g_error_copy(json->fault));
    return json->fault == NULL;
}

/* Searching only once there is a fault spares every getter from carrying a path. */
static gboolean trace_path(JsonNode *from, const JsonNode *wanted, GString *path)
{
    if (from == wanted)
        return TRUE;
    const gsize length = path->len;
    if (JSON_NODE_HOLDS_ARRAY(from)) {
        JsonArray *array = json_node_get_array(from);
        for (guint i = 0; i < json_array_get_length(array); i++) {
            g_string_append_printf(path, "[%u]", i);
            if (trace_path(json_array_get_element(array, i), wanted, path))
                return TRUE;
            g_string_truncate(path, length);
        }
    } else if (JSON_NODE_HOLDS_OBJECT(from)) {
        JsonObjectIter members;
        const char *key = NULL;
        JsonNode *member = NULL;
        json_object_iter_init(&members, json_node_get_object(from));
        while (json_object_iter_next(&members, &key, &member)) {
            sand_list_append(path, ".", key);
            if (trace_path(member, wanted, path))
                return TRUE;
            g_string_truncate(path, length);
        }
    }
    return FALSE;
}

void sand_json_fault(SandJson *json, JsonNode *node, const char *format, ...)
{
    if (json->fault != NULL)
        return;
    va_list arguments;
    va_start(arguments, format);
    json->fault = g_error_new_valist(SAND_ERROR, SAND_ERROR_INPUT, format, arguments);
    va_end(arguments);
    g_autoptr(GString) path = g_string_new(NULL);
    if (node != NULL && trace_path(json->root, node, path) && path->len > 0)
        g_prefix_error(&json->fault, "%s: ", path->str);
    g_prefix_error(&json->fault, "%s: ", json->name);
}

void sand_json_expect_format(SandJson *json, const char *format, int newest_version)
{
    if (!g_str_equal(sand_json_find_text(json, json->root, "format"), format))
        sand_json_fault(json, NULL, _("its “format” is not “%s”"), format);
    const int version = sand_json_need_whole(json, json->root, "version", 1, G_MAXINT);
    if (version > newest_version)
        sand_json_fault(json, NULL, _("version %d needs a newer Sandtable; this one reads up to version %d"),
                        version, newest_version);
}

static gboolean holds(SandJson *json, JsonNode *node, GType type, const char *complaint)
{
    if (node == NULL)
        return FALSE;
    const GType found = json_node_get_value_type(node);
    if (found == type || (type == G_TYPE_DOUBLE && found == G_TYPE_INT64))
        return TRUE;
    sand_json_fault(json, node, "%s", complaint);
    return FALSE;
}

static JsonObject *as_object(SandJson *json, JsonNode *node)
{
    return holds(json, node, JSON_TYPE_OBJECT, _("an object in braces belongs here"))
               ? json_node_get_object(node)
               : NULL;
}

static JsonArray *as_array(SandJson *json, JsonNode *node)
{
    return holds(json, node, JSON_TYPE_ARRAY, _("a list in brackets belongs here"))
               ? json_node_get_array(node)
               : NULL;
}

JsonNode *sand_json_find(SandJson *json, JsonNode *object, const char *key)
{
    JsonObject *members = as_object(json, object);
    JsonNode *member = members != NULL ? json_object_get_member(members, key) : NULL;
    return member != NULL && !JSON_NODE_HOLDS_NULL(member) ? member : NULL;
}

JsonNode *sand_json_need(SandJson *json, JsonNode *object, const char *key)
{
    JsonNode *member = sand_json_find(json, object, key);
    if (member == NULL)
        sand_json_fault(json, object, _("“%s” is missing"), key);
    return member;
}

GPtrArray *sand_json_keys(SandJson *json, JsonNode *object)
{
    GPtrArray *keys = g_ptr_array_new();
    JsonObject *members = as_object(json, object);
    g_autoptr(GList) names = members != NULL ? json_object_get_members(members) : NULL;
    for (GList *name = names; name != NULL; name = name->next)
        g_ptr_array_add(keys, name->data);
    return keys;
}

guint sand_json_length(SandJson *json, JsonNode *array, guint max)
{
    JsonArray *items = as_array(json, array);
    const guint length = items != NULL ? json_array_get_length(items) : 0;
    if (length > max)
        sand_json_fault(json, array, _("%u items are more than the limit of %u"), length, max);
    return sand_json_ok(json) ? length : 0;
}

JsonNode *sand_json_item(SandJson *json, JsonNode *array, guint index)
{
    JsonArray *items = as_array(json, array);
    if (items != NULL && index < json_array_get_length(items))
        return json_array_get_element(items, index);
    sand_json_fault(json, array, _("the list is too short"));
    return NULL;
}

double sand_json_number(SandJson *json, JsonNode *node, double min, double max)
{
    if (!holds(json, node, G_TYPE_DOUBLE, _("a number belongs here")))
        return min;
    const double value = json_node_get_double(node);
    if (value >= min && value <= max)
        return value;
    sand_json_fault(json, node, _("%s is not between %s and %s"), sand_numeral(value).text,
                    sand_numeral(min).text, sand_numeral(max).text);
    return min;
}

int sand_json_whole(SandJson *json, JsonNode *node, int min, int max)
{
    const double value = sand_json_number(json, node, min, max);
    if (value != floor(value))
        sand_json_fault(json, node, _("%s is not a whole number"), sand_numeral(value).text);
    return (int)value;
}

gboolean sand_json_flag(SandJson *json, JsonNode *node)
{
    return holds(json, node, G_TYPE_BOOLEAN, _("true or false belongs here")) && json_node_get_boolean(node);
}

const char *sand_json_long_text(SandJson *json, JsonNode *node)
{
    return holds(json, node, G_TYPE_STRING, _("text in quotes belongs here")) ? json_node_get_string(node)
                                                                              : "";
}

const char *sand_json_text(SandJson *json, JsonNode *node)
{
    const char *text = sand_json_long_text(json, node);
    if (strlen(text) <= SAND_MAX_LINE_BYTES && sand_is_plain_text(text))
        return text;
    sand_json_fault(json, node, _("text must be one line of at most %d bytes"), SAND_MAX_LINE_BYTES);
    return "";
}

int sand_json_choice(SandJson *json, JsonNode *node, SandChoices choices)
{
    if (node == NULL)
        return 0;
    g_autoptr(GError) error = NULL;
    const int index = sand_choices_find(choices, sand_json_text(json, node), &error);
    if (index == SAND_NONE)
        sand_json_fault(json, node, "%s", error->message);
    return MAX(index, 0);
}

double sand_json_field(SandJson *json, JsonNode *node, const SandField *field)
{
    if (field->type == SAND_FIELD_FLAG)
        return sand_json_flag(json, node);
    if (field->type == SAND_FIELD_CHOICE)
        return sand_json_choice(json, node, field->choices);
    if (field->type == SAND_FIELD_COUNT)
        return sand_json_whole(json, node, (int)field->min, (int)field->max);
    if (field->type != SAND_FIELD_SET && field->type != SAND_FIELD_SPOT)
        return sand_json_number(json, node, field->min, field->max);
    g_autoptr(GError) error = NULL;
    double value = field->initial;
    if (!sand_field_parse(field, sand_json_text(json, node), &value, &error))
        sand_json_fault(json, node, "%s", error->message);
    return value;
}

const char *sand_json_need_text(SandJson *json, JsonNode *object, const char *key)
{
    return sand_json_text(json, sand_json_need(json, object, key));
}

const char *sand_json_find_text(SandJson *json, JsonNode *object, const char *key)
{
    return sand_json_text(json, sand_json_find(json, object, key));
}

double sand_json_need_number(SandJson *json, JsonNode *object, const char *key, double min, double max)
{
    return sand_json_number(json, sand_json_need(json, object, key), min, max);
}

int sand_json_need_whole(SandJson *json, JsonNode *object, const char *key, int min, int max)
{
    return sand_json_whole(json, sand_json_need(json, object, key), min, max);
}

double sand_json_find_number(SandJson *json, JsonNode *object, const char *key, double min, double max,
                             double fallback)
{
    JsonNode *member = sand_json_find(json, object, key);
    return member != NULL ? sand_json_number(json, member, min, max) : fallback;
}

int sand_json_find_whole(SandJson *json, JsonNode *object, const char *key, int min, int max, int fallback)
{
    JsonNode *member = sand_json_find(json, object, key);
    return member != NULL ? sand_json_whole(json, member, min, max) : fallback;
}

gboolean sand_json_find_flag(SandJson *json, JsonNode *object, const char *key)
{
    return sand_json_flag(json, sand_json_find(json, object, key));
}
