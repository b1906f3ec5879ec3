/* A scene on screen, which can be panned and zoomed. By itself it is only to look at, and a double click fits
 * it again. A subclass adds gestures, and draws what follows them. Emits "moved" as the view does. */
#pragma once

#include <gtk/gtk.h>

#include "app/canvas/backing.h"
#include "app/canvas/tiles.h"
#include "app/canvas/viewport.h"
#include "render/painter.h"

/* Pixels: how far ahead of a pan the table is drawn, how far words may reach past what they label, and how
 * far the pointer may slip in a click. */
enum { SAND_PAN_STEP = 64, SAND_WORDS_REACH = 80, SAND_CLICK_SLIP = 4 };

typedef enum {
    SAND_PRESS_NONE,
    SAND_PRESS_UNDECIDED, /* not yet moved far enough to tell from a click */
    SAND_PRESS_PANNING,
    SAND_PRESS_GRABBED, /* by the subclass */
} SandPress;

/* What holds still is kept as pixels, so that a frame is little more than a copy. */
typedef struct {
    SandBacking *scene, *ruler_across, *ruler_down, *scale_bar;
    SandNameplates *names;
    double zoom;       /* that the scene was drawn at; 0 when all are out of date */
    double ruled_zoom; /* the same for the rulers and the scale bar */
} SandKept;

/* A subclass may read these, and changes none. */
typedef struct {
    GtkWidget parent_instance;
    SandScene scene;
    SandScale scale;
    SandTiles *tiles; /* they keep the scene's map alive; NULL until there is one */
    SandSymbols *symbols;
    SandKept kept;
    gboolean has_painted;

    SandViewport viewport, goal; /* they differ during a glide */
    gboolean is_fitted;          /* and so stays fitted as the window is resized */
    double aside;           /* pixels at the right that a fitted table keeps clear of, where it has room */
    double pixels_per_inch; /* at true scale; else 0 */
    guint glide;
    gint64 glide_time;

    gboolean has_pointer;
    SandPoint pointer, pressed; /* in pixels */
    SandPress press;
    gboolean is_double; /* this press is the second of a double click */
    SandViewport pressed_viewport;
    double pinched_zoom; /* as the pinch began; 0 without one */
} SandMapView;

/* Any may be NULL. The view's `pointer` and `pressed` say where. */
typedef struct {
    GtkWidgetClass parent_class;
    /* Over the scene, in every frame. */
    void (*paint)(SandMapView *view, const SandPen *pen);
    void (*hover)(SandMapView *view, GdkModifierType modifiers);
    void (*click)(SandMapView *view, GdkModifierType modifiers);
    void (*second_button)(SandMapView *view);
    /* A drag begins with the first button. FALSE leaves it to pan; else `drop` or `cancel` will end it. */
    gboolean (*grab)(SandMapView *view, GdkModifierType modifiers);
    void (*drag)(SandMapView *view, GdkModifierType modifiers);
    void (*drop)(SandMapView *view, GdkModifierType modifiers);
    void (*cancel)(SandMapView *view);
} SandMapViewClass;

#define SAND_TYPE_MAP_VIEW (sand_map_view_get_type())
#define SAND_MAP_VIEW(object) G_TYPE_CHECK_INSTANCE_CAST(object, SAND_TYPE_MAP_VIEW, SandMapView)
#define SAND_MAP_VIEW_CLASS(class) G_TYPE_CHECK_CLASS_CAST(class, SAND_TYPE_MAP_VIEW, SandMapViewClass)
GType sand_map_view_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandMapView, g_object_unref)

/* What the scene points to is borrowed until another is shown. Show it again when any of that changes. */
void sand_map_view_show(SandMapView *self, const SandScene *scene, SandScale scale);
/* Locks the zoom at true size, with a bar to check it by, given the pixels in a real inch. 0 unlocks it. */
void sand_map_view_set_true_scale(SandMapView *self, double pixels_per_inch);

void sand_map_view_keep_aside(SandMapView *self, double pixels);
/* Once it has a scene: begins the terrain for its likely size, while its window is being made. */
void sand_map_view_expect(SandMapView *self, SandPoint size);

void sand_map_view_move(SandMapView *self, SandViewport viewport, gboolean glide);
void sand_map_view_fit(SandMapView *self, gboolean glide);
/* About the pointer, or the middle when the pointer is elsewhere. */
void sand_map_view_zoom(SandMapView *self, double factor);
void sand_map_view_centre(SandMapView *self, SandPoint at, double zoom, gboolean glide);
/* Pans, unless the point is well in view. */
void sand_map_view_reveal(SandMapView *self, SandPoint at, gboolean glide);
void sand_map_view_cancel_drag(SandMapView *self);

/* Makes table inches the user space of a context that is in the pixels of the whole table. */
SandPen sand_map_view_pen(const SandMapView *self, cairo_t *cr, SandBox area);

static inline SandPoint sand_map_view_point(const SandMapView *self, SandPoint pixel)
{
    return sand_viewport_to_table(&self->viewport, pixel);
}

static inline SandPoint sand_map_view_pixel(const SandMapView *self, SandPoint at)
{
    return sand_step((SandPoint){0, 0}, sand_subtract(at, self->viewport.corner), self->viewport.zoom);
}
