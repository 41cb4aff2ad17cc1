<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-goodthirteen">
    <comment>Good Thirteen saved game</comment>
    <comment xml:lang="de">Good-Thirteen-Spielstand</comment>
    <sub-class-of type="application/json"/>
    <icon name="goodthirteen"/>
    <glob pattern="*.thirteen"/>
  </mime-type>
</mime-info>
