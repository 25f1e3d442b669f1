<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-viboras">
    <comment>Víboras replay</comment>
    <comment xml:lang="es">Repetición de Víboras</comment>
    <comment xml:lang="de">Víboras-Wiederholung</comment>
    <comment xml:lang="fr">Replay de Víboras</comment>
    <comment xml:lang="it">Replay di Víboras</comment>
    <comment xml:lang="ja">Víborasのリプレイ</comment>
    <comment xml:lang="pl">Powtórka z Víboras</comment>
    <comment xml:lang="pt">Replay de Víboras</comment>
    <icon name="viboras"/>
    <glob pattern="*.viboras"/>
  </mime-type>
</mime-info>
