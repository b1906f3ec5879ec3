/* Walks an SVG document, and collects its outlines by layer. */
#include "store/import/import.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "store/import/svg-syntax.h"
#include "store/import/xml.h"

#define UNITS_AN_INCH 96.0
enum { DEEPEST = 64, MOST_ELEMENTS = 200000 };
typedef enum { HIDDEN, TEXT, PICTURE, CLIPPING, STYLE_SHEET, FOREIGN_USE, OMISSION_COUNT } Omission;

typedef struct {
    SandImport *import;
    GHashTable *ids;
    guint elements, omitted[OMISSION_COUNT];
    gsize bytes; /* of attributes that have been read */
} Reader;

/* What an element inherits. */
typedef struct {
    cairo_matrix_t matrix;
    SandPoint viewport;
    const char *layer; /* NULL outside any group */
    gboolean is_filled, is_even_odd;
    double stroke;
    int depth;
} Context;

static gboolean is_named(const xmlNode *node, const char *name)
{
    return g_str_equal(node->name, name);
}

static char *property(const xmlNode *node, const char *name)
{
    g_autofree char *style = sand_xml_attribute(node, "style");
    const char *value = NULL;
    for (const char *at = style; at != NULL; at = strchr(at, ';')) {
        at += strspn(at, "; \t\n\r");
        const char *rest = strncmp(at, name, strlen(name)) == 0 ? at + strlen(name) : "";
        rest += strspn(rest, " \t\n\r");
        value = *rest == ':' ? rest + 1 : value;
    }
    return value != NULL ? g_strstrip(g_strndup(value, strcspn(value, ";"))) : sand_xml_attribute(node, name);
}

static gboolean has_property(const xmlNode *node, const char *name, const char *value, gboolean inherited)
{
    g_autofree char *found = property(node, name);
    return found == NULL || g_str_equal(found, "inherit") ? inherited : g_str_equal(found, value);
}

static double length_of(const xmlNode *node, const char *name, double whole, double fallback)
{
    g_autofree char *text = property(node, name);
    double length = 0;
    return sand_svg_length(text, whole, &length) ? length : fallback;
}

static char *label_of(const xmlNode *node, gboolean or_id)
{
    char *label = sand_xml_attribute(node, "label");
    if (label == NULL && or_id)
        label = sand_xml_attribute(node, "id");
    if (label != NULL && strlen(label) <= SAND_MAX_NAME_BYTES && sand_is_plain_text(label))
        return label;
    g_free(label);
    return g_strdup("");
}

static gboolean read_view_box(const xmlNode *node, SandPoint *corner, SandPoint *size)
{
    g_autofree char *box = sand_xml_attribute(node, "viewBox");
    const char *text = box;
    return text != NULL && sand_svg_take_number(&text, &corner->x) &&
           sand_svg_take_number(&text, &corner->y) && sand_svg_take_number(&text, &size->x) &&
           sand_svg_take_number(&text, &size->y) && size->x > 0 && size->y > 0;
}

static double alignment(const char *fit, const char *least, const char *most)
{
    if (strstr(fit, least) != NULL)
        return 0;
    return strstr(fit, most) != NULL ? 1 : 0.5;
}

static void enter_viewport(Context *context, const xmlNode *node, SandPoint room)
{
    SandPoint corner;
    SandPoint size;
    context->viewport = room;
    if (!read_view_box(node, &corner, &size))
        return;
    g_autofree char *given = sand_xml_attribute(node, "preserveAspectRatio");
    const char *fit = given != NULL ? given : "";
    SandPoint scale = {room.x / size.x, room.y / size.y};
    if (strstr(fit, "none") == NULL)
        scale.x = scale.y = strstr(fit, "slice") != NULL ? MAX(scale.x, scale.y) : MIN(scale.x, scale.y);
    cairo_matrix_translate(&context->matrix, (room.x - size.x * scale.x) * alignment(fit, "xMin", "xMax"),
                           (room.y - size.y * scale.y) * alignment(fit, "YMin", "YMax"));
    cairo_matrix_scale(&context->matrix, scale.x, scale.y);
    cairo_matrix_translate(&context->matrix, -corner.x, -corner.y);
    context->viewport = size;
}

/* Each # in the pattern takes the next number. */
static char *compose_path(const char *pattern, const double *numbers)
{
    GString *data = g_string_new(NULL);
    for (char number[G_ASCII_DTOSTR_BUF_SIZE]; *pattern != '\0'; pattern++)
        if (*pattern == '#')
            g_string_append_printf(data, " %s ", g_ascii_dtostr(number, sizeof number, *numbers++));
        else
            g_string_append_c(data, *pattern);
    return g_string_free(data, FALSE);
}

static char *rounded_box(SandPoint corner, SandPoint size, SandPoint radius)
{
    const double x = CLAMP(radius.x, 0, size.x / 2);
    const double y = CLAMP(radius.y, 0, size.y / 2);
    const SandPoint side = {size.x - 2 * x, size.y - 2 * y};
    if (size.x <= 0 || size.y <= 0)
        return g_strdup("");
    return compose_path(
        "M##h#a##0 0 1##v#a##0 0 1##h#a##0 0 1##v#a##0 0 1##z",
        (const double[]){corner.x + x, corner.y, side.x, x,  y,  x,       y, side.y, x, y, -x, y,
                         -side.x,      x,        y,      -x, -y, -side.y, x, y,      x, -y});
}

