/* SPDX-License-Identifier: 0BSD
 *
 * The knight. The game chooses only his speed and his frame. hero_body_step does the rest: walls, hills, planks and
 * lifts. The frame brings its boxes: the ducking frame has a lower body, and each frame of the slash its own sword. */
#include "game.h"

/* Speeds are in 256ths of a pixel for each frame. A full jump rises 40 pixels, and a tap about 13. */
enum { RUN = 0x1C0, CRAWL = 0xC0, CLIMB = 0x140, GRIP = 0x40 };
enum { JUMP = 0x4A0, FASTEST_FALL = 0x500, GRAVITY = 0x40, HEAVY_GRAVITY = 0xC0 };

/* A jump still works this many frames after he has left a ledge, and before he lands. */
enum { GRACE_FRAMES = 5 };
enum { FULL_HEARTS = 3, SAFE_FRAMES = 90 };

uint8_t hearts;
uint8_t hero_on_ground;
uint8_t hero_on_ladder;

static int16_t speed_x, speed_y;
static int8_t drift;          /* the speed of the ferry that he last stood on, which he keeps in the air */
static uint8_t held, pressed; /* BUTTON_ bits */
static uint8_t faces_left, ducking;
static uint8_t ledge_timer, jump_timer; /* the two kinds of grace */
static uint16_t ladder_x;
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
    speed_x = speed_y = 0;
    hero_on_ladder = faces_left = ducking = ledge_timer = jump_timer = slash_frames_left = safe_timer = 0;
}

/* hitkit keeps each speed as signed whole pixels and the 256ths to add to them. */
static void store_speeds(void)
{
    hero_vx[HERO] = (int8_t)((uint16_t)speed_x >> 8);
    hero_vx_sub[HERO] = (uint8_t)speed_x;
    hero_vy[HERO] = (int8_t)((uint16_t)speed_y >> 8);
    hero_vy_sub[HERO] = (uint8_t)speed_y;
}

/* Each frame of the slash shows for as long as the project says, and cuts a brick as it appears. */
static void show_slash_frame(uint8_t frame)
{
    hero_frame[HERO] = frame;
    slash_timer = knight_durations[frame];
    if (hero_sword_map_find(HERO, 0, LEVEL_BRITTLE))
        level_break_brick();
}

static void choose_frame(void)
{
    if (slash_frames_left) {
        if (--slash_timer)
            return;
        if (--slash_frames_left) {
            show_slash_frame(hero_frame[HERO] + 1);
            return;
        }
    }
    if (hero_on_ladder) {
        hero_frame[HERO] = hero_y[HERO] & 8 ? HERO_KNIGHT_CLIMB + 1 : HERO_KNIGHT_CLIMB;
    } else if (ducking) {
        hero_frame[HERO] = FACING(DUCK);
    } else if (pressed & BUTTON_B) {
        slash_frames_left = KNIGHT_SLASH_RIGHT_COUNT;
        sound_play(SOUND_SLASH);
        show_slash_frame(FACING(SLASH));
    } else if (!hero_on_ground) {
        hero_frame[HERO] = FACING(JUMP);
    } else if (speed_x) {
        hero_frame[HERO] = FACING(WALK);
        if (ticks & 4)
            ++hero_frame[HERO];
    } else {
        hero_frame[HERO] = FACING(STAND);
    }
}

/* Up takes a ladder that he is in front of, and down one that he stands on. Not as he rises, so he can jump off it. */
static void take_ladder(void)
{
    uint8_t way = held & BUTTON_UP ? HK_TOUCH_TOP : HK_TOUCH_BOTTOM;

    if (speed_y < 0 || ducking || slash_frames_left)
        return;
    /* One pixel costs much less to ask about than his box, and most of the time it settles the matter. */
    if (!(hk_map_at(hero_get_x(HERO), (uint16_t)(hero_get_y(HERO) - (way == HK_TOUCH_TOP))) & LEVEL_LADDER) ||
        !(hero_body_ladder(HERO) & way))
        return;
    hero_on_ladder = hero_body_map_find(HERO, way & HK_TOUCH_BOTTOM, LEVEL_LADDER);
    ladder_x = (uint16_t)(hk_map_column * LEVEL_CELL + LEVEL_CELL / 2);
}

