#include "editor/gtk/play/key_places.h"

#if defined _WIN32
#include <windows.h>

/* GDK gives virtual keys, which follow the layout. Windows turns them back into scan codes, but gives the keys that
 * later keyboards added the codes of their older twins. */
unsigned hk_key_place(unsigned keycode)
{
    static const unsigned char added[256] = {
        [VK_RCONTROL] = HK_PLACE_RIGHTCTRL,
        [VK_DIVIDE] = HK_PLACE_KPSLASH,
        [VK_RMENU] = HK_PLACE_RIGHTALT,
        [VK_HOME] = HK_PLACE_HOME,
        [VK_UP] = HK_PLACE_UP,
        [VK_PRIOR] = HK_PLACE_PAGEUP,
        [VK_LEFT] = HK_PLACE_LEFT,
        [VK_RIGHT] = HK_PLACE_RIGHT,
        [VK_END] = HK_PLACE_END,
        [VK_DOWN] = HK_PLACE_DOWN,
        [VK_NEXT] = HK_PLACE_PAGEDOWN,
        [VK_INSERT] = HK_PLACE_INSERT,
        [VK_DELETE] = HK_PLACE_DELETE,
        [VK_SEPARATOR] = HK_PLACE_KPCOMMA,
    };
    if (keycode < sizeof added && added[keycode])
        return added[keycode];
    /* The volume and media keys share codes with letters. */
    if (keycode >= VK_BROWSER_BACK && keycode <= VK_LAUNCH_APP2)
        return HK_PLACE_NONE;
    unsigned scan_code = MapVirtualKeyW(keycode, MAPVK_VK_TO_VSC);
    return scan_code <= HK_PLACE_KPDOT ? scan_code : HK_PLACE_NONE;
}

#elif defined __APPLE__

/* GDK gives Apple's virtual key codes, which name places. Sixteen to a row. */
unsigned hk_key_place(unsigned keycode)
{
    /* clang-format off */
    static const unsigned char places[128] = {
        30, 31, 32, 33, 35, 34, 44, 45, 46, 47,  0, 48, 16, 17, 18, 19,
        21, 20,  2,  3,  4,  5,  7,  6, 13, 10,  8, 12,  9, 11, 27, 24,
        22, 26, 23, 25, 28, 38, 36, 40, 37, 39, 43, 51, 53, 49, 50, 52,
        15, 57, 41, 14,  0,  1,  0,  0, 42, 58, 56, 29, 54, 100, 97, 0,
         0, 83,  0, 55,  0, 78,  0,  0,  0,  0,  0, 98, 96,  0, 74,  0,
         0,  0, 82, 79, 80, 81, 75, 76, 77, 71,  0, 72, 73,  0,  0, 121,
        63,  0,  0, 61,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
         0,  0, 110, 102, 104, 111, 62, 107, 60, 109, 59, 105, 106, 108, 103, 0,
    };
    /* clang-format on */
    return keycode < sizeof places ? places[keycode] : HK_PLACE_NONE;
}

#else

/* X11 and Wayland number keys as Linux does, plus 8. */
unsigned hk_key_place(unsigned keycode)
{
    enum { FIRST_KEYCODE = 8 };
    return keycode - FIRST_KEYCODE < HK_PLACE_COUNT ? keycode - FIRST_KEYCODE : HK_PLACE_NONE;
}

#endif
