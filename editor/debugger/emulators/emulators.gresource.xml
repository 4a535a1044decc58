<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hitkit/emulators">
    <file>actors.lua</file>
    <file>actors.tcl</file>
    <file>fceux.lua</file>
    <file>map.lua</file>
    <file>map.tcl</file>
    <file>mesen.lua</file>
    <file>moves.lua</file>
    <file>moves.tcl</file>
    <file>openmsx.tcl</file>
    <file>overlay.lua</file>
    <file>overlay.tcl</file>
    <file>scene.lua</file>
    <file>scene.tcl</file>
  </gresource>
</gresources>
