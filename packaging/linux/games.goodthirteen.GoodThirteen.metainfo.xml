<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.goodthirteen.GoodThirteen</id>
  <name>Good Thirteen</name>
  <summary>Clear the cards in pairs that add up to thirteen</summary>
  <summary xml:lang="de">Karten in Paaren abräumen, die zusammen dreizehn ergeben</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Good Thirteen authors</developer_name>
  <description>
    <p>
      Four patience games in which cards leave the table in pairs that add up to thirteen:
      Good Thirteen, Baroness, Pyramid and Relaxed Pyramid.
    </p>
    <p>
      A fair coach gives hints and reviews each game. There are daily deals and statistics, and every
      game can be played with the mouse or the keyboard.
    </p>
  </description>
  <launchable type="desktop-id">goodthirteen.desktop</launchable>
  <provides>
    <binary>goodthirteen</binary>
    <mediatype>application/x-goodthirteen</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
