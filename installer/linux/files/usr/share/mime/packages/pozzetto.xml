<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pozzetto">
    <comment>Pozzetto club file</comment>
    <comment xml:lang="it">File del circolo di Pozzetto</comment>
    <comment xml:lang="es">Archivo de club de Pozzetto</comment>
    <comment xml:lang="fr">Fichier de club Pozzetto</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="pozzetto"/>
    <glob pattern="*.pozzetto"/>
  </mime-type>
</mime-info>
