# shellcheck shell=bash disable=SC2154
# hitkit.exe, for tests/windows/run.

cp "$archive"/demos/* "$archive"/examples/platformer/platformer.hitkit .

# Through a pipe, which must alter no byte.
same_output() {
    hitkit "$@" | cmp - <("$native" "$@")
}

refused() {
    local status=0
    hitkit "${@:2}" 2>error || status=$?
    ((status == 1)) && grep -qF "$1" error
}

every_export_has_the_native_bytes() {
    local project format
    for project in arrow-mace rocket platformer; do
        for format in ca65 pasmo; do
            same_output export $project.hitkit --format $format --parts tables,graphics,routines
        done
    done
    for format in nesasm asm6 sjasmplus sdas header; do
        same_output export platformer.hitkit --format $format --parts tables,graphics,routines
    done
    for format in c bin json chr png; do
        same_output export arrow-mace.hitkit --format $format
    done
}

both_demos_give_the_native_screenshots_sound_and_log() {
    local demo name
    for demo in nes-arrow-mace/arrow-mace.nes msx-rocket/rocket.rom; do
        name=${demo#*/}
        printf 'sound ゲーム.wav\nlog hits ゲーム.log\n' >tour.script
        cat "$archive/examples/${demo%/*}/tour.script" >>tour.script
        hitkit run "$name" --script - <tour.script
        (cd "$folder/native" && "$native" run "$OLDPWD/$name" --script "$OLDPWD/tour.script")
        for name in "${name%.*}.png" ゲーム.{wav,log}; do
            test -s "$name"
            cmp "$name" "$folder/native/$name"
        done
    done
}

verify_passes() {
    same_output verify platformer.hitkit
}

an_import_saves_the_native_bytes() {
    mkdir -p art game "$folder/native"/{art,game}
    "$native" export arrow-mace.hitkit --format png --sprite mace | tee art/épée.png >"$folder/native/art/épée.png"
    (cd "$folder/native" && "$native" import art/épée.png --frame 16x16 -o game/new.hitkit >/dev/null)
    hitkit import 'art\épée.png' --frame 16x16 -o "d:\\$odd\\game\\new.hitkit" >/dev/null
    cmp game/new.hitkit "$folder/native/game/new.hitkit"
    hitkit import "D:/$odd/art/épée.png" -o 'game\new.hitkit' >/dev/null
    cmp game/new.hitkit "$folder/native/game/new.hitkit"
    test "$(ls game)" = new.hitkit
}

art_on_another_drive_is_named_in_full() {
    hitkit import 'art\épée.png' --frame 16x16 -o 'E:\far.hitkit' >/dev/null
    grep -qF "\"D:/$odd/art/épée.png" "$folder/e/far.hitkit"
}

imports_at_the_same_time_are_all_kept() {
    local i imports=()
    for i in 1 2 3 4 5 6; do
        cp art/épée.png art/s$i.png
        hitkit import art/s$i.png --name s$i -o together.hitkit >/dev/null &
        imports+=($!)
    done
    wait "${imports[@]}"
    test "$(grep -c '"art/s[1-6].png' together.hitkit)" = 6
}

an_export_replaces_an_older_one_but_not_its_own_project() {
    hitkit export arrow-mace.hitkit --format json -o old.json
    hitkit export rocket.hitkit --format json -o old.json
    "$native" export rocket.hitkit --format json | cmp - old.json
    refused "the project's own file" export rocket.hitkit --format json -o "D:\\$odd\\ROCKET.hitkit"
    cmp rocket.hitkit "$archive/demos/rocket.hitkit"
    refused 'ゲーム.hitkit' check ゲーム.hitkit
}

# cmd holds the file open, as another program might, so that it cannot be replaced.
a_save_that_fails_leaves_the_old_file_and_no_other() {
    local status=0
    cp old.json kept
    WINEPATH="D:\\$odd\\${archive##*/}\\bin" \
        wine cmd /c 'hitkit export platformer.hitkit -f json -o old.json <old.json' 2>error || status=$?
    ((status == 1))
    grep -qF 'old.json: cannot write it' error
    cmp old.json kept
    test "$(echo old.json*)" = old.json
}

a_starter_game_becomes_the_rom_that_the_real_assemblers_make() {
    local game
    for game in nes-asm/game.nes msx-asm/game.rom; do
        hitkit new "${game%/*}" --template "${game%/*}" >/dev/null
        hitkit build "D:\\$odd\\${game%/*}" >/dev/null
        "$native" new "$folder/native/${game%/*}" --template "${game%/*}" >/dev/null
        make -s -C "$folder/native/${game%/*}"
        cmp "$game" "$folder/native/$game"
        (cd "${game%/*}" && hitkit run "${game#*/}" --script test.script)
    done
}

check every_export_has_the_native_bytes
check both_demos_give_the_native_screenshots_sound_and_log
check verify_passes
check an_import_saves_the_native_bytes
check art_on_another_drive_is_named_in_full
check imports_at_the_same_time_are_all_kept
check an_export_replaces_an_older_one_but_not_its_own_project
check a_save_that_fails_leaves_the_old_file_and_no_other
check a_starter_game_becomes_the_rom_that_the_real_assemblers_make
