<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="sandtable">
  <schema id="org.sandtable.Sandtable" path="/org/sandtable/Sandtable/">
    <key name="last-game" type="ay">
      <default>b''</default>
      <summary>The file of the game that opens at start</summary>
    </key>
    <key name="reopen" type="b">
      <default>true</default>
      <summary>Reopen the last game at start</summary>
    </key>
    <key name="recent-games" type="aay">
      <default>[]</default>
      <summary>The games that were opened last</summary>
    </key>
    <key name="recent-scenarios" type="aay">
      <default>[]</default>
      <summary>The scenario files that were opened last</summary>
    </key>
    <key name="offer-guide" type="b">
      <default>true</default>
      <summary>Guide me through the first turn</summary>
    </key>
    <key name="guided-game" type="ay">
      <default>b''</default>
      <summary>The game whose first turn is being guided</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Style</summary>
    </key>
    <key name="window" type="(iib)">
      <default>(1680, 1020, false)</default>
      <summary>The window's width and height, and whether it is maximized</summary>
    </key>
    <key name="map-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>The width and height of the map in that window</summary>
    </key>
    <key name="scale" type="s">
      <choices>
        <choice value="6mm"/>
        <choice value="15mm"/>
        <choice value="25mm"/>
        <choice value="6mm-cm"/>
        <choice value="15mm-cm"/>
        <choice value="25mm-cm"/>
      </choices>
      <default>'15mm'</default>
      <summary>The figure scale and unit in which lengths are shown</summary>
    </key>
    <key name="show-grid" type="b">
      <default>false</default>
      <summary>Draw a grid</summary>
    </key>
    <key name="show-ranges" type="b">
      <default>true</default>
      <summary>Draw the ranges and arcs of the selection</summary>
    </key>
    <key name="show-sight" type="b">
      <default>false</default>
      <summary>Shade what the selection cannot see</summary>
    </key>
    <key name="show-fog" type="b">
      <default>true</default>
      <summary>Draw the weather over the terrain</summary>
    </key>
    <key name="show-names" type="b">
      <default>true</default>
      <summary>Draw names and markers beside units</summary>
    </key>
    <key name="pace" type="s">
      <choices>
        <choice value="slow"/>
        <choice value="steady"/>
        <choice value="brisk"/>
        <choice value="at-once"/>
      </choices>
      <default>'steady'</default>
      <summary>How fast the computer takes its steps</summary>
    </key>
    <key name="true-scale" type="b">
      <default>false</default>
      <summary>Show the map at true size on the second screen</summary>
    </key>
    <key name="pixels-per-inch" type="d">
      <range min="5" max="400"/>
      <default>40</default>
      <summary>How many of the second screen's pixels make a real inch</summary>
    </key>
  </schema>
</schemalist>
