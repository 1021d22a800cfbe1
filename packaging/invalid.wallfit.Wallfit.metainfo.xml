<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must be a reversed domain. The project has none, so this is a reserved name. -->
  <id>invalid.wallfit.Wallfit</id>
  <name>Wallfit</name>
  <summary>Turn a piece over and find where it fits</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Wallfit developers</developer_name>
  <description>
    <p>
      Wallfit is a thinking game for ages 5 to 12. Build a wall from pieces of five bars, turn a
      piece upside down, and find where it completes a rectangle.
    </p>
    <ul>
      <li>An adventure of 72 levels, endless practice, five more puzzles and a puzzle maker</li>
      <li>Wordless lessons and exact hints, for children who need not read yet</li>
      <li>Fourteen languages, which it can read aloud</li>
      <li>Each child's progress for parents and teachers, and worksheets to print</li>
      <li>No account, and nothing leaves the computer</li>
    </ul>
  </description>
  <launchable type="desktop-id">wallfit.desktop</launchable>
  <provides>
    <binary>wallfit</binary>
    <binary>wallfit-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
