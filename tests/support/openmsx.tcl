# The commands that openmsx.h describes. openmsx.c sets ::hertz, ::pictures and ::keys before this, and calls `start`.

set save_settings_on_exit off
set sound_driver null
set mute on
set throttle off
set auto_enable_reverse off
set renderer [expr {$::pictures ? "SDL" : "none"}]
set scale_factor 1

set ::output [open output.txt w]

proc say {text} {
    puts $::output $text
}

proc print {address {count 1}} {
    binary scan [debug read_block memory [expr {$address}] $count] cu* bytes
    say [lmap byte $bytes {format %02X $byte}]
}

proc hold {args} {
    foreach key $args {keymatrixdown {*}[dict get $::keys [string toupper $key]]}
}

proc release {args} {
    foreach key $args {keymatrixup {*}[dict get $::keys [string toupper $key]]}
}

proc sleep {seconds} {
    after time $seconds ::script
    yield
}

# In the video chip's ticks: 21,477,270 a second and 1,368 a line, counted from the vertical sync.
proc sleep_to_blank {frames} {
    set frame [expr {($::hertz == 50 ? 313 : 262) * 1368}]
    set blank [expr {($::hertz == 50 ? 261 : 234) * 1368 + 202}]
    set left [expr {($blank - [machine_info VDP_cycle_in_frame] - 1) % $frame + 2}]
    sleep [expr {($left + ($frames - 1) * $frame) / 21477270.0}]
}

# openMSX skips frames by the wall clock unless it is recording them, so it records the ones that may be shot.
# It aborts on a recording of less than two frames.
proc start_drawing {} {
    if {$::pictures} {record start -videoonly [file join [pwd] frames.avi]}
}

proc wait {frames} {
    if {$::pictures && $frames > 4} {
        sleep_to_blank 3
        record stop
        sleep_to_blank [expr {$frames - 4}]
        start_drawing
        set frames 1
    }
    if {$frames > 0} {sleep_to_blank $frames}
}

# openMSX finishes a picture some lines into the blank.
proc shot {name} {
    if {!$::pictures} {error "shot needs .pictures = true"}
    after time 0.008 [list screenshot -raw [file join [pwd] $name.png]]
}

proc finish {verdict} {
    close $::output
    set file [open verdict.txt w]
    puts -nonewline $file $verdict
    close $file
    exit
}

proc run_script {body} {
    yield
    debug remove_bp $::entry
    after cancel $::give_up
    start_drawing
    if {[catch {apply [list {} $body]}]} {
        finish $::errorInfo
        return
    }
    sleep 0.07
    finish ok
}

proc start {init body} {
    coroutine ::script run_script $body
    set ::entry [debug set_bp $init {[pc_in_slot 1]} ::script]
    set ::give_up [after time 20 {finish "the cartridge did not start"}]
}
