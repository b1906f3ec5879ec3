/* One frame of the map view: the kept scene, the subclass's drawing over it, and the rulers. */
#include "app/canvas/map-view-private.h"
#include "render/rulers.h"

enum { BACKGROUND = 0x4b443a, TABLE_EDGE = 0x1d1812, SCALE_BAR_WIDTH = 420, SCALE_BAR_HEIGHT = 48 };
#define LEAST_STRETCH 0.6
#define MOST_STRETCH 2.5

static int density_of(SandMapView *self)
{
    return gtk_widget_get_scale_factor(GTK_WIDGET(self));
}

static SandPen pen_at(const SandMapView *self, cairo_t *cr, SandBox area, double zoom)
{
    const SandBox view = {{area.min.x / zoom, area.min.y / zoom}, {area.max.x / zoom, area.max.y / zoom}};
    cairo_scale(cr, zoom, zoom);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    return (SandPen){cr, self->symbols, view, zoom, self->scale};
}

SandPen sand_map_view_pen(const SandMapView *self, cairo_t *cr, SandBox area)
{
    return pen_at(self, cr, area, self->viewport.zoom);
}

static SandBox wanted_view(const SandViewport *goal)
{
    return sand_box_grow(sand_viewport_view(goal), (SAND_PAN_STEP + 1) / goal->zoom);
}

void sand_map_view_expect(SandMapView *self, SandPoint size)
{
    const SandViewport fitted =
        sand_viewport_fitted(&(SandViewport){size, .table = self->goal.table}, self->aside);
    sand_tiles_begin_first(self->tiles, wanted_view(&fitted), fitted.zoom * density_of(self));
}

static void ask_for_tiles(SandMapView *self)
{
    if (sand_scene_shows(&self->scene, SAND_SHOW_TERRAIN))
        sand_tiles_ask_for(self->tiles, wanted_view(&self->goal), self->goal.zoom * density_of(self));
}

static gboolean paint_scene(gpointer owner, cairo_t *cr, SandBox area)
{
    SandMapView *self = owner;
    const SandPen pen = pen_at(self, cr, area, self->kept.zoom);
    sand_ink(cr, BACKGROUND, 1);
    cairo_paint(cr);
    sand_trace_box(cr, sand_box_grow(self->scene.map->table, sand_pixels(&pen, 2)));
    sand_stroke(cr, TABLE_EDGE, 1, sand_pixels(&pen, 5));
    const gboolean is_sharp = !sand_scene_shows(&self->scene, SAND_SHOW_TERRAIN) ||
                              sand_tiles_paint(self->tiles, &pen, density_of(self));
    ask_for_tiles(self);
    SandScene rest = self->scene;
    rest.shown &= ~(guint)SAND_SHOW_TERRAIN;
    if (self->kept.names == NULL)
        self->kept.names = sand_lay_out_names(&pen, &rest);
    sand_paint_scene_part(&pen, &rest, self->kept.names);
    return is_sharp;
}

static gboolean paint_ruler(const SandMapView *self, cairo_t *cr, SandBox area, gboolean down)
{
    const SandPoint more = {down ? 0 : SAND_WORDS_REACH, down ? SAND_WORDS_REACH : 0};
    const SandPen pen =
        sand_map_view_pen(self, cr, (SandBox){sand_subtract(area.min, more), sand_add(area.max, more)});
    sand_draw_ruler(&pen, self->scene.map->table, down);
    return TRUE;
}

static gboolean paint_ruler_across(gpointer owner, cairo_t *cr, SandBox area)
{
    return paint_ruler(owner, cr, area, FALSE);
}

static gboolean paint_ruler_down(gpointer owner, cairo_t *cr, SandBox area)
{
    return paint_ruler(owner, cr, area, TRUE);
}

static gboolean paint_scale_bar(gpointer owner, cairo_t *cr, SandBox area)
{
    const SandMapView *self = owner;
    const SandPen pen = sand_map_view_pen(self, cr, area);
    sand_draw_scale_bar(&pen, self->scene.map->yards_per_inch);
    return TRUE;
}

SandKept sand_kept_new(SandMapView *view)
{
    return (SandKept){
        sand_backing_new(CAIRO_FORMAT_RGB24, (SandPoint){SAND_PAN_STEP, SAND_PAN_STEP}, paint_scene, view),
        sand_backing_new(CAIRO_FORMAT_RGB24, (SandPoint){4 * SAND_PAN_STEP, 1}, paint_ruler_across, view),
        sand_backing_new(CAIRO_FORMAT_RGB24, (SandPoint){1, 4 * SAND_PAN_STEP}, paint_ruler_down, view),
        sand_backing_new(CAIRO_FORMAT_ARGB32, (SandPoint){1, 1}, paint_scale_bar, view)};
}