static SandPoint point_of(const xmlNode *node, const char *x, const char *y, SandPoint whole)
{
    return (SandPoint){length_of(node, x, whole.x, 0), length_of(node, y, whole.y, 0)};
}

/* Any basic shape as path data; NULL for other elements. */
static char *path_data(const xmlNode *node, SandPoint viewport)
{
    const double r = length_of(node, "r", hypot(viewport.x, viewport.y) / G_SQRT2, 0);
    const SandPoint radius = {length_of(node, "rx", viewport.x, length_of(node, "ry", viewport.y, r)),
                              length_of(node, "ry", viewport.y, length_of(node, "rx", viewport.x, r))};
    if (is_named(node, "rect"))
        return rounded_box(point_of(node, "x", "y", viewport), point_of(node, "width", "height", viewport),
                           radius);
    if (is_named(node, "circle") || is_named(node, "ellipse"))
        return rounded_box(sand_subtract(point_of(node, "cx", "cy", viewport), radius),
                           sand_add(radius, radius), radius);
    if (is_named(node, "line")) {
        const SandSegment line = {point_of(node, "x1", "y1", viewport), point_of(node, "x2", "y2", viewport)};
        return compose_path("M##L##", (const double[]){line.a.x, line.a.y, line.b.x, line.b.y});
    }
    g_autofree char *points = sand_xml_attribute(node, "points");
    if (points != NULL && points[0] != '\0')
        return g_strconcat("M", points, is_named(node, "polygon") ? "z" : "", NULL);
    return is_named(node, "path") ? sand_xml_attribute(node, "d") : NULL;
}

static gboolean read_shape(Reader *reader, const xmlNode *node, const Context *context, GError **error)
{
    g_autofree char *data = path_data(node, context->viewport);
    if (data == NULL)
        return TRUE;
    g_autoptr(SandShape) paths =
        sand_svg_path(data, &context->matrix, hypot(reader->import->size.x, reader->import->size.y), error);
    if (paths == NULL)
        g_prefix_error(error, _("line %ld, <%s>: "), xmlGetLineNo(node), (const char *)node->name);
    if (paths == NULL || paths->n_paths == 0)
        return paths != NULL;
    g_autofree char *own = label_of(node, TRUE);
    const char *layer = context->layer != NULL ? context->layer : _("Outside any layer");
    if (sand_import_guess_kind(layer) == SAND_NONE && sand_import_guess_kind(own) != SAND_NONE)
        layer = own;
    const double stretch =
        sqrt(fabs(context->matrix.xx * context->matrix.yy - context->matrix.xy * context->matrix.yx));
    return sand_import_add(reader->import, layer,
                           (SandOutline){label_of(node, FALSE), g_steal_pointer(&paths), context->is_filled,
                                         context->is_even_odd, context->stroke * stretch},
                           error);
}

static gboolean read_element(Reader *reader, const xmlNode *node, Context context, const xmlNode *user,
                             GError **error);

/* A group within a layer is a layer of its own only if it is marked as one, or its name suggests a kind. */
static gboolean read_group(Reader *reader, const xmlNode *node, Context context, GError **error)
{
    g_autofree char *name = label_of(node, TRUE);
    g_autofree char *mode = sand_xml_attribute(node, "groupmode");
    const gboolean has_kind = context.layer != NULL && sand_import_guess_kind(context.layer) != SAND_NONE;
    if (is_named(node, "g") && name[0] != '\0' &&
        (context.layer == NULL || sand_import_guess_kind(name) != SAND_NONE ||
         (g_strcmp0(mode, "layer") == 0 && !has_kind)))
        context.layer = name;
    for (const xmlNode *child = node->children; child != NULL; child = child->next)
        if (child->type == XML_ELEMENT_NODE && !read_element(reader, child, context, NULL, error))
            return FALSE;
    return TRUE;
}

static gboolean read_use(Reader *reader, const xmlNode *node, Context context, GError **error)
{
    g_autofree char *link = sand_xml_attribute(node, "href");
    const xmlNode *used = link != NULL && link[0] == '#' ? g_hash_table_lookup(reader->ids, link + 1) : NULL;
    const SandPoint at = point_of(node, "x", "y", context.viewport);
    cairo_matrix_translate(&context.matrix, at.x, at.y);
    reader->omitted[FOREIGN_USE] += used == NULL;
    return used == NULL || read_element(reader, used, context, node, error);
}

static void enter_inner_viewport(Context *context, const xmlNode *node, const xmlNode *user)
{
    const SandPoint whole = context->viewport;
    const SandPoint at = point_of(node, "x", "y", whole);
    SandPoint room = {length_of(node, "width", whole.x, whole.x),
                      length_of(node, "height", whole.y, whole.y)};
    if (user != NULL)
        room = (SandPoint){length_of(user, "width", whole.x, room.x),
                           length_of(user, "height", whole.y, room.y)};
    cairo_matrix_translate(&context->matrix, at.x, at.y);
    enter_viewport(context, node, room);
}

