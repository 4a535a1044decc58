# Chooses the scene that the picture shows. Most games show a frame's logic one picture later, and some none or two.
# The hardware sprites tell which: they move as one frame's slots did.

variable scenes {{} {} {} {}}
variable sprites_before {}
variable lag 1
variable votes {0 0 0}

# The places of the sprites, as the keys of a dict. Y=208 ends the list, and the colour's top bit moves one left.
proc read_sprites {} {
    set table [expr {([debug read "VDP regs" 5] & 0x7F) << 7}]
    binary scan [debug read_block VRAM $table 128] cu* bytes
    set sprites {}
    foreach {y x - colour} $bytes {
        if {$y == 208} break
        dict set sprites [list [expr {$colour & 0x80 ? $x - 32 : $x}] [expr {$y >= 224 ? $y - 255 : $y + 1}]] {}
    }
    return $sprites
}

# Sprites are matched by place, not by number, since games shuffle them to flicker.
proc shows_move {sprites canvas at from} {
    variable sprites_before
    set side 16
    lassign $canvas left top width height
    lassign [concat $at $from] at_x at_y from_x from_y
    foreach sprite [dict keys $sprites] {
        lassign $sprite x y
        incr x [expr {-$at_x}]
        incr y [expr {-$at_y}]
        if {$x > $left - $side && $x < $left + $width && $y > $top - $side && $y < $top + $height
            && [dict exists $sprites_before [list [expr {$x + $from_x}] [expr {$y + $from_y}]]]} {
            return 1
        }
    }
    return 0
}

# For each lag, 1 if the sprites moved as this slot did that many frames ago.
proc weigh_slot {sprites group index} {
    variable scenes
    lassign {} places canvases
    foreach scene $scenes {
        lassign [lindex [dict get $scene slots] $group $index] x y frame
        if {![dict size $frame]} {return {0 0 0}}
        lappend places [lrange [to_picture [list $x $y $x $y] [lindex [dict get $scene cameras] $group]] 0 1]
        lappend canvases [dict get $frame canvas]
    }
    if {[llength [lsort -unique $places]] == 1} {return {0 0 0}}
    lmap age {0 1 2} {shows_move $sprites [lindex $canvases $age] [lindex $places $age] [lindex $places $age+1]}
}

# Recent evidence outweighs old, so the lag follows a game that slows down.
proc vote {sprites} {
    variable game
    variable scenes
    variable lag
    variable votes
    foreach scene $scenes {
        if {![dict size $scene]} return
    }
    set evidence {0 0 0}
    for {set group 0} {$group < [llength [dict get $game groups]]} {incr group} {
        for {set index 0} {$index < [dict get [group $group] slots]} {incr index} {
            set evidence [lmap sum $evidence more [weigh_slot $sprites $group $index] {expr {$sum + $more}}]
        }
    }
    if {[llength [lsort -unique $evidence]] == 1} return
    set votes [lmap old $votes new $evidence {expr {$old / 2 + $new * 64}}]
    foreach age {0 1 2} {
        if {[lindex $votes $age] > [lindex $votes $lag]} {set lag $age}
    }
}

proc end_frame {} {
    variable scenes
    variable sprites_before
    set scenes [linsert [lrange $scenes 0 end-1] 0 [finish_scene]]
    set sprites [read_sprites]
    vote $sprites
    set sprites_before $sprites
}

# For when the game jumps to another time.
proc forget {} {
    variable scenes {{} {} {} {}}
    variable sprites_before {}
    variable seen_by_group {}
    variable seen_by_check {}
    variable patch {}
    variable under_way {}
    variable moves {}
    variable moves_before {}
}

# Those that reach the picture, in the order of drawing.
proc shapes {} {
    variable scenes
    variable lag
    set scene [lindex $scenes $lag]
    if {![dict size $scene]} {return {}}
    lmap shape [dict get $scene shapes] {
        if {![llength [shared [lindex $shape 0] {0 0 255 191}]]} continue
        set shape
    }
}

# The label of the smallest box at that pixel, or nothing.
proc label_at {x y} {
    set found {}
    set least Inf
    foreach shape [shapes] {
        lassign $shape rect - - label
        lassign $rect left top right bottom
        set area [expr {($right - $left + 1) * ($bottom - $top + 1)}]
        if {$label ne "" && $area < $least && [llength [shared $rect [list $x $y $x $y]]]} {
            set found $label
            set least $area
        }
    }
    return $found
}
