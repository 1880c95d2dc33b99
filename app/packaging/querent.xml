<?xml version="1.0" encoding="UTF-8"?>
<!-- Kinds of file that Debian's shared-mime-info does not know. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/vnd.apache.parquet">
    <comment>Parquet table</comment>
    <glob pattern="*.parquet"/>
    <magic><match type="string" offset="0" value="PAR1"/></magic>
  </mime-type>
  <mime-type type="application/x-ndjson">
    <comment>JSON Lines</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.jsonl"/>
    <glob pattern="*.ndjson"/>
  </mime-type>
</mime-info>
