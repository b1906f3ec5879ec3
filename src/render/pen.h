/* What every drawing function is handed, and the small strokes that they share. */
#pragma once

#include <cairo.h>

#include "base/scale.h"
#include "game/scenario.h"
#include "geometry/shape.h"

typedef struct SandSymbols SandSymbols;

/* The context's user space is table inches. */
typedef struct {
    cairo_t *cr;
    SandSymbols *symbols;
    SandBox view; /* nothing outside it need be drawn */
    double zoom;  /* screen pixels, or points on paper, to a table inch */
    SandScale scale;
} SandPen;

/* 0xRRGGBB */
typedef guint32 SandInk;

enum {
    SAND_INK_PAPER = 0xf1e8cd,
    SAND_INK_IVORY = 0xfdf9ec,
    SAND_INK_SEPIA = 0x3b2f22,
    SAND_INK_RED = 0xc4261d,
    SAND_INK_GREEN = 0x1d7040,
    SAND_INK_BLUE = 0x1767c2,
    SAND_INK_GOLD = 0xffc21f,
    SAND_INK_AMBER = 0xc26a00,
    SAND_INK_TARGET = 0xff7a59,
    SAND_INK_LANDMARK = 0x6b3f94,
    SAND_INK_UNSEEN = 0x1c2233,
};

void sand_ink(cairo_t *cr, SandInk ink, double alpha);
SandInk sand_ink_of(SandColour colour);
/* `share` of the way from one to the other. */
SandInk sand_ink_mix(SandInk from, SandInk to, double share);

/* Inches that show as so many pixels. */
static inline double sand_pixels(const SandPen *pen, double pixels)
{
    return pixels / pen->zoom;
}

static inline gboolean sand_pen_sees(const SandPen *pen, SandBox bounds, double margin)
{
    return sand_box_overlaps(pen->view, sand_box_grow(bounds, margin));
}

/* Both keep the path, so that a fill can be outlined. */
void sand_fill(cairo_t *cr, SandInk ink, double alpha);
void sand_outline(cairo_t *cr, SandInk ink, double alpha, double width);
/* This one uses it up. */
void sand_stroke(cairo_t *cr, SandInk ink, double alpha, double width);
/* Zero for a solid line. */
void sand_dash(cairo_t *cr, double on, double off);

/* Each of these adds to the path. */
void sand_trace_segment(cairo_t *cr, SandSegment segment);
void sand_trace_box(cairo_t *cr, SandBox box);
void sand_trace_rounded(cairo_t *cr, SandBox box, double radius);
void sand_trace_circle(cairo_t *cr, SandPoint centre, double radius);
void sand_trace_path(cairo_t *cr, const SandPath *path, gboolean closed);
/* Starts a new path, of the whole shape. */
void sand_trace_shape(cairo_t *cr, const SandShape *shape);

/* Makes user space the frame of a pose, until cairo_restore(). */
void sand_enter_pose(cairo_t *cr, SandPose pose);

/* From 0 up to 1, and always the same for the same arguments, so that tiles drawn apart join up. */
double sand_noise(int a, int b, int salt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
