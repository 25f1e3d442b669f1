<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-viboras">
    <comment>Víboras replay</comment>
    <comment xml:lang="es">Repetición de Víboras</comment>
    <icon name="viboras"/>
    <glob pattern="*.viboras"/>
  </mime-type>
</mime-info>