static gboolean inherit(Reader *reader, const xmlNode *node, Context *context, GError **error)
{
    g_autofree char *transform = sand_xml_attribute(node, "transform");
    if (++context->depth > DEEPEST || ++reader->elements > MOST_ELEMENTS)
        return sand_fail(
            error, SAND_ERROR_INPUT,
            _("line %ld: with its clones, the drawing is over the limit of %d levels or %d elements"),
            xmlGetLineNo(node), DEEPEST, MOST_ELEMENTS);
    if (transform != NULL && !sand_svg_transform(transform, &context->matrix))
        return sand_fail(error, SAND_ERROR_INPUT, _("line %ld: the transform cannot be read"),
                         xmlGetLineNo(node));
    context->is_filled = !has_property(node, "fill", "none", !context->is_filled);
    context->is_even_odd = has_property(node, "fill-rule", "evenodd", context->is_even_odd);
    context->stroke = length_of(node, "stroke-width", context->viewport.x, context->stroke);
    reader->omitted[CLIPPING] +=
        !has_property(node, "clip-path", "none", TRUE) || !has_property(node, "mask", "none", TRUE);
    return TRUE;
}

/* `user` is the use element that brought it here, or NULL. */
static gboolean read_element(Reader *reader, const xmlNode *node, Context context, const xmlNode *user,
                             GError **error)
{
    if (!sand_xml_weigh(node, &reader->bytes, error))
        return FALSE;
    if (has_property(node, "display", "none", FALSE) || has_property(node, "visibility", "hidden", FALSE)) {
        reader->omitted[HIDDEN]++;
        return TRUE;
    }
    if (!inherit(reader, node, &context, error))
        return FALSE;
    reader->omitted[TEXT] += is_named(node, "text") || is_named(node, "flowRoot");
    reader->omitted[PICTURE] += is_named(node, "image") != FALSE;
    const gboolean has_viewport = is_named(node, "svg") || (is_named(node, "symbol") && user != NULL);
    if (has_viewport && context.depth > 1)
        enter_inner_viewport(&context, node, user);
    if (has_viewport || is_named(node, "g") || is_named(node, "a") || is_named(node, "switch"))
        return read_group(reader, node, context, error);
    return is_named(node, "use") ? read_use(reader, node, context, error)
                                 : read_shape(reader, node, &context, error);
}

/* The parser bounds the depth. */
static gboolean collect_ids(Reader *reader, xmlNode *node, GError **error)
{
    if (!sand_xml_weigh(node, &reader->bytes, error))
        return FALSE;
    char *id = sand_xml_attribute(node, "id");
    if (id != NULL)
        g_hash_table_insert(reader->ids, id, node);
    reader->omitted[STYLE_SHEET] += is_named(node, "style") != FALSE;
    for (xmlNode *child = xmlFirstElementChild(node); child != NULL; child = xmlNextElementSibling(child))
        if (!collect_ids(reader, child, error))
            return FALSE;
    return TRUE;
}

/* A side that is not given follows from the other and the viewBox. */
static SandPoint page_of(const xmlNode *root)
{
    SandPoint corner;
    SandPoint box = {0, 0};
    const SandPoint page = point_of(root, "width", "height", box);
    if ((page.x > 0 && page.y > 0) || !read_view_box(root, &corner, &box))
        return page;
    const double scale = MAX(page.x / box.x, page.y / box.y);
    return sand_step((SandPoint){0, 0}, box, scale > 0 ? scale : 1);
}

gboolean sand_import_svg(SandImport *import, GBytes *bytes, GError **error)
{
    static const char *const OMISSIONS[OMISSION_COUNT] = {
        N_("hidden layers and shapes"),
        N_("pieces of text"),
        N_("pictures"),
        N_("clips and masks, so that their shapes are whole"),
        N_("style sheets"),
        N_("clones of what is not in the file")};
    g_autoptr(xmlDoc) document = sand_xml_read(bytes, error);
    if (document == NULL)
        return FALSE;
    xmlNode *root = xmlDocGetRootElement(document);
    if (!is_named(root, "svg"))
        return sand_fail(error, SAND_ERROR_INPUT, _("this is neither SVG nor Universal VTT"));
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {import, ids};
    if (!collect_ids(&reader, root, error))
        return FALSE;
    const SandPoint page = page_of(root);
    if (page.x <= 0 || page.y <= 0)
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("the drawing has neither a width and height nor a viewBox"));
    import->size = (SandPoint){page.x / UNITS_AN_INCH, page.y / UNITS_AN_INCH};

    Context context = {{1 / UNITS_AN_INCH, 0, 0, 1 / UNITS_AN_INCH}, .is_filled = TRUE};

    enter_viewport(&context, root, page);
    if (!read_element(&reader, root, context, NULL, error))
        return FALSE;
    for (int i = 0; i < OMISSION_COUNT; i++)
        sand_import_note_count(import, _(OMISSIONS[i]), reader.omitted[i]);
    return TRUE;
}
