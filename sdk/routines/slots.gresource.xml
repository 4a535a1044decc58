<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hitkit/slots">
    <file alias="msx/draw.asm">z80/draw.asm</file>
    <file alias="msx/draw_group.asm">z80/draw_group.asm</file>
    <file alias="nes/draw.s">6502/draw.s</file>
    <file alias="nes/draw_group.s">6502/draw_group.s</file>
  </gresource>
</gresources>
