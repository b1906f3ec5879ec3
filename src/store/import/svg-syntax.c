#include "store/import/svg-syntax.h"

#include "base/error.h"
#include "base/limits.h"

#define SEPARATORS " \t\r\n,"
#define LARGEST 1e9
/* A curve strays from its chords by this share of the page at most. */
#define FLATNESS 1e-4
enum { MOST_CHORDS = 256, MOST_ARGUMENTS = 7 };

gboolean sand_svg_take_number(const char **text, double *number)
{
    const char *start = *text + strspn(*text, SEPARATORS);
    char *end = NULL;
    *number = g_ascii_strtod(start, &end);
    if (end == start || strspn(start, "+-.0123456789eE") < (gsize)(end - start) ||
        !(fabs(*number) <= LARGEST))
        return FALSE;
    *text = end;
    return TRUE;
}

gboolean sand_svg_length(const char *text, double whole, double *length)
{
    const struct {
        const char *name;
        double size;
    } units[] = {{"", 1},           {"px", 1},  {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4},
                 {"pt", 96.0 / 72}, {"pc", 16}, {"em", 16}, {"%", whole / 100}};
    double number = 0;
    if (text == NULL || !sand_svg_take_number(&text, &number))
        return FALSE;
    g_autofree char *unit = g_strstrip(g_strdup(text));
    for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_ascii_strcasecmp(unit, units[i].name) == 0) {
            *length = number * units[i].size;
            return TRUE;
        }
    return FALSE;
}

static gboolean apply_transform(const char *name, const double *n, int count, cairo_matrix_t *matrix)
{
    cairo_matrix_t step = {1, 0, 0, 1, 0, 0};
    if (g_str_equal(name, "matrix") && count == 6) {
        step = (cairo_matrix_t){n[0], n[1], n[2], n[3], n[4], n[5]};
    } else if (g_str_equal(name, "translate") && (count == 1 || count == 2)) {
        cairo_matrix_translate(&step, n[0], n[1]);
    } else if (g_str_equal(name, "scale") && (count == 1 || count == 2)) {
        cairo_matrix_scale(&step, n[0], n[count - 1]);
    } else if (g_str_equal(name, "rotate") && (count == 1 || count == 3)) {
        cairo_matrix_translate(&step, n[1], n[2]);
        cairo_matrix_rotate(&step, sand_radians(n[0]));
        cairo_matrix_translate(&step, -n[1], -n[2]);
    } else if ((g_str_equal(name, "skewX") || g_str_equal(name, "skewY")) && count == 1) {
        *(g_str_equal(name, "skewX") ? &step.xy : &step.yx) = tan(sand_radians(n[0]));
    } else {
        return FALSE;
    }
    cairo_matrix_multiply(matrix, &step, matrix);
    return TRUE;
}

gboolean sand_svg_transform(const char *text, cairo_matrix_t *matrix)
{
    for (text += strspn(text, SEPARATORS); *text != '\0' && !g_str_equal(text, "none");
         text += strspn(text, SEPARATORS)) {
        g_autofree char *name = g_strstrip(g_strndup(text, strcspn(text, "(")));
        double numbers[MOST_ARGUMENTS] = {0};
        int count = 0;
        text = strchr(text, '(');
        if (text == NULL)
            return FALSE;
        text++;
        for (double number = 0; count < MOST_ARGUMENTS && sand_svg_take_number(&text, &number);)
            numbers[count++] = number;
        text += strspn(text, SEPARATORS);
        if (*text != ')' || !apply_transform(name, numbers, count, matrix))
            return FALSE;
        text++;
    }
    return TRUE;
}

/* Its points are user units, but for those of `line`, which have been through the matrix. */
typedef struct {
    const cairo_matrix_t *matrix;
    double tolerance;
    SandShape *shape;
    GArray *line;
    guint vertices;
    gboolean is_astray; /* a point was out of all reason */
    SandPoint at, start, control;
    char last; /* command, in capitals */
} Plotter;

