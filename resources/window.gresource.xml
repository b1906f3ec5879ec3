<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable">
    <file>icons/scalable/actions/sand-grid-symbolic.svg</file>
    <file>icons/scalable/actions/sand-range-symbolic.svg</file>
    <file>icons/scalable/actions/sand-sight-symbolic.svg</file>
    <file>icons/scalable/actions/sand-tape-symbolic.svg</file>
    <file>icons/scalable/apps/sandtable.svg</file>
    <file>style.css</file>
    <file>ui/agenda-view.ui</file>
    <file>ui/army-list.ui</file>
    <file>ui/call-out.ui</file>
    <file>ui/inspector.ui</file>
    <file>ui/last-step.ui</file>
    <file>ui/log-row.ui</file>
    <file>ui/log-view.ui</file>
    <file>ui/print-window.ui</file>
    <file>ui/replay-window.ui</file>
    <file>ui/roll-panel.ui</file>
    <file>ui/score-view.ui</file>
    <file>ui/second-screen.ui</file>
    <file>ui/shortcuts.ui</file>
    <file>ui/tape-panel.ui</file>
    <file>ui/turn-bar.ui</file>
    <file>ui/window.ui</file>
  </gresource>
</gresources>
