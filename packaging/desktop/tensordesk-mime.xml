<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tensordesk-workspace">
    <comment>TensorDesk workspace</comment>
    <comment xml:lang="zh_CN">TensorDesk 工作区</comment>
    <sub-class-of type="application/zip"/>
    <icon name="tensordesk"/>
    <glob pattern="*.tdw"/>
  </mime-type>
</mime-info>