static void plot(Plotter *plotter, SandPoint point)
{
    GArray *line = plotter->line;
    plotter->at = point;
    cairo_matrix_transform_point(plotter->matrix, &point.x, &point.y);
    plotter->is_astray = plotter->is_astray || !(fabs(point.x) + fabs(point.y) <= LARGEST);
    if (line->len == 0 || sand_distance(point, g_array_index(line, SandPoint, line->len - 1)) > SAND_ROUNDING)
        g_array_append_val(line, point);
    plotter->vertices++;
}

static void start_line(Plotter *plotter, SandPoint point)
{
    if (plotter->line->len > 1)
        sand_shape_add_path(plotter->shape, &g_array_index(plotter->line, SandPoint, 0), plotter->line->len);
    g_array_set_size(plotter->line, 0);
    plotter->start = point;
    plot(plotter, point);
}

/* A chord's error falls with the square of their number; `sag` is that of one. */
static int count_chords(const Plotter *plotter, double sag)
{
    const double chords = ceil(sqrt(sag / plotter->tolerance));
    return chords >= 1 ? (int)MIN(chords, MOST_CHORDS) : 1;
}

static void plot_cubic(Plotter *plotter, SandPoint b, SandPoint c, SandPoint d)
{
    const SandPoint a = plotter->at;
    const int chords = count_chords(plotter, 1.5 * MAX(sand_distance(b, sand_between(a, c, 0.5)),
                                                       sand_distance(c, sand_between(b, d, 0.5))));
    for (int i = 1; i <= chords; i++) {
        const double t = (double)i / chords;
        const SandPoint middle = sand_between(b, c, t);
        plot(plotter, sand_between(sand_between(sand_between(a, b, t), middle, t),
                                   sand_between(middle, sand_between(c, d, t), t), t));
    }
    plotter->control = c;
}

static void plot_quadratic(Plotter *plotter, SandPoint control, SandPoint end)
{
    plot_cubic(plotter, sand_between(plotter->at, control, 2.0 / 3), sand_between(end, control, 2.0 / 3),
               end);
    plotter->control = control;
}

/* Worked on the circle that the ellipse is a stretching of. `n` is radii, tilt and the two flags. */
static void plot_arc(Plotter *plotter, const double *n, SandPoint end)
{
    cairo_matrix_t ellipse;
    cairo_matrix_init_rotate(&ellipse, sand_radians(n[2]));
    cairo_matrix_scale(&ellipse, fabs(n[0]), fabs(n[1]));
    cairo_matrix_t circle = ellipse;
    if (cairo_matrix_invert(&circle) == CAIRO_STATUS_SUCCESS && sand_distance(plotter->at, end) > 0) {
        SandSegment chord = {plotter->at, end};
        cairo_matrix_transform_point(&circle, &chord.a.x, &chord.a.y);
        cairo_matrix_transform_point(&circle, &chord.b.x, &chord.b.y);
        const double half = sand_length(chord) / 2;
        const double radius = MAX(1, half);
        const SandPoint centre =
            sand_step(sand_between(chord.a, chord.b, 0.5), sand_right_of(sand_direction(chord.a, chord.b)),
                      sqrt(radius * radius - half * half) * (n[3] != n[4] ? 1 : -1));
        const double first = sand_bearing(centre, chord.a);
        const double sweep =
            sand_normal_facing(sand_bearing(centre, chord.b) - first) - (n[4] != 0 ? 0 : 360);
        const int chords =
            count_chords(plotter, radius * MAX(fabs(n[0]), fabs(n[1])) * pow(sand_radians(sweep), 2) / 8);
        for (int i = 1; i < chords; i++) {
            SandPoint point = sand_step(centre, sand_heading(first + sweep * i / chords), radius);
            cairo_matrix_transform_point(&ellipse, &point.x, &point.y);
            plot(plotter, point);
        }
    }
    plot(plotter, end);
}

