/* What the tests share. Each helper fails the test when anything goes wrong. */
#pragma once

#include "play/submit.h"

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon((a), (b), 0.005)

void assert_contains(const char *text, const char *part);
/* Takes an array of SandParagraph. Each gets a line, with bars between its cells. */
char *paragraphs_text(GArray *paragraphs);
GBytes *bytes_of(const char *text);
/* A path in a folder of the test's own, which starts empty. */
char *scratch_path(const char *name);
void remove_tree(const char *path);

/* A 100-inch table. Single quotes stand for double ones here and in make_battle(). */
SandMap *make_map(const char *features);
/* A game of Red against Blue on such a table. `roster` lacks its header; `more` is the scenario's other
 * members. */
SandGame *make_battle(const char *features, const char *roster, const char *more);
/* The same in any system, with a roster that has its header. */
SandGame *make_game(const char *system, const char *features, const char *roster, const char *more);
SandGame *try_game(const char *system, const char *features, const char *roster, const char *more,
                   GError **error);
SandGame *start_game(const char *scenario);
SandGame *germantown(void);

/* The log's last entry has these words. */
/* Every entry, as these sides know it. */
char *whole_log(const SandGame *game, guint sides);
void assert_told(const SandGame *game, const char *words);
/* The id of the procedure that is waiting, or "". */
const char *awaited(const SandGame *game);
#define assert_awaited(game, id) g_assert_cmpstr(awaited(game), ==, (id))
const char *phase_of(const SandGame *game);
/* A side's name, "draw", or "" while the battle goes on. */
const char *winner_of(const SandGame *game);

#define BOX(kind, x1, y1, x2, y2) BOX_WITH(kind, "", x1, y1, x2, y2)
#define BOX_WITH(kind, members, x1, y1, x2, y2)                                                              \
    "{'kind':'" kind "'," members "'geometry':{'type':'Polygon','coordinates':[[[" #x1 "," #y1 "],[" #x2     \
    "," #y1 "],[" #x2 "," #y2 "],[" #x1 "," #y2 "]]]}}"
#define LINE(kind, points) "{'kind':'" kind "','geometry':{'type':'LineString','coordinates':[" points "]}}"

/* Passes phases, rolling nothing, until it is this one: "3 American maneuver". */
void play_until(SandGame *game, const char *moment);
/* Jumps to a phase of this turn, leaving all else as it is. */
void set_phase(SandGame *game, int side, const char *phase);
/* Commands, parted by semicolons. One that begins "as Blue " comes from that seat. */
void play(SandGame *game, const char *lines);
/* The command fails with these words in its reason, and changes nothing. */
void assert_refused(SandGame *game, const char *line, const char *words);

int thing_of(const SandGame *game, const char *id);
SandPose pose_of(const SandGame *game, const char *id);
int stands_of(const SandGame *game, const char *id);
/* An attribute as files write it: "yes", "line", "3", or the id of a thing. Valid until the next call. */
const char *state_of(const SandGame *game, const char *id, const char *attribute);
#define assert_state(game, id, attribute, value)                                                             \
    g_assert_cmpstr(state_of((game), (id), (attribute)), ==, (value))

/* What a typed move would cost, in inches of open ground. */
double cost_of(const SandGame *game, const char *line);
/* Makes a unit's maneuver check come out at a total. */
void check_at(SandGame *game, const char *id, int total);
enum { PANIC = -2, FALL_BACK = 0, TARDY = 2, WELL_HANDLED = 5, DOUBLE_QUICK = 8 };
enum { WAVERING = 2, SHAKEN = 3, RALLY = 5, ELAN = 11 };
double gap_between(const SandGame *game, const char *a, const char *b);

/* Red's a, b, c and d, well handled, and Blue's foe, second and battery, whose home is at `home` degrees. All
 * are trained, and of six stands in a line 3 inches wide and 1½ deep. a is at 50 55, and faces foe at 50 50.
 */
SandGame *skirmish(const char *features, int home);
SandPoint centre_of(const SandGame *game, const char *id);
#define assert_pose(game, id, x_, y_, facing_)                                                               \
    G_STMT_START                                                                                             \
    {                                                                                                        \
        assert_near(pose_of(game, id).at.x, x_);                                                             \
        assert_near(pose_of(game, id).at.y, y_);                                                             \
        assert_near(sand_turn_between(pose_of(game, id).facing, facing_), 0);                                \
    }                                                                                                        \
    G_STMT_END

/* A procedure on its own: "storming colonel=yes", and dice such as "7,3". */
typedef struct {
    const SandProcedure *procedure;
    SandOutcome outcome;
    SandOdds odds;
    const char *result;
    int net; /* of the modifiers */
} Resolved;
Resolved resolve(const char *words, const char *dice);
double value_of(const Resolved *resolved, const char *id);
double chance_of(const Resolved *resolved, const char *result);

/* The same with its inputs read from the table: "fire a at b". `dice` may be NULL. */
Resolved preview(const SandGame *game, const char *words, const char *dice);
double input_of(const SandGame *game, const char *words, const char *id);
double value_on(const SandGame *game, const char *words, const char *id);

Resolved resolve_in(const char *system, const char *words, const char *dice);
double value_in(const char *system, const char *words, const char *dice, const char *id);
void assert_odds_match_enumeration(const char *system, const char *words);
