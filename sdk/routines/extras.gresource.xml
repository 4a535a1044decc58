<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hitkit">
    <file alias="nes/extras/advance.s">6502/extras/advance.s</file>
    <file alias="nes/extras/common.inc">6502/extras/common.inc</file>
    <file alias="nes/extras/cut.s">6502/extras/cut.s</file>
    <file alias="nes/extras/fetch.s">6502/extras/fetch.s</file>
    <file alias="nes/extras/map.s">6502/extras/map.s</file>
    <file alias="nes/extras/map_area.s">6502/extras/map_area.s</file>
    <file alias="nes/extras/map_body.s">6502/extras/map_body.s</file>
    <file alias="nes/extras/map_peek.s">6502/extras/map_peek.s</file>
    <file alias="nes/extras/overlap.s">6502/extras/overlap.s</file>
    <file alias="nes/extras/reach.s">6502/extras/reach.s</file>
    <file alias="nes/extras/slide.s">6502/extras/slide.s</file>
    <file alias="nes/extras/slide_check.s">6502/extras/slide_check.s</file>
    <file alias="msx/extras/advance.asm">z80/extras/advance.asm</file>
    <file alias="msx/extras/common.inc">z80/extras/common.inc</file>
    <file alias="msx/extras/cut.asm">z80/extras/cut.asm</file>
    <file alias="msx/extras/fetch.asm">z80/extras/fetch.asm</file>
    <file alias="msx/extras/map.asm">z80/extras/map.asm</file>
    <file alias="msx/extras/map_area.asm">z80/extras/map_area.asm</file>
    <file alias="msx/extras/map_body.asm">z80/extras/map_body.asm</file>
    <file alias="msx/extras/map_peek.asm">z80/extras/map_peek.asm</file>
    <file alias="msx/extras/overlap.asm">z80/extras/overlap.asm</file>
    <file alias="msx/extras/reach.asm">z80/extras/reach.asm</file>
    <file alias="msx/extras/slide.asm">z80/extras/slide.asm</file>
    <file alias="msx/extras/slide_check.asm">z80/extras/slide_check.asm</file>
  </gresource>
</gresources>
