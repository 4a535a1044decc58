<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hitkit/z80-boxes">
    <file>frame_edges.asm</file>
    <file>frame_few.asm</file>
    <file>frame_scans.asm</file>
    <file>frame_sieve.asm</file>
    <file>macros.asm</file>
    <file>pair.asm</file>
    <file>place.asm</file>
    <file>place_small.asm</file>
    <file>record.asm</file>
    <file>scan.asm</file>
    <file>test.asm</file>
    <file>scan_looped.asm</file>
    <file>scan_unrolled.asm</file>
    <file>sieve_near.asm</file>
    <file>wrappers.asm</file>
  </gresource>
</gresources>
