/* The whole host library. Link with `pkg-config --cflags --libs hitkit`. */
#pragma once

#include <hitkit/audit.h>
#include <hitkit/base.h>
#include <hitkit/collide.h>
#include <hitkit/draw.h>
#include <hitkit/error.h>
#include <hitkit/export.h>
#include <hitkit/export_options.h>
#include <hitkit/group.h>
#include <hitkit/hardware_sprite.h>
#include <hitkit/import.h>
#include <hitkit/limits.h>
#include <hitkit/map.h>
#include <hitkit/mask.h>
#include <hitkit/motion.h>
#include <hitkit/project.h>
#include <hitkit/sprite.h>
#include <hitkit/step.h>
#include <hitkit/target.h>
#include <hitkit/tiles.h>
