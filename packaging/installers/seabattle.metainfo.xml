<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
$texts
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>LicenseRef-proprietary</project_license>
  <description>
    <p>
      Play under five sets of rules, against a friend or a computer that sees only what you would see in its
      seat. Sail a voyage of thirty stops, learn from a coach, and solve logic puzzles. The game is saved on every shot.
    </p>
  </description>
  <launchable type="desktop-id">seabattle.desktop</launchable>
  <provides>
    <binary>seabattle</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
