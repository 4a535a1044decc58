<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hitkit/Editor">
    <file>disk_bar.ui</file>
    <file>welcome.ui</file>
    <file>window.ui</file>
    <file>audit/audit_page.ui</file>
    <file>checks/checks_page.ui</file>
    <file>checks/cost_panel.ui</file>
    <file>export/export_page.ui</file>
    <file>export/listing.ui</file>
    <file>import/dialog.ui</file>
    <file>import/source_bar.ui</file>
    <file>maps/maps_page.ui</file>
    <file>sprites/advice.ui</file>
    <file>sprites/box_panel.ui</file>
    <file>sprites/box_table.ui</file>
    <file>sprites/palette.ui</file>
    <file>sprites/sprites_page.ui</file>
    <file>sprites/timeline.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/actions/hk-audit-symbolic.svg">icons/hk-audit-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-block-symbolic.svg">icons/hk-block-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-box-symbolic.svg">icons/hk-box-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-check-symbolic.svg">icons/hk-check-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-down-symbolic.svg">icons/hk-down-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-eraser-symbolic.svg">icons/hk-eraser-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-fill-symbolic.svg">icons/hk-fill-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-left-symbolic.svg">icons/hk-left-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-line-symbolic.svg">icons/hk-line-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-map-symbolic.svg">icons/hk-map-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-object-symbolic.svg">icons/hk-object-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-onion-symbolic.svg">icons/hk-onion-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-origin-symbolic.svg">icons/hk-origin-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-rectangle-symbolic.svg">icons/hk-rectangle-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-right-symbolic.svg">icons/hk-right-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-select-symbolic.svg">icons/hk-select-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-sprite-symbolic.svg">icons/hk-sprite-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-stamp-symbolic.svg">icons/hk-stamp-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-table-symbolic.svg">icons/hk-table-symbolic.svg</file>
    <file alias="icons/scalable/actions/hk-up-symbolic.svg">icons/hk-up-symbolic.svg</file>
    <file alias="icons/scalable/apps/org.hitkit.Editor.svg">icons/org.hitkit.Editor.svg</file>
  </gresource>
</gresources>
