/* Preloaded into the window, so that the X server always says that the buttons are up already. It does say so
 * to a busy program, when a quick hand lets go before the release has been read. */
#define _GNU_SOURCE
#include <X11/extensions/XInput2.h>
#include <dlfcn.h>

Bool XIQueryPointer(Display *display, int deviceid, Window win, Window *root, Window *child, double *root_x,
                    double *root_y, double *win_x, double *win_y, XIButtonState *buttons,
                    XIModifierState *mods, XIGroupState *group)
{
    const Bool answer = ((__typeof__(&XIQueryPointer))dlsym(RTLD_NEXT, "XIQueryPointer"))(
        display, deviceid, win, root, child, root_x, root_y, win_x, win_y, buttons, mods, group);
    for (int i = 0; answer && i < buttons->mask_len; i++)
        buttons->mask[i] = 0;
    return answer;
}
