<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable">
    <file>rules/fire-and-fury.json</file>
  </gresource>
</gresources>