/* He slides to the ladder's middle as he climbs, and lets go at either end. */
static void climb(void)
{
    uint16_t x = hero_get_x(HERO);

    speed_x = x < ladder_x ? 0x100 : x > ladder_x ? -0x100 : 0;
    speed_y = held & BUTTON_UP ? -CLIMB : held & BUTTON_DOWN ? CLIMB : 0;
    store_speeds();
    hero_on_ground = hero_body_climb(HERO) & HK_TOUCH_BOTTOM ? 1 : 0;
    if (hero_on_ground || (pressed & BUTTON_A) || !(hero_body_ladder(HERO) & HK_TOUCH_TOP)) {
        hero_on_ladder = 0;
        hero_on_ground = 1;
        ledge_timer = GRACE_FRAMES;
        speed_x = speed_y = 0;
    }
}

/* He gathers speed and loses it over a few frames. */
static void steer(void)
{
    int16_t wanted = 0;

    if (held & (BUTTON_LEFT | BUTTON_RIGHT)) {
        faces_left = held & BUTTON_LEFT;
        if (ducking)
            wanted = faces_left ? -CRAWL : CRAWL;
        else if (!(hero_on_ground && slash_frames_left))
            wanted = faces_left ? -RUN : RUN;
    }
    if (speed_x < wanted)
        speed_x += GRIP;
    else if (speed_x > wanted)
        speed_x -= GRIP;
}

static void jump_or_fall(void)
{
    if (jump_timer && ledge_timer) {
        jump_timer = ledge_timer = 0;
        if (ducking) {
            /* For this one step only solid tiles are floors. Once he is a pixel into a plank, it lets him through. */
            hk_map_floors = LEVEL_SOLID;
            speed_y = 0x100;
        } else {
            speed_y = -JUMP;
            sound_play(SOUND_JUMP);
        }
    }
    if (speed_y < 0 && !(held & BUTTON_A))
        speed_y += HEAVY_GRAVITY; /* letting go early makes a lower jump */
    else if (speed_y < FASTEST_FALL)
        speed_y += GRAVITY;
}

static void walk(void)
{
    uint8_t touched;

    if (hero_on_ground && (held & BUTTON_DOWN)) {
        ducking = 1;
    } else if (ducking && !(hero_headroom_map_flags(HERO) & LEVEL_SOLID)) { /* under a low roof he stays down */
        ducking = 0;
        if (!slash_frames_left)
            hero_frame[HERO] = FACING(STAND); /* before the step, which would take a low body back under it */
    }
    steer();
    jump_or_fall();
    store_speeds();
    if (!hero_on_ground)
        hero_vx[HERO] = (int8_t)(hero_vx[HERO] + drift);
    touched = hero_body_step(HERO);
    hk_map_floors = LEVEL_SOLID | LEVEL_ONE_WAY;

    /* The step changes no speed: what a touch does is up to the game. */
    hero_on_ground = 0;
    if (touched & HK_TOUCH_BOTTOM) {
        hero_on_ground = 1;
        ledge_timer = GRACE_FRAMES;
        speed_y = 0;
        drift = lift_speed_across((uint8_t)(hk_solid - HERO_BODY_MET_LIFTS_TOP));
    } else if (ledge_timer) {
        --ledge_timer;
    }
    if (touched & HK_TOUCH_TOP) {
        speed_y = 0;
        if (hero_body_map_find(HERO, HK_TOUCH_TOP, LEVEL_BRITTLE))
            level_break_brick();
    }
    if (touched & (HK_TOUCH_LEFT | HK_TOUCH_RIGHT))
        speed_x = 0;
    if (touched & HK_TOUCH_CRUSHED)
        hearts = 0;
}

void hero_move(uint8_t buttons)
{
    pressed = (uint8_t)(buttons & ~held);
    held = buttons;
    if (pressed & BUTTON_A)
        jump_timer = GRACE_FRAMES;
    else if (jump_timer)
        --jump_timer;

    if (hero_on_ladder) {
        climb();
    } else {
        if (held & (BUTTON_UP | BUTTON_DOWN))
            take_ladder();
        if (!hero_on_ladder)
            walk();
    }
    choose_frame();
}

void hero_take_hits(void)
{
    uint8_t at_feet = hk_map_at(hero_get_x(HERO), hero_get_y(HERO) - 1);

    if (at_feet & LEVEL_DEEP)
        hearts = 0;
    if (safe_timer) {
        --safe_timer;
    } else if (hearts && (bites_count || (at_feet & LEVEL_SHARP))) {
        --hearts;
        safe_timer = SAFE_FRAMES;
        sound_play(SOUND_HURT);
    }

    if (hearts == 0) {
        game_end(LOST);
    } else if (at_feet & LEVEL_GOAL) {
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
