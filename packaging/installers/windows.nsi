; The Windows installer. windows.py runs it, and defines PROGRAM, REMOVALS, ICON, PANEL, INSTALLER, VERSION,
; VERSION_NUMBERS and SIZE_IN_KIB. Nothing here touches the player's data in $LOCALAPPDATA\seabattle.

Unicode true
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define NAME "Sea Battle"
; Windows 10 version 1809, which Qt needs.
!define OLDEST_BUILD 17763
!define GAME "seabattle.exe"
!define UNINSTALLER "uninstall-seabattle.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\seabattle"

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${KEY}" "InstallLocation"

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey "CompanyName" "${NAME}"
VIAddVersionKey "FileDescription" "${NAME} installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" ""
VIAddVersionKey "ProductName" "${NAME}"
VIAddVersionKey "ProductVersion" "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${GAME}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Windows's own language chooses between them.
!include "${LANGUAGES}"

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed FOLDER
    ${DoWhile} ${FileExists} "${FOLDER}\${GAME}"
        ClearErrors
        FileOpen $0 "${FOLDER}\${GAME}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
            Abort "$(Running)"
        ${EndIf}
    ${Loop}
!macroend

Var FilesRemain

!macro RemoveFile FILE
    Delete "${FILE}"
    IfFileExists "${FILE}" 0 +2
        StrCpy $FilesRemain "yes"
!macroend

; Only the earlier version's own uninstaller knows which files it brought.
!macro RemoveEarlierVersion FOLDER
    ${If} ${FileExists} "${FOLDER}\${UNINSTALLER}"
        !insertmacro WaitUntilClosed "${FOLDER}"
        ClearErrors
        ; With _?= it runs in place and can be waited for, but cannot delete itself.
        ExecWait '"${FOLDER}\${UNINSTALLER}" /S _?=${FOLDER}' $0
        ${If} ${Errors}
        ${OrIf} $0 != 0
            Abort "$(NotRemoved)"
        ${EndIf}
        Delete "${FOLDER}\${UNINSTALLER}"
        RMDir "${FOLDER}"
    ${EndIf}
!macroend

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastWin10}
    ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
        MessageBox MB_OK|MB_ICONSTOP "$(Unsupported)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section Install
    ReadRegStr $1 HKCU "${KEY}" "InstallLocation"
    ${If} $1 != ""
        !insertmacro RemoveEarlierVersion "$1"
    ${EndIf}
    ; An interrupted installation is not in the registry.
    !insertmacro RemoveEarlierVersion "$INSTDIR"

    SetOutPath "$INSTDIR"
    ClearErrors
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    ${If} ${Errors}
        Abort
    ${EndIf}
    File /r "${PROGRAM}\*"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\${GAME}"

    WriteRegStr HKCU "${KEY}" "DisplayName" "${NAME}"
    WriteRegStr HKCU "${KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${KEY}" "DisplayIcon" "$INSTDIR\${GAME}"
    WriteRegStr HKCU "${KEY}" "Publisher" "${NAME}"
    WriteRegStr HKCU "${KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${KEY}" "UninstallString" '"$INSTDIR\${UNINSTALLER}"'
    WriteRegStr HKCU "${KEY}" "QuietUninstallString" '"$INSTDIR\${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${KEY}" "EstimatedSize" ${SIZE_IN_KIB}
    WriteRegDWORD HKCU "${KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed "$INSTDIR"
    !include /CHARSET=UTF8 "${REMOVALS}"
    ; The uninstaller and its entry stay, for another try.
    ${If} $FilesRemain == "yes"
        Abort "$(NotRemoved)"
    ${EndIf}
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${KEY}"
    Delete "$INSTDIR\${UNINSTALLER}"
    RMDir "$INSTDIR"
SectionEnd
