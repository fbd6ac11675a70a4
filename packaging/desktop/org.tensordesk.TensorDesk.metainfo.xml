<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tensordesk.TensorDesk</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>TensorDesk</name>
  <summary>Learn tensors and deep learning, cell by cell</summary>
  <summary xml:lang="zh_CN">逐个元素地学习张量与深度学习</summary>
  <description>
    <p>
      A workbench for beginners and their teachers. Click to make and transform tensors, see which cells made each
      result, and train a line fit or a digit reader with live plots. Every click is shown as real PyTorch or TensorFlow
      code. It comes with a course in English and Chinese, works offline and needs no Python.
    </p>
    <p xml:lang="zh_CN">
      面向初学者和教师的工作台。点击即可创建和变换张量，看清每个结果由哪些元素算出，并在实时曲线下训练直线拟合或手写数字识别。每次点击都显示为真实的 PyTorch 或 TensorFlow 代码。内置中英文课程，可离线使用，无需安装 Python。
    </p>
  </description>
  <launchable type="desktop-id">org.tensordesk.TensorDesk.desktop</launchable>
  <provides>
    <binary>tensordesk</binary>
    <binary>tensordesk-cli</binary>
    <mediatype>application/x-tensordesk-workspace</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
