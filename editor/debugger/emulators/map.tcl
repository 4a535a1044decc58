# Draws the chosen map's cells, as the game has them in memory, in the colours of their flags.
#
#   patch   map column row rows, where each row has a tile and its flags for each cell; empty for none

variable patch {}
variable patch_is_new false

# The chosen map and the address of its first cell, or nothing.
proc chosen_map {} {
    variable game
    if {![dict exists $game terrain]} {return {}}
    set terrain [dict get $game terrain]
    set map [lindex [dict get $terrain maps] [lindex [read_array $terrain number 1] 0]]
    if {![dict size $map] || ![dict get $map readable]} {return {}}
    list $map [expr {[dict exists $terrain cells] ? [lindex [read_words $terrain cells 1] 0] : [dict get $map cells]}]
}

# Whether another bank may be in view once the map's routine has returned.
proc may_be_hidden {map first} {
    variable game
    foreach address [list $first [dict get $map own_flags]] {
        if {$address >= [dict get $game terrain banked_start] && $address < [dict get $game terrain banked_end]} {
            return true
        }
    }
    return false
}

# The picture's top left, from the map's.
proc view_of {map camera} {
    variable game
    lmap seen $camera key {x y} {expr {([dict get $game terrain scrolls] ? $seen : 0) - [dict get $map $key]}}
}

# The first and the last of the map's cells that have any of some pixels.
proc cells_over {first pixels cell count} {
    set last [expr {($first + $pixels - 1) / $cell}]
    list [expr {$first < 0 ? 0 : $first / $cell}] [expr {$last < $count ? $last : $count - 1}]
}

proc read_patch {map first camera margin} {
    lassign [lmap key {cell width height across down own_flags flags} {dict get $map $key}] \
        cell width height across down own_flags flags
    lassign [view_of $map $camera] x y
    lassign [cells_over [expr {$x - $margin}] [expr {256 + 2 * $margin}] $cell $width] left right
    lassign [cells_over [expr {$y - $margin}] [expr {192 + 2 * $margin}] $cell $height] top bottom
    set rows {}
    for {set row $top} {$row <= $bottom} {incr row} {
        set cells {}
        for {set column $left} {$column <= $right} {incr column} {
            set tile [debug read memory [expr {($first + $column * $across + $row * $down) & 0xFFFF}]]
            set byte [expr {$own_flags < 0 ? $tile : [debug read memory [expr {($own_flags + $tile) & 0xFFFF}]]}]
            lappend cells $tile [lindex $flags $byte]
        }
        lappend rows $cells
    }
    list $map $left $top $rows
}

# A routine that reads the map has been entered, so its bank is in view. The camera may yet move.
proc enter_map {} {
    variable patch
    variable patch_is_new
    if {$patch_is_new || ![llength [set chosen [chosen_map]]] || ![may_be_hidden {*}$chosen]} return
    set patch [read_patch {*}$chosen [read_camera] 32]
    set patch_is_new true
}

# Whole cells side by side that have the same flags are one rectangle. The first is at (left, top) in the picture.
proc row_shapes {map cells left top} {
    variable game
    set cell [dict get $map cell]
    set shapes {}
    set run_flags 0
    foreach {tile flags} $cells {
        if {$left <= -$cell || $left >= 256} {set flags 0}
        set shaped [expr {$flags && [dict exists $map shapes t$tile]}]
        if {$flags && $flags == $run_flags && !$shaped} {
            lset shapes end 0 2 [expr {$left + $cell - 1}]
        } elseif {$flags} {
            for {set flag 0} {!($flags >> $flag & 1)} {incr flag} {}
            foreach part [expr {$shaped ? [dict get $map shapes t$tile] : [list [list 0 0 $cell $cell]]}] {
                lappend shapes [list [box_at $part $left $top] [lindex [dict get $map colours] $flag] \
                    [dict get $game cell_tint] {}]
            }
        }
        set run_flags [expr {$shaped ? 0 : $flags}]
        incr left $cell
    }
    return $shapes
}

# Ends the frame, and returns the cells' shapes.
proc finish_map {camera} {
    variable game
    variable patch
    variable patch_is_new false
    if {![llength [set chosen [chosen_map]]]} {return [set patch {}]}
    if {![dict get $game terrain watched] || ![may_be_hidden {*}$chosen]} {set patch [read_patch {*}$chosen $camera 0]}
    if {![llength $patch]} {return {}}
    lassign $patch map column row rows
    lassign [view_of $map $camera] x y
    set cell [dict get $map cell]
    set top [expr {$row * $cell - $y}]
    set shapes {}
    foreach cells $rows {
        if {$top > -$cell && $top < 192} {lappend shapes {*}[row_shapes $map $cells [expr {$column * $cell - $x}] $top]}
        incr top $cell
    }
    return $shapes
}