void sand_kept_clear(SandKept *kept)
{
    g_clear_pointer(&kept->scene, sand_backing_free);
    g_clear_pointer(&kept->ruler_across, sand_backing_free);
    g_clear_pointer(&kept->ruler_down, sand_backing_free);
    g_clear_pointer(&kept->scale_bar, sand_backing_free);
    g_clear_pointer(&kept->names, sand_nameplates_free);
}

static void paint_rulers(SandMapView *self, cairo_t *cr, SandBox view)
{
    sand_backing_paint(self->kept.ruler_across, cr,
                       (SandBox){{view.min.x, 0}, {view.max.x, SAND_RULER_PIXELS}}, (SandPoint){0, 0},
                       density_of(self));
    sand_backing_paint(self->kept.ruler_down, cr, (SandBox){{0, view.min.y}, {SAND_RULER_PIXELS, view.max.y}},
                       (SandPoint){0, 0}, density_of(self));
    cairo_rectangle(cr, 0, 0, SAND_RULER_PIXELS, SAND_RULER_PIXELS);
    sand_ink(cr, SAND_RULER_INK, 1);
    cairo_fill(cr);
}

static void paint_over_scene(SandMapView *self, cairo_t *cr, SandBox view)
{
    cairo_save(cr);
    cairo_translate(cr, -view.min.x, -view.min.y);
    const SandPen pen = sand_map_view_pen(self, cr, view);
    if (sand_map_view_hooks(self)->paint != NULL)
        sand_map_view_hooks(self)->paint(self, &pen);
    if (self->pixels_per_inch > 0)
        sand_draw_check_bar(&pen);
    cairo_restore(cr);
}

/* While the zoom is changing, what was kept is stretched, unless it would be too blurred or too fine. */
static gboolean may_stretch(const SandMapView *self)
{
    const gboolean is_zooming = self->viewport.zoom != self->goal.zoom || self->pinched_zoom > 0;
    return is_zooming && self->viewport.zoom >= LEAST_STRETCH * self->kept.zoom &&
           self->viewport.zoom <= MOST_STRETCH * self->kept.zoom;
}

static void renew_kept(SandMapView *self)
{
    SandKept *kept = &self->kept;
    if (kept->zoom == 0 || kept->ruled_zoom != self->viewport.zoom) {
        sand_backing_clear(kept->ruler_across);
        sand_backing_clear(kept->ruler_down);
        sand_backing_clear(kept->scale_bar);
        kept->ruled_zoom = self->viewport.zoom;
    }
    if (kept->zoom == self->viewport.zoom || may_stretch(self))
        return;
    sand_backing_clear(kept->scene);
    g_clear_pointer(&kept->names, sand_nameplates_free);
    kept->zoom = self->viewport.zoom;
}

static void paint_kept_scene(SandMapView *self, cairo_t *cr, SandBox view)
{
    const double stretch = self->viewport.zoom / self->kept.zoom;
    const SandBox kept = {{view.min.x / stretch, view.min.y / stretch},
                          {view.max.x / stretch, view.max.y / stretch}};
    cairo_save(cr);
    cairo_scale(cr, stretch, stretch);
    sand_backing_paint(self->kept.scene, cr, kept, (SandPoint){0, 0}, density_of(self));
    cairo_restore(cr);
    if (stretch != 1)
        ask_for_tiles(self);
}

void sand_map_view_paint(SandMapView *self, cairo_t *cr)
{
    /* Whole pixels, so that what is kept is copied rather than resampled. */
    const SandPoint corner = sand_whole_pixels(self->viewport.corner, self->viewport.zoom);
    const SandBox view = {corner, sand_add(corner, self->viewport.size)};
    if (!self->has_painted && sand_scene_shows(&self->scene, SAND_SHOW_TERRAIN))
        sand_tiles_await_first(self->tiles, wanted_view(&self->goal), self->goal.zoom * density_of(self));
    self->has_painted = TRUE;
    renew_kept(self);
    paint_kept_scene(self, cr, view);
    paint_over_scene(self, cr, view);
    if (sand_scene_shows(&self->scene, SAND_SHOW_SCALE_BAR))
        sand_backing_paint(self->kept.scale_bar, cr, (SandBox){{0, 0}, {SCALE_BAR_WIDTH, SCALE_BAR_HEIGHT}},
                           (SandPoint){0, self->viewport.size.y - SCALE_BAR_HEIGHT}, density_of(self));
    if (sand_scene_shows(&self->scene, SAND_SHOW_RULERS))
        paint_rulers(self, cr, view);
}
