<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cascade-replay">
    <comment>Cascade replay</comment>
    <icon name="cascade"/>
    <glob pattern="*.cascade"/>
  </mime-type>
</mime-info>
