#include <hitkit/motion.h>

static int magnitude(int value)
{
    return value < 0 ? -value : value;
}

bool hk_rect_has_point(HkRect rect, int x, int y)
{
    return x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
}

static int part_of(int distance, int done, int length)
{
    int part = length == 0 ? 0 : (magnitude(distance) * done + length / 2) / length;
    return distance < 0 ? -part : part;
}

bool hk_sweep(HkBody body, HkStep step, HkRect target, HkStep *contact)
{
    int length = magnitude(magnitude(step.dx) > magnitude(step.dy) ? step.dx : step.dy);
    for (int done = 0; done <= length; done++) {
        HkStep part = {part_of(step.dx, done, length), part_of(step.dy, done, length)};
        if (hk_hit(hk_place(body.box, body.x + part.dx, body.y + part.dy, body.last), target)) {
            if (contact)
                *contact = part;
            return true;
        }
    }
    return false;
}
