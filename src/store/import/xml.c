#include "store/import/xml.h"

#include "base/error.h"
#include "base/limits.h"

#include <libxml/entities.h>
#include <libxml/parser.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

enum { MOST_MARKS = 1500000, MOST_MARKS_A_TAG = 500, MOST_ATTRIBUTE_MEBIBYTES = 64 };
/* Just under what libxml2 refuses without saying why. */
enum { LONGEST_TAG_MEBIBYTES = 9 };

static gboolean opens_value(const char *at, const char *end)
{
    while (at < end && (*at == '\0' || g_ascii_isspace(*at)))
        at++;
    return at < end && (*at == '"' || *at == '\'');
}

/* Before parsing: each of these is a node in memory, and libxml2 compares a tag's attributes pair by pair. */
static gboolean check_marks(GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    int marks = 0;
    int in_tag = 0;
    gsize tag = 0;
    for (gsize i = 0; i < size; i++) {
        const gboolean is_attribute = text[i] == '=' && opens_value(text + i + 1, text + size);
        in_tag = text[i] == '<' ? 0 : in_tag + is_attribute;
        marks += is_attribute || text[i] == '<' || text[i] == '&';
        tag = text[i] == '<' ? i : tag;
        if (i - tag > (gsize)LONGEST_TAG_MEBIBYTES * SAND_MEBIBYTE)
            return sand_fail(error, SAND_ERROR_INPUT, _("a tag or a text is longer than the limit of %d MiB"),
                             LONGEST_TAG_MEBIBYTES);
        if (marks > MOST_MARKS || in_tag > MOST_MARKS_A_TAG)
            return sand_fail(error, SAND_ERROR_INPUT,
                             _("there are more tags, attributes and entities than the limit of %d, or %d in "
                               "one tag"),
                             MOST_MARKS, MOST_MARKS_A_TAG);
    }
    return TRUE;
}

static void keep_quiet(void *context, xmlError *fault)
{
}

xmlDoc *sand_xml_read(GBytes *bytes, GError **error)
{
    if (!check_marks(bytes, error))
        return NULL;
    xmlSetStructuredErrorFunc(NULL, (xmlStructuredErrorFunc)keep_quiet);
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    g_autoptr(xmlDoc) document =
        xmlCtxtReadMemory(parser, g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes), NULL, NULL,
                          XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_BIG_LINES);
    const xmlError *fault = xmlCtxtGetLastError(parser);
    if (xmlDocGetRootElement(document) != NULL)
        return g_steal_pointer(&document);
    if (fault == NULL || fault->message == NULL) {
        g_set_error_literal(error, SAND_ERROR, SAND_ERROR_INPUT, _("this is neither SVG nor Universal VTT"));
        return NULL;
    }
    g_autofree char *cause = g_strchomp(g_utf8_make_valid(fault->message, -1));
    g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT,
                _("line %d: this is neither sound SVG nor Universal VTT (%s)"), fault->line, cause);
    return NULL;
}

/* Drawing programs use entities as plain abbreviations, so one that holds another is read as it stands. */
static const char *text_of(const xmlNode *part)
{
    const xmlEntity *entity =
        part->type == XML_ENTITY_REF_NODE ? xmlGetDocEntity(part->doc, part->name) : NULL;
    const xmlChar *text = entity != NULL ? entity->content : part->content;
    return text != NULL ? (const char *)text : "";
}

gboolean sand_xml_weigh(const xmlNode *node, gsize *bytes, GError **error)
{
    for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
        for (const xmlNode *part = attribute->children; part != NULL; part = part->next)
            if ((*bytes += strlen(text_of(part)) + 1) > (gsize)MOST_ATTRIBUTE_MEBIBYTES * SAND_MEBIBYTE)
                return sand_fail(error, SAND_ERROR_INPUT,
                                 _("line %ld: with its clones and entities, the drawing is over the limit of "
                                   "%d MiB"),
                                 xmlGetLineNo(node), MOST_ATTRIBUTE_MEBIBYTES);
    return TRUE;
}

char *sand_xml_attribute(const xmlNode *node, const char *name)
{
    for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next) {
        if (!g_str_equal(attribute->name, name))
            continue;
        GString *value = g_string_new(NULL);
        for (const xmlNode *part = attribute->children; part != NULL; part = part->next)
            g_string_append(value, text_of(part));
        return g_strstrip(g_string_free(value, FALSE));
    }
    return NULL;
}
