<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hitkit/plain">
    <file>6502.s</file>
    <file>z80.asm</file>
  </gresource>
</gresources>
