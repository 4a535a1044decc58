# Connects the overlay to openMSX. `hitkit::stop` takes it away.

variable breakpoints {}
variable ways_back {}
variable timers {}
variable drawn {}

# Children of "hitkit" are placed in MSX pixels, and those of the picture in fractions of it.
proc draw {} {
    variable drawn
    set looks [lmap shape [shapes] {lrange $shape 0 2}]
    if {$looks eq $drawn} return
    set drawn $looks
    osd destroy hitkit.picture.shapes
    osd create rectangle hitkit.picture.shapes -relw 1 -relh 1 -alpha 0
    foreach look $looks {
        lassign $look rect rgb tint
        lassign $rect left top right bottom
        osd create rectangle hitkit.picture.shapes.[incr count] \
            -relx [expr {$left / 256.0}] -relw [expr {($right - $left + 1) / 256.0}] \
            -rely [expr {$top / 192.0}] -relh [expr {($bottom - $top + 1) / 192.0}] \
            -rgba [expr {$rgb << 8 | $tint}] -bordersize 1 -borderrgba [expr {$rgb << 8 | 255}]
    }
}

proc show_label {x y} {
    set label [label_at $x $y]
    if {$label eq [osd info hitkit.label.text -text]} return
    osd configure hitkit.label.text -text $label
    osd configure hitkit.label -alpha [expr {$label eq "" ? 0 : 192}]
}

# By the wall clock, so that it works while the game is paused. A hidden pointer has no place.
proc follow_pointer {} {
    variable timers
    dict set timers pointer [after realtime 0.1 [namespace code follow_pointer]]
    if {[catch {lmap value [osd info hitkit -mousecoord] {expr {int(floor($value))}}} pointer]} {
        set pointer {-1000 -1000}
    }
    show_label {*}$pointer
}

# Wakes on the first line below the picture: before the game's interrupt, and before openMSX shows the frame.
# A frame is taken to have the 262 lines of 60 Hz, so at 50 Hz it wakes early once and sleeps again.
proc sleep_to_blank {} {
    variable timers
    set lines [expr {192 - [machine_info VDP_msx_y_pos]}]
    if {$lines <= 0} {incr lines 262}
    set ticks [expr {$lines * 1368 - [machine_info VDP_cycle_in_line] + 8}]
    dict set timers frame [after time [expr {$ticks / 21477270.0}] [namespace code wake]]
}

proc wake {} {
    sleep_to_blank
    if {[machine_info VDP_msx_y_pos] >= 192} {
        end_frame
        draw
    }
}

proc cancel_timers {} {
    variable timers
    dict for {- timer} $timers {catch {after cancel $timer}}
    set timers {}
}

# Loading a state and rewinding both make a new machine, which has none of the old one's timers.
proc follow_machine {} {
    variable timers
    cancel_timers
    forget
    dict set timers machine [after machine_switch [namespace code follow_machine]]
    sleep_to_blank
    follow_pointer
}

proc watch_way_back {address} {
    variable breakpoints
    variable ways_back
    if {$address in $ways_back} return
    lappend ways_back $address
    lappend breakpoints [debug set_bp $address {} [namespace code leave_move]]
}

proc stop {} {
    variable breakpoints
    cancel_timers
    foreach breakpoint $breakpoints {catch {debug remove_bp $breakpoint}}
    set breakpoints {}
    osd destroy hitkit
}

proc start {} {
    variable game
    variable breakpoints
    osd_widgets::msx_init hitkit
    osd create rectangle hitkit.picture -relw 256 -relh 192 -alpha 0 -clip true
    osd create rectangle hitkit.label -relw 256 -h 24 -y -24 -rgb 0 -alpha 0
    osd create text hitkit.label.text -x 2 -y 1 -size 6 -rgba 0xFFFFFFFF
    foreach routine [dict get $game routines] {
        set command [namespace code [list enter $routine]]
        lappend breakpoints [debug set_bp [dict get $routine address] {} $command]
    }
    follow_machine
}

start