static SandPoint reflected(const Plotter *plotter, const char *after)
{
    return strchr(after, plotter->last) != NULL ? sand_between(plotter->control, plotter->at, 2)
                                                : plotter->at;
}

static void obey(Plotter *plotter, char command, const double *n)
{
    const SandPoint origin = g_ascii_islower(command) ? plotter->at : (SandPoint){0, 0};
    const SandPoint first = sand_add(origin, (SandPoint){n[0], n[1]});
    const SandPoint second = sand_add(origin, (SandPoint){n[2], n[3]});
    switch (g_ascii_toupper(command)) {
    case 'M':
        start_line(plotter, first);
        break;
    case 'L':
        plot(plotter, first);
        break;
    case 'H':
        plot(plotter, (SandPoint){first.x, plotter->at.y});
        break;
    case 'V':
        plot(plotter, (SandPoint){plotter->at.x, origin.y + n[0]});
        break;
    case 'C':
        plot_cubic(plotter, first, second, sand_add(origin, (SandPoint){n[4], n[5]}));
        break;
    case 'S':
        plot_cubic(plotter, reflected(plotter, "CS"), first, second);
        break;
    case 'Q':
        plot_quadratic(plotter, first, second);
        break;
    case 'T':
        plot_quadratic(plotter, reflected(plotter, "QT"), first);
        break;
    case 'A':
        plot_arc(plotter, n, sand_add(origin, (SandPoint){n[5], n[6]}));
        break;
    default:
        plot(plotter, plotter->start);
        start_line(plotter, plotter->start);
    }
    plotter->last = g_ascii_toupper(command);
}

static gboolean take_arguments(const char **text, char command, double *numbers)
{
    static const char COMMANDS[] = "MLHVCSQTAZ";
    static const int COUNTS[] = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0};
    const char *known = command != '\0' ? strchr(COMMANDS, g_ascii_toupper(command)) : NULL;
    for (int i = 0; known != NULL && i < COUNTS[known - COMMANDS]; i++) {
        /* An arc's flags are one digit each, and need nothing between them. */
        const gboolean is_flag = *known == 'A' && (i == 3 || i == 4);
        *text += strspn(*text, SEPARATORS);
        if (is_flag ? **text != '0' && **text != '1' : !sand_svg_take_number(text, &numbers[i]))
            return FALSE;
        if (is_flag)
            numbers[i] = *(*text)++ == '1';
    }
    return known != NULL;
}

SandShape *sand_svg_path(const char *data, const cairo_matrix_t *matrix, double page, GError **error)
{
    g_autoptr(SandShape) shape = sand_shape_new(SAND_SHAPE_LINE);
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(SandPoint));
    const double stretch = MAX(hypot(matrix->xx, matrix->yx), hypot(matrix->xy, matrix->yy));
    Plotter plotter = {matrix, FLATNESS * page / stretch, shape, line, .last = 'Z'};
    char command = '\0';
    for (const char *text = data + strspn(data, SEPARATORS); *text != '\0';
         text += strspn(text, SEPARATORS)) {
        double numbers[MOST_ARGUMENTS] = {0};
        if (g_ascii_isalpha(*text))
            command = *text++;
        else if (plotter.last == 'M' || plotter.last == 'Z')
            command = (char)(plotter.last == 'Z' ? '\0' : command - 'M' + 'L');
        if (!take_arguments(&text, command, numbers) || (line->len == 0 && g_ascii_toupper(command) != 'M')) {
            g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT,
                        _("the outline cannot be read from character %d"), (int)(text - data) + 1);
            return NULL;
        }
        obey(&plotter, command, numbers);
        if (plotter.is_astray || plotter.vertices > SAND_MAX_VERTICES) {
            g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT,
                        _("the outline runs impossibly far, or has more points than the limit of %d"),
                        SAND_MAX_VERTICES);
            return NULL;
        }
    }
    start_line(&plotter, plotter.at);
    return g_steal_pointer(&shape);
}
