# Follows the routines that move a box, and draws where each box last came from and the sides that it touched.
#
#   body    group index box
#   moves   a dict by body of: from slot touched, where the slot is as the last move left it

variable under_way {}
variable moves {}
variable moves_before {}

proc slot_of {body} {
    lindex [read_slots [group [lindex $body 0]]] [lindex $body 1]
}

# A mover that has a `record` takes the address of its slot's in IX.
proc enter_move {mover} {
    variable under_way {}
    set group [group [dict get $mover group]]
    set index [expr {
        [dict get $group slots] == 1 ? 0 : ![dict exists $mover record] ? [reg A] :
        (([reg IX] - [dict get $mover record address]) & 0xFFFF) / [dict get $mover record stride]
    }]
    set body [list [dict get $mover group] $index [dict get $mover box]]
    if {$index >= [dict get $group slots] || ![llength [set from [place [slot_of $body] [lindex $body 2]]]]} return
    set back [peek16 [reg SP]]
    set under_way [list $body $from $back]
    watch_way_back $back
}

# One frame's moves of a box count as one.
proc leave_move {} {
    variable under_way
    variable moves
    lassign $under_way body from back
    if {$back ne [reg PC]} return
    set touched 0
    if {[dict exists $moves $body]} {lassign [dict get $moves $body] from - touched}
    dict set moves $body [list $from [slot_of $body] [expr {$touched | [reg A]}]]
    set under_way {}
}

proc move_shapes {move box camera} {
    variable game
    lassign $move from slot touched
    set shapes [list [list [to_picture $from $camera] [dict get $game move_rgb] 0 {}]]
    set to [to_picture [place $slot $box] $camera]
    # For the left, the right, the top, the bottom and a crushed box: the edges that its mark has, and how far from each.
    foreach {side edges offsets} {
        1 {0 1 0 3} {-2 0 -1 0}  2 {2 1 2 3} {1 0 2 0}  4 {0 1 2 1} {0 -2 0 -1}  8 {0 3 2 3} {0 1 0 2}
        32 {0 1 2 3} {0 0 0 0}
    } {
        if {!($touched & $side)} continue
        set rect [lmap edge $edges offset $offsets {expr {[lindex $to $edge] + $offset}}]
        lappend shapes [list $rect [dict get $game touch_rgb] [dict get $game touch_tint] {}]
    }
    return $shapes
}

# Ends the frame, and returns the moves' shapes. A box that has stayed where it was keeps its last move.
proc finish_moves {slots cameras} {
    variable moves
    variable moves_before
    dict for {body move} $moves_before {
        lassign $body group index box
        set slot [lindex $slots $group $index]
        if {[lrange $slot 0 1] eq [lrange [lindex $move 1] 0 1] && [llength [place $slot $box]]
            && ![dict exists $moves $body]} {
            dict set moves $body $move
        }
    }
    set shapes {}
    dict for {body move} $moves {
        lappend shapes {*}[move_shapes $move [lindex $body 2] [lindex $cameras [lindex $body 0]]]
    }
    set moves_before $moves
    set moves {}
    return $shapes
}
