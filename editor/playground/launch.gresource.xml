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
    <file>editor/playground/msx/cast.asm</file>
    <file>editor/playground/msx/machine.asm</file>
    <file>editor/playground/msx/main.asm</file>
    <file>editor/playground/nes/cast.s</file>
    <file>editor/playground/nes/console.s</file>
    <file>editor/playground/nes/main.s</file>
  </gresource>
</gresources>
