<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hitkit-project">
    <comment>hitkit project</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.hitkit.Editor"/>
    <glob pattern="*.hitkit"/>
  </mime-type>
</mime-info>
