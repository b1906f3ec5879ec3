<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable/web">
    <file>index.html</file>
    <file>page.css</file>
    <file>page.js</file>
    <file>blocks.js</file>
    <file>line.js</file>
    <file>table.js</file>
    <file>leaflet.css</file>
    <file>leaflet.min.js</file>
    <file alias="icon.svg">icons/scalable/apps/sandtable.svg</file>
  </gresource>
</gresources>
