# Reads the game's slots from memory, and works out its boxes and hits, a frame at a time.
#
#   rect    left top right bottom, all inside it; empty for none
#   box     x y width height from the origin; empty if the frame lacks it
#   slot    x y number frame, where the frame is empty if the number marks an empty slot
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

proc read_slots {group} {
    set count [dict get $group slots]
    lmap x [read_words $group x $count] y [read_words $group y $count] number [read_array $group frame $count] {
        list $x $y $number [lindex [dict get $group frames] $number]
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

# A box is cut off at the edge of its field, and never wraps.
proc place {group slot box} {
    lassign $slot x y - frame
    if {![dict size $frame]} {return {}}
    lassign [lindex [dict get $frame boxes] $box] left top width height
    if {$left eq ""} {return {}}
    incr left $x
    incr top $y
    set last [expr {[dict get $group world] ? 65535 : 255}]
    shared [list $left $top [expr {$left + $width - 1}] [expr {$top + $height - 1}]] [list 0 0 $last $last]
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
            set rect [place $group $slot [incr box]]
            if {![llength $rect]} continue
            lassign $rect left top right bottom
            set label [format "%s\[%d\].%s\n%s\nleft %d, right %d, top %d, bottom %d" [dict get $group name] $index \
                [dict get $style name] [dict get [lindex $slot 3] place] $left $right $top $bottom]
            lappend shapes [list [to_picture $rect $camera] [dict get $style rgb] [dict get $game box_tint] $label]
        }
    }
    return $shapes
}

proc hit_shapes {sides slots camera} {
    variable game
    lassign [lmap side $sides own $slots {
        lmap slot $own {place [group [dict get $side group]] $slot [dict get $side box]}
    }] a_rects b_rects
    lassign $sides a b
    set same_group [expr {[dict get $a group] == [dict get $b group]}]
    # One box against itself: each pair comes once.
    set unordered [expr {$same_group && [dict get $a box] == [dict get $b box]}]
    set shapes {}
    for {set i 0} {$i < [llength $a_rects]} {incr i} {
        if {![llength [lindex $a_rects $i]]} continue
        for {set j [expr {$unordered ? $i + 1 : 0}]} {$j < [llength $b_rects]} {incr j} {
            set rect [shared [lindex $a_rects $i] [lindex $b_rects $j]]
            if {[llength $rect] && !($same_group && $i == $j)} {
                lappend shapes [list [to_picture $rect $camera] [dict get $game hit_rgb] [dict get $game hit_tint] {}]
            }
        }
    }
    return $shapes
}

# Before a game sets its groups up, their memory is all one value, which would put every slot in one place.
proc is_blank {groups} {
    set value [lindex $groups 0 0 2]
    foreach slots $groups {
        foreach slot $slots {
            lassign $slot x y number
            if {$number != $value || $x % 256 != $value || $y % 256 != $value} {return false}
        }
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
    if {![dict size $seen_by_check] && [is_blank $slots]} {return {}}
    set check -1
    foreach sides [dict get $game checks] {
        incr check
        set seen [expr {[dict exists $seen_by_check $check] ? [dict get $seen_by_check $check] : [read_check $check]}]
        lappend shapes {*}[hit_shapes $sides $seen [lindex $cameras [dict get [lindex $sides 0] group]]]
    }
    lassign {} seen_by_group seen_by_check
    dict create slots $slots cameras $cameras shapes $shapes
}
