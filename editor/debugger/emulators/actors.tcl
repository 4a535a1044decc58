# Reads a game's slots from memory, however they are stored, and places their boxes.
#
#   rect    left top right bottom, all inside it; empty for none
#   box     x y width height from the origin; empty if the frame lacks it
#   slot    x y frame, where the frame is empty if the slot is

proc shared {a b} {
    if {![llength $a] || ![llength $b]} {return {}}
    lassign $a a_left a_top a_right a_bottom
    lassign $b b_left b_top b_right b_bottom
    if {$a_left > $b_right || $b_left > $a_right || $a_top > $b_bottom || $b_top > $a_bottom} {return {}}
    # openMSX's Tcl has no min or max.
    list [expr {$a_left > $b_left ? $a_left : $b_left}] [expr {$a_top > $b_top ? $a_top : $b_top}] \
        [expr {$a_right < $b_right ? $a_right : $b_right}] [expr {$a_bottom < $b_bottom ? $a_bottom : $b_bottom}]
}

# An array that `owner` has no address for is all 0.
proc read_array {owner key count} {
    if {![dict exists $owner $key]} {return [lrepeat $count 0]}
    set address [dict get $owner $key address]
    for {set slot 0} {$slot < $count} {incr slot} {
        lappend bytes [debug read memory [expr {$address & 0xFFFF}]]
        incr address [dict get $owner $key stride]
    }
    return $bytes
}

proc read_words {owner key count} {
    lmap low [read_array $owner $key $count] high [read_array $owner ${key}_hi $count] {expr {$low + $high * 256}}
}

proc group {number} {
    variable game
    lindex [dict get $game groups] $number
}

# A slot's state is its frame byte, plus 256 if its facing byte says left.
proc read_slots {group} {
    set count [dict get $group slots]
    lassign [lmap key {pixel frame_mask facing_mask live_mask dead} {dict get $group $key}] \
        pixel frame_mask facing_mask live_mask dead
    lmap x [read_words $group x $count] y [read_words $group y $count] frame [read_array $group frame $count] \
        facing [read_array $group facing $count] live [read_array $group live $count] {
        set state [expr {($live & $live_mask) == $dead ? -1 : ($frame & $frame_mask) + !!($facing & $facing_mask) * 256}]
        list [expr {$x / $pixel}] [expr {$y / $pixel}] [lindex [dict get $group frames] $state]
    }
}

proc box_at {box x y} {
    if {![llength $box]} {return {}}
    lassign $box left top width height
    list [incr left $x] [incr top $y] [expr {$left + $width - 1}] [expr {$top + $height - 1}]
}

# The box is not cut off.
proc place {slot box} {
    lassign $slot x y frame
    if {![dict size $frame]} {return {}}
    box_at [lindex [dict get $frame boxes] $box] $x $y
}

# The parts of the field that a rectangle covers. A period is a power of two, or 0 on an axis that does not wrap.
proc cut_at_seams {arena rect} {
    if {![llength $rect]} {return {}}
    lassign [dict values $arena] last period_x period_y
    set x [expr {[lindex $rect 0] & -$period_x}]
    set y [expr {[lindex $rect 1] & -$period_y}]
    set pieces {}
    foreach down [lsort -unique [list 0 $period_y]] {
        foreach across [lsort -unique [list 0 $period_x]] {
            set piece [shared [to_picture $rect [list [expr {$x + $across}] [expr {$y + $down}]]] [list 0 0 $last $last]]
            if {[llength $piece]} {lappend pieces $piece}
        }
    }
    return $pieces
}

# What two boxes share, once the second is taken round to be nearest the first.
proc shared_in {arena a b} {
    lassign [dict values $arena] - period_x period_y
    if {![llength $b] || !($period_x || $period_y)} {return [shared $a $b]}
    lassign [lmap own $a other $b {expr {$own - $other}}] left top right bottom
    shared $a [to_picture $b [list [expr {-(($left + $right + $period_x) / 2 & -$period_x)}] \
        [expr {-(($top + $bottom + $period_y) / 2 & -$period_y)}]]]
}

proc to_picture {rect camera} {
    lmap edge $rect offset [concat $camera $camera] {expr {$edge - $offset}}
}
