<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hitkit/launch">
    <file>examples/msx-rocket/controls.asm</file>
    <file>examples/msx-rocket/machine.asm</file>
    <file>examples/msx-rocket/main.asm</file>
    <file>examples/msx-rocket/rocket.hitkit</file>
    <file>examples/msx-rocket/sound.asm</file>
    <file>examples/nes-arrow-mace/arrow-mace.hitkit</file>
    <file>examples/nes-arrow-mace/console.s</file>
    <file>examples/nes-arrow-mace/enemies.s</file>
    <file>examples/nes-arrow-mace/impacts.s</file>
    <file>examples/nes-arrow-mace/main.s</file>
    <file>examples/nes-arrow-mace/player.s</file>
    <file>examples/nes-arrow-mace/sound.s</file>
    <file>sdk/targets/msx/playground/cast.asm</file>
    <file>sdk/targets/msx/playground/machine.asm</file>
    <file>sdk/targets/msx/playground/main.asm</file>
    <file>sdk/targets/nes/playground/cast.s</file>
    <file>sdk/targets/nes/playground/console.s</file>
    <file>sdk/targets/nes/playground/main.s</file>
  </gresource>
</gresources>
