<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hitkit/nes/boxes">
    <file>frame.s</file>
    <file>frame_bands.s</file>
    <file>frame_candidates.s</file>
    <file>frame_sieve.s</file>
    <file>frame_sweep.s</file>
    <file>pair.s</file>
    <file>place.s</file>
    <file>placing.s</file>
    <file>scan.s</file>
    <file>sweeping.s</file>
    <file>test.s</file>
    <file>wrappers.s</file>
  </gresource>
</gresources>
