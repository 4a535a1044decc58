# Runs overlay.tcl by plan.txt, and says the record that journey.h describes. It needs tests/support/openmsx.tcl.

source overlay.tcl

# Read back from the widgets of the on-screen display.
proc drawn_shapes {} {
    set line ""
    for {set number 1} {[osd exists [set widget hitkit.picture.shapes.$number]]} {incr number} {
        lassign [lmap option {-relx -rely -relw -relh} size {256 192 256 192} {
            expr {round([osd info $widget $option] * $size)}
        }] left top width height
        set rgba [expr {[osd info $widget -rgba] & 0xFFFFFFFF}]
        if {([osd info $widget -borderrgba] & 0xFFFFFFFF) != ($rgba | 255)} {error "the outline is another colour"}
        append line [format "%d %d %d %d %06X %d;" $left $top [expr {$left + $width - 1}] [expr {$top + $height - 1}] \
            [expr {$rgba >> 8}] [expr {$rgba & 255}]]
    }
    return $line
}

proc follow_plan {} {
    set plan [open plan.txt]
    set steps [lassign [read $plan] counter start longest_boot pointer_x pointer_y]
    close $plan
    while {[peek $counter] != $start} {
        if {[incr booted] > $longest_boot} {error "the counter never reached its start"}
        wait 1
    }
    foreach {key frames} $steps {
        if {$key ne "none"} {hold $key}
        for {set frame 0} {$frame < $frames} {incr frame} {
            wait 1
            say [drawn_shapes]
        }
        if {$key ne "none"} {release $key}
    }

    hitkit::show_label $pointer_x $pointer_y
    set file [open label.txt w]
    fconfigure $file -encoding utf-8
    puts -nonewline $file [osd info hitkit.label.text -text]
    close $file
}
