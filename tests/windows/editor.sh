# shellcheck shell=bash disable=SC2154
# hitkit-editor.exe, for tests/windows/run. Wine gives GTK no keyboard layout, so shortcuts with letters cannot be used.

# eventually COMMAND...: tries it for a minute.
eventually() {
    local try
    for ((try = 0; try < 240; try++)); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.25
    done
    return 1
}

# Sets `window` once one with that title is there.
wait_for_window() {
    window=$(timeout 60 xdotool search --sync --onlyvisible --name "$1" | head -n 1)
    xdotool windowfocus --sync "$window"
}

# Takes the picture once it has kept still for a second.
still_picture() {
    local last=
    while sleep 1 && picture "$1" && [[ $(cksum <"$folder/pictures/$1.png") != "$last" ]]; do
        last=$(cksum <"$folder/pictures/$1.png")
    done
}

# By the button in its corner.
close_window() {
    eval "$(xdotool getwindowgeometry --shell "$window")"
    xdotool mousemove --window "$window" $((WIDTH - 28)) 27 sleep 0.3 click 1
}

start_editor() {
    wine "$archive/bin/hitkit-editor.exe" "D:\\$odd\\$1" 2>>"$folder/editor.log" &
    wait_for_window "$1"
}

has_ended() {
    ! kill -0 "$1"
}

the_editor_opens_the_demo_and_finds_its_fonts() {
    start_editor arrow-mace.hitkit
    local editor=$!
    still_picture editor
    xdotool key Page_Down
    still_picture editor
    close_window
    eventually has_ended $editor
    wait $editor
    test "$(grep -c Fontconfig "$folder/editor.log")" = 0
}

# The box's left, top, width and height, as the native build reads them.
box_in() {
    "$native" export "$1" --format bin --edges size --fields x,y,w,h | od -An -td1 | xargs
}

a_dragged_box_survives_a_crash_and_is_saved() {
    echo '{"hitkit": 1, "sprites": [{"name": "s", "size": [16, 16], "origin": [0, 0], "poses": [{"frames":
        [{"boxes": {"hit": {"x": 1, "y": 1, "w": 12, "h": 14}}}]}]}]}' >boîte.hitkit
    test "$(box_in boîte.hitkit)" = '1 1 12 14'
    local drafts=("$WINEPREFIX"/drive_c/users/*/AppData/Local) editor
    rm -rf "${drafts[0]}/hitkit"
    start_editor boîte.hitkit
    editor=$!
    still_picture before-drag
    xdotool mousemove --window "$window" 580 340 sleep 0.3 mousedown 1 sleep 0.3 mousemove_relative 30 0 sleep 0.3 \
        mousemove_relative 30 0 sleep 0.3 mouseup 1
    still_picture after-drag
    eventually compgen -G "${drafts[0]}/hitkit/drafts/*.hitkit"
    kill -KILL "$(xdotool getwindowpid "$window")"
    { wait $editor || true; } 2>/dev/null

    start_editor boîte.hitkit
    editor=$!
    still_picture draft-found
    xdotool key Return
    still_picture draft-recovered
    close_window
    still_picture asked-to-save
    xdotool key Return
    eventually has_ended $editor
    wait $editor
    [[ $(box_in boîte.hitkit) == [234]' 1 12 14' ]]
    test -z "$(ls "${drafts[0]}/hitkit/drafts")"
}

# shoot ROM: saves the game's picture through the file dialog, and what the native build shows in that frame when no key
# has been touched.
shoot() {
    local game=$window shot
    xdotool key F12
    wait_for_window 'Save Screenshot'
    still_picture save-dialog
    xdotool key Return
    eventually compgen -G "$HOME/${1%.*}-*.png"
    shot=$(echo "$HOME/${1%.*}"-*.png)
    mv "$shot" shown.png
    shot=${shot##*-}
    ((${shot%.png} > 60))
    printf 'wait %s\noverlay boxes\nscreenshot untouched.png\n' "${shot%.png}" | "$native" run "$1" --script -
    window=$game
    xdotool windowfocus --sync "$window"
}

# plays DEMO ROM KEY
plays() {
    hitkit demo "$1" 2>>"$folder/editor.log" &
    local player=$!
    wait_for_window "$2"
    sleep 5
    shoot "$2"
    cmp shown.png untouched.png
    xdotool sleep 0.5 keydown "$3" sleep 1 keyup "$3"
    picture "$1-demo"
    shoot "$2"
    test "$(cksum <shown.png)" != "$(cksum <untouched.png)"
    close_window
    eventually has_ended $player
    wait $player
}

the_nes_demo_plays_and_takes_the_arrow_keys() {
    plays nes arrow-mace.nes Right
}

the_msx_demo_plays_and_takes_the_letters() {
    plays msx rocket.rom d
}

the_command_passes_on_what_the_editor_says() {
    refused 'ゲーム.nes: cannot open it' play ゲーム.nes
}

check the_editor_opens_the_demo_and_finds_its_fonts
check a_dragged_box_survives_a_crash_and_is_saved
check the_nes_demo_plays_and_takes_the_arrow_keys
check the_msx_demo_plays_and_takes_the_letters
check the_command_passes_on_what_the_editor_says
