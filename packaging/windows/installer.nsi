; The installer for one user, which needs no administrator. ./package defines what is in capitals.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name "TensorDesk"
BrandingText "TensorDesk ${VERSION}"
OutFile "${OUTPUT}"
!define entry "Software\Microsoft\Windows\CurrentVersion\Uninstall\TensorDesk"
!define fileType "TensorDesk.Workspace"
!define program "$INSTDIR\bin\tensordesk.exe"
InstallDir "$LOCALAPPDATA\Programs\TensorDesk"
InstallDirRegKey HKCU "${entry}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${program}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(dataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString isRunning ${LANG_ENGLISH} "TensorDesk is running. Save your work and close it, then try again."
LangString isRunning ${LANG_SIMPCHINESE} "TensorDesk 正在运行。请先保存并关闭它，然后重试。"
LangString dataStays ${LANG_ENGLISH} "This removes TensorDesk. Your workspaces, settings, lesson progress and downloaded data sets stay."
LangString dataStays ${LANG_SIMPCHINESE} "即将卸载 TensorDesk。你的工作区、设置、课程进度和已下载的数据集都会保留。"
LangString workspace ${LANG_ENGLISH} "TensorDesk workspace"
LangString workspace ${LANG_SIMPCHINESE} "TensorDesk 工作区"

; Both programs hold this library while they run, so that it cannot be written to.
!macro waitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\bin\libstdc++-6.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\libstdc++-6.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(isRunning)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro announceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro waitUntilClosed
    ; A lesson or a module that only the earlier version had would still be read.
    ${If} ${FileExists} "$INSTDIR\uninstall-tensordesk.exe"
        ExecWait '"$INSTDIR\uninstall-tensordesk.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall-tensordesk.exe"

    ; The shortcut starts there, so that what a script saves lands among the user's documents.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\TensorDesk.lnk" "${program}"

    WriteRegStr HKCU "Software\Classes\.tdw" "" "${fileType}"
    WriteRegStr HKCU "Software\Classes\${fileType}" "" "$(workspace)"
    WriteRegStr HKCU "Software\Classes\${fileType}\DefaultIcon" "" "${program},0"
    WriteRegStr HKCU "Software\Classes\${fileType}\shell\open\command" "" '"${program}" "%1"'
    !insertmacro announceFileTypes

    WriteRegStr HKCU "${entry}" DisplayName "TensorDesk"
    WriteRegStr HKCU "${entry}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${entry}" DisplayIcon "${program},0"
    WriteRegStr HKCU "${entry}" Publisher "The TensorDesk project"
    WriteRegStr HKCU "${entry}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${entry}" UninstallString '"$INSTDIR\uninstall-tensordesk.exe"'
    WriteRegStr HKCU "${entry}" QuietUninstallString '"$INSTDIR\uninstall-tensordesk.exe" /S'
    WriteRegDWORD HKCU "${entry}" NoModify 1
    WriteRegDWORD HKCU "${entry}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro waitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-tensordesk.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\TensorDesk.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.tdw" ""
    ${If} $0 == "${fileType}"
        DeleteRegKey HKCU "Software\Classes\.tdw"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${fileType}"
    DeleteRegKey HKCU "${entry}"
    !insertmacro announceFileTypes
SectionEnd
