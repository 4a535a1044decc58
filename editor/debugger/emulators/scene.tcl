# Reads the game's slots from memory, and works out its boxes and hits, a frame at a time.
#
#   rect    left top right bottom, all inside it; empty for none
#   box     x y width height from the origin; empty if the frame lacks it
#   slot    x y frame, where the frame is empty if the slot is
#   shape   rect rgb tint label, where a hit's label is empty
#   scene   a dict of slots and cameras, both by group, and shapes; empty until the game has set its groups up

variable seen_by_group {}
variable seen_by_check {}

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

proc read_check {check} {
    variable game
    lmap side [lindex [dict get $game checks] $check] {read_slots [group [dict get $side group]]}
}

# Whether memory holds what it does while the routine's bank is in view.
proc is_in_view {routine} {
    set address [dict get $routine bank address]
    foreach byte [dict get $routine bank bytes] {
        if {[debug read memory $address] != $byte} {return false}
        incr address
    }
    return true
}

# A group is shown as the frame's first check saw it, before the game acted on any hit.
proc enter {routine} {
    variable game
    variable seen_by_group
    variable seen_by_check
    if {![is_in_view $routine]} return
    foreach check [dict get $routine checks] {
        dict set seen_by_check $check [read_check $check]
        foreach side [lindex [dict get $game checks] $check] slots [dict get $seen_by_check $check] {
            set number [dict get $side group]
            if {![dict exists $seen_by_group $number]} {dict set seen_by_group $number $slots}
        }
    }
}

# The box is not cut off.
proc place {slot box} {
    lassign $slot x y frame
    if {![dict size $frame]} {return {}}
    lassign [lindex [dict get $frame boxes] $box] left top width height
    if {$left eq ""} {return {}}
    incr left $x
    incr top $y
    list $left $top [expr {$left + $width - 1}] [expr {$top + $height - 1}]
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

proc box_shapes {group slots camera} {
    variable game
    set shapes {}
    set index -1
    foreach slot $slots {
        incr index
        set box -1
        foreach style [dict get $group boxes] {
            foreach rect [cut_at_seams [dict get $style arena] [place $slot [incr box]]] {
                set label [format "%s\[%d\].%s\n%s\nleft %d, right %d, top %d, bottom %d" [dict get $group name] \
                    $index [dict get $style name] [dict get [lindex $slot 2] place] \
                    {*}[lmap edge {0 2 1 3} {lindex $rect $edge}]]
                lappend shapes [list [to_picture $rect $camera] [dict get $style rgb] [dict get $game box_tint] $label]
            }
        }
    }
    return $shapes
}

proc hit_shapes {sides slots camera} {
    variable game
    lassign [lmap side $sides own $slots {
        lmap slot $own {place $slot [dict get $side box]}
    }] a_rects b_rects
    lassign $sides a b
    set arena [dict get $a arena]
    set same_group [expr {[dict get $a group] == [dict get $b group]}]
    # One box against itself: each pair comes once.
    set unordered [expr {$same_group && [dict get $a box] == [dict get $b box]}]
    set shapes {}
    for {set i 0} {$i < [llength $a_rects]} {incr i} {
        if {![llength [lindex $a_rects $i]]} continue
        for {set j [expr {$unordered ? $i + 1 : 0}]} {$j < [llength $b_rects]} {incr j} {
            if {$same_group && $i == $j} continue
            foreach rect [cut_at_seams $arena [shared_in $arena [lindex $a_rects $i] [lindex $b_rects $j]]] {
                lappend shapes [list [to_picture $rect $camera] [dict get $game hit_rgb] [dict get $game hit_tint] {}]
            }
        }
    }
    return $shapes
}

# Before a game sets its groups up, their memory is all one value, which would put every slot in one place.
proc is_blank {} {
    variable game
    foreach group [dict get $game groups] {
        foreach key {x y frame} {
            lappend bytes {*}[read_array $group $key [dict get $group slots]]
        }
        if {[llength [lsort -unique $bytes]] > 1} {return false}
    }
    return true
}

# Ends the frame. What no routine has read is read now.
proc finish_scene {} {
    variable game
    variable seen_by_group
    variable seen_by_check
    set camera [concat [read_words [dict get $game camera] x 1] [read_words [dict get $game camera] y 1]]
    lassign {} slots cameras shapes
    foreach group [dict get $game groups] {
        set number [llength $slots]
        lappend slots [expr {
            [dict exists $seen_by_group $number] ? [dict get $seen_by_group $number] : [read_slots $group]
        }]
        lappend cameras [expr {[dict get $group world] ? $camera : {0 0}}]
        lappend shapes {*}[box_shapes $group [lindex $slots end] [lindex $cameras end]]
    }
    if {![dict size $seen_by_check] && [is_blank]} {return {}}
    set check -1
    foreach sides [dict get $game checks] {
        incr check
        set seen [expr {[dict exists $seen_by_check $check] ? [dict get $seen_by_check $check] : [read_check $check]}]
        lappend shapes {*}[hit_shapes $sides $seen [lindex $cameras [dict get [lindex $sides 0] group]]]
    }
    lassign {} seen_by_group seen_by_check
    dict create slots $slots cameras $cameras shapes $shapes
}
