<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="bricks" tilewidth="40" tileheight="20" tilecount="4" columns="4">
 <image source="bricks.png" width="160" height="20"/>
 <tile id="0" type="block">
  <properties>
   <property name="color" value="red"/>
   <property name="hits" type="int" value="2"/>
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="40" height="20"/>
  </objectgroup>
 </tile>
 <tile id="1" type="steel"/>
</tileset>
