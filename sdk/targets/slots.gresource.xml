<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hitkit/slots">
    <file>msx/draw.asm</file>
    <file>msx/draw_group.asm</file>
    <file>msx/entry_points.asm</file>
    <file>nes/draw.s</file>
    <file>nes/draw_group.s</file>
    <file>nes/entry_points.s</file>
  </gresource>
</gresources>
