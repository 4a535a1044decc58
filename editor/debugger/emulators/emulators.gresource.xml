<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hitkit/emulators">
    <file>fceux.lua</file>
    <file>mesen.lua</file>
    <file>openmsx.tcl</file>
    <file>overlay.lua</file>
    <file>overlay.tcl</file>
    <file>scene.lua</file>
    <file>scene.tcl</file>
  </gresource>
</gresources>
