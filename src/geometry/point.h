/* Small value types. Lengths are table inches; x runs east and y south; a facing is degrees clockwise from
 * north. */
#pragma once

#include <glib.h>
#include <math.h>

/* Shapes this close are touching, and a line this close to a corner only grazes it. */
#define SAND_TOUCH 0.001
/* Absorbs rounding where a length is compared with a limit, so that exactly 4 inches is within 4. */
#define SAND_ROUNDING 1e-6

typedef struct {
    double x, y;
} SandPoint;

typedef struct {
    SandPoint a, b;
} SandSegment;

typedef struct {
    SandPoint min, max;
} SandBox;

typedef struct {
    SandPoint at;
    double facing;
} SandPose;

static inline SandPoint sand_add(SandPoint a, SandPoint b)
{
    return (SandPoint){a.x + b.x, a.y + b.y};
}

static inline SandPoint sand_subtract(SandPoint a, SandPoint b)
{
    return (SandPoint){a.x - b.x, a.y - b.y};
}

/* `from` moved `amount` times along `direction`. */
static inline SandPoint sand_step(SandPoint from, SandPoint direction, double amount)
{
    return (SandPoint){from.x + direction.x * amount, from.y + direction.y * amount};
}

static inline SandPoint sand_between(SandPoint a, SandPoint b, double share)
{
    return sand_step(a, sand_subtract(b, a), share);
}

static inline double sand_dot(SandPoint a, SandPoint b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double sand_cross(SandPoint a, SandPoint b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double sand_distance(SandPoint a, SandPoint b)
{
    const SandPoint gap = sand_subtract(b, a);
    return sqrt(sand_dot(gap, gap));
}

static inline double sand_length(SandSegment segment)
{
    return sand_distance(segment.a, segment.b);
}

/* A unit vector; north when the points coincide. */
static inline SandPoint sand_direction(SandPoint from, SandPoint to)
{
    const double length = sand_distance(from, to);
    return length > 0 ? (SandPoint){(to.x - from.x) / length, (to.y - from.y) / length} : (SandPoint){0, -1};
}

static inline SandPoint sand_right_of(SandPoint direction)
{
    return (SandPoint){-direction.y, direction.x};
}

static inline double sand_radians(double degrees)
{
    return degrees * G_PI / 180;
}

static inline SandPoint sand_heading(double facing)
{
    return (SandPoint){sin(sand_radians(facing)), -cos(sand_radians(facing))};
}

/* From 0 up to 360. */
static inline double sand_normal_facing(double degrees)
{
    /* Exactly what two calls of fmod() give, mostly without either. */
    const double positive = (fabs(degrees) < 360 ? degrees : fmod(degrees, 360)) + 360;
    return positive - 360 * (positive >= 360) - 360 * (positive >= 720);
}

static inline double sand_bearing(SandPoint from, SandPoint to)
{
    return sand_normal_facing(atan2(to.x - from.x, from.y - to.y) * 180 / G_PI);
}

/* The shorter turn, from -180 up to 180, clockwise positive. */
static inline double sand_turn_between(double from, double to)
{
    return sand_normal_facing(to - from + 180) - 180;
}

/* A pose's own frame is the table's when it faces north: x to its right, y to its rear. */
static inline SandPoint sand_pose_to_table(SandPose pose, SandPoint local)
{
    const SandPoint ahead = sand_heading(pose.facing);
    return sand_step(sand_step(pose.at, sand_right_of(ahead), local.x), ahead, -local.y);
}

static inline SandPoint sand_pose_to_local(SandPose pose, SandPoint point)
{
    const SandPoint ahead = sand_heading(pose.facing);
    const SandPoint offset = sand_subtract(point, pose.at);
    return (SandPoint){sand_dot(offset, sand_right_of(ahead)), -sand_dot(offset, ahead)};
}

/* Where `rider` ends up when what carries it goes from `before` to `after`. */
static inline SandPose sand_pose_carry(SandPose rider, SandPose before, SandPose after)
{
    return (SandPose){sand_pose_to_table(after, sand_pose_to_local(before, rider.at)),
                      sand_normal_facing(rider.facing + after.facing - before.facing)};
}

static inline SandPose sand_pose_turn(SandPose pose, SandPoint pivot, double degrees)
{
    return sand_pose_carry(pose, (SandPose){pivot, 0}, (SandPose){pivot, degrees});
}

static inline SandBox sand_box_empty(void)
{
    return (SandBox){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline gboolean sand_box_is_empty(SandBox box)
{
    return box.min.x > box.max.x;
}

static inline SandBox sand_box_with(SandBox box, SandPoint point)
{
    return (SandBox){{MIN(box.min.x, point.x), MIN(box.min.y, point.y)},
                     {MAX(box.max.x, point.x), MAX(box.max.y, point.y)}};
}

static inline SandBox sand_box_of(SandPoint a, SandPoint b)
{
    return sand_box_with((SandBox){a, a}, b);
}

static inline SandBox sand_box_grow(SandBox box, double margin)
{
    return (SandBox){{box.min.x - margin, box.min.y - margin}, {box.max.x + margin, box.max.y + margin}};
}

static inline gboolean sand_box_overlaps(SandBox a, SandBox b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline gboolean sand_box_holds(SandBox box, SandPoint point)
{
    return sand_box_overlaps(box, (SandBox){point, point});
}

static inline SandPoint sand_box_centre(SandBox box)
{
    return sand_between(box.min, box.max, 0.5);
}

static inline SandPoint sand_box_clamp(SandBox box, SandPoint point)
{
    return (SandPoint){CLAMP(point.x, box.min.x, box.max.x), CLAMP(point.y, box.min.y, box.max.y)};
}

static inline SandPoint sand_segment_nearest(SandSegment segment, SandPoint point)
{
    const SandPoint along = sand_subtract(segment.b, segment.a);
    const double square = sand_dot(along, along);
    const double share = square > 0 ? sand_dot(sand_subtract(point, segment.a), along) / square : 0;
    return sand_step(segment.a, along, CLAMP(share, 0, 1));
}

/* Where an edge crosses the line of constant `y`; each end counts for one side only, so parity is exact. */
static inline gboolean sand_segment_x_at(SandSegment edge, double y, double *x)
{
    if ((edge.a.y > y) == (edge.b.y > y))
        return FALSE;
    *x = edge.a.x + (y - edge.a.y) / (edge.b.y - edge.a.y) * (edge.b.x - edge.a.x);
    return TRUE;
}

static inline gboolean sand_pose_equal(SandPose a, SandPose b)
{
    return a.at.x == b.at.x && a.at.y == b.at.y && a.facing == b.facing;
}
