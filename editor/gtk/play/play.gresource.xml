<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hitkit/play">
    <file>play_sidebar.ui</file>
    <file>play_window.ui</file>
  </gresource>
</gresources>
