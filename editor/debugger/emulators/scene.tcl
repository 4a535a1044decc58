# Works out the game's boxes and hits, a frame at a time, and adds the map layer.
#
#   shape   rect rgb tint label, where only a box has a label
#   scene   a dict of slots and cameras, both by group, and shapes; empty until the game has set its groups up

variable seen_by_group {}
variable seen_by_check {}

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

proc read_camera {} {
    variable game
    concat [read_words [dict get $game camera] x 1] [read_words [dict get $game camera] y 1]
}

# A group is shown as the frame's first check saw it, before the game acted on any hit.
proc enter {routine} {
    variable game
    variable seen_by_group
    variable seen_by_check
    if {![is_in_view $routine]} return
    if {[dict get $game show_map] && [dict get $routine reads_map]} enter_map
    if {[dict get $game show_map] && [dict exists $routine mover]} {enter_move [dict get $routine mover]}
    foreach check [dict get $routine checks] {
        dict set seen_by_check $check [read_check $check]
        foreach side [lindex [dict get $game checks] $check] slots [dict get $seen_by_check $check] {
            set number [dict get $side group]
            if {![dict exists $seen_by_group $number]} {dict set seen_by_group $number $slots}
        }
    }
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
    set camera [read_camera]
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
    if {[dict get $game show_map]} {
        set shapes [concat [finish_map $camera] [finish_moves $slots $cameras] $shapes]
    }
    set check -1
    foreach sides [dict get $game checks] {
        incr check
        set seen [expr {[dict exists $seen_by_check $check] ? [dict get $seen_by_check $check] : [read_check $check]}]
        lappend shapes {*}[hit_shapes $sides $seen [lindex $cameras [dict get [lindex $sides 0] group]]]
    }
    lassign {} seen_by_group seen_by_check
    dict create slots $slots cameras $cameras shapes $shapes
}
