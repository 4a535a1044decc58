/* SPDX-License-Identifier: 0BSD
 *
 * The knight. There is no box in this file: the game only chooses a frame, and the frame brings its boxes. The
 * ducking frame has a lower body, and each frame of the slash has a sword of its own. */
#include "game.h"

enum { SPEED = 2, FULL_HEARTS = 3, SAFE_FRAMES = 90 };

/* The pixels to move down in each frame of a jump, which rises 40. A fall starts in the middle of the same arc. */
static const int8_t arc[] = {-5, -5, -4, -4, -4, -3, -3, -3, -2, -2, -2, -1, -1, -1, 0,
                             0,  1,  1,  1,  2,  2,  2,  3,  3,  3,  4,  4,  4,  5};
enum { ARC_JUMP = 0, ARC_SLOWING = 11, ARC_FALL = 16, ARC_LAST = sizeof arc - 1 };

uint8_t hearts;
uint8_t hero_on_ground;

static uint8_t arc_step;
static uint8_t faces_left;
static uint8_t slash_frames_left; /* 0 unless the sword is out */
static uint8_t slash_timer;       /* how long the slash's current frame still shows */
static uint8_t safe_timer;        /* after a wound, nothing hurts until this runs out */

/* The first frame of a pose, for the way that the knight faces. */
#define FACING(pose) (faces_left ? HERO_KNIGHT_##pose##_LEFT : HERO_KNIGHT_##pose##_RIGHT)

void hero_start(uint16_t x, uint16_t y)
{
    hero_set_x(HERO, x);
    hero_set_y(HERO, y);
    hero_frame[HERO] = HERO_KNIGHT_STAND_RIGHT;
    hearts = FULL_HEARTS;
    hero_on_ground = 1;
    arc_step = ARC_FALL;
    faces_left = slash_frames_left = safe_timer = 0;
}

/* Each frame of the slash shows for as long as the project says. */
static void show_slash_frame(uint8_t frame)
{
    hero_frame[HERO] = frame;
    slash_timer = knight_durations[frame];
}

static void choose_frame(uint8_t ducking, uint8_t walking, uint8_t pressed)
{
    if (slash_frames_left) {
        if (--slash_timer)
            return;
        if (--slash_frames_left) {
            show_slash_frame(hero_frame[HERO] + 1);
            return;
        }
    }
    if (pressed & BUTTON_B) {
        slash_frames_left = KNIGHT_SLASH_RIGHT_COUNT;
        show_slash_frame(FACING(SLASH));
        sound_play(SOUND_SLASH);
    } else if (!hero_on_ground) {
        hero_frame[HERO] = FACING(JUMP);
    } else if (ducking) {
        hero_frame[HERO] = FACING(DUCK);
    } else if (walking) {
        hero_frame[HERO] = FACING(WALK);
        if (ticks & 4)
            ++hero_frame[HERO];
    } else {
        hero_frame[HERO] = FACING(STAND);
    }
}

/* Moves by dx and along the arc, as far as the map allows. */
static void move_through_map(int8_t dx)
{
    uint8_t touched = hero_body_map_move(HERO, dx, arc[arc_step]);

    /* On the ground he tries to fall one pixel in every frame, and the floor stops him. */
    hero_on_ground = touched & HK_TOUCH_BOTTOM ? 1 : 0;
    if (touched & (HK_TOUCH_BOTTOM | HK_TOUCH_TOP))
        arc_step = ARC_FALL;
    else if (arc_step < ARC_LAST)
        ++arc_step;
}

void hero_move(uint8_t held, uint8_t pressed)
{
    uint8_t ducking = hero_on_ground && (held & BUTTON_DOWN);
    int8_t dx = 0;

    if (held & (BUTTON_LEFT | BUTTON_RIGHT)) {
        faces_left = held & BUTTON_LEFT;
        if (!ducking && !(hero_on_ground && slash_frames_left))
            dx = faces_left ? -SPEED : SPEED;
    }

    if (hero_on_ground && (pressed & BUTTON_A)) {
        if (ducking) {
            /* For this one move only solid tiles are floors. Once he is a pixel into a plank, it lets him through. */
            hk_map_floors = LEVEL_SOLID;
        } else {
            arc_step = ARC_JUMP;
            sound_play(SOUND_JUMP);
        }
    } else if (!(held & BUTTON_A) && arc_step < ARC_SLOWING) {
        arc_step = ARC_SLOWING; /* letting go early makes a lower jump */
    }
    move_through_map(dx);
    hk_map_floors = LEVEL_SOLID | LEVEL_ONE_WAY;
    choose_frame(ducking, dx != 0, pressed);
}

void hero_take_hits(void)
{
    uint8_t under = hero_body_map_flags(HERO); /* the flags of every tile that his body covers */

    if (safe_timer) {
        --safe_timer;
    } else if (bites_count || (under & LEVEL_SHARP)) {
        --hearts;
        safe_timer = SAFE_FRAMES;
        sound_play(SOUND_HURT);
    }
    if (under & LEVEL_DEEP)
        hearts = 0;

    if (hearts == 0) {
        game_end(LOST);
    } else if (under & LEVEL_GOAL) {
        safe_timer = 0;
        game_end(WON);
    }
}

/* He blinks while he is safe, and when he has lost. */
void hero_show(void)
{
    if (!((safe_timer || game_state == LOST) && (ticks & 4)))
        hero_draw();
}
