; The installer. package.js gives it STAGE, the folder to install; VERSION; and OUT, where to write it.
Target amd64-unicode
!include LogicLib.nsh
!include MUI2.nsh

Name Clubhouse
OutFile "${OUT}"
BrandingText "Clubhouse ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Clubhouse"
; The only folder that is ever removed whole, so that no file of the user's goes with it.
!define PROGRAM "$INSTDIR\clubhouse-program"
!define SHORTCUT "$SMPROGRAMS\Clubhouse.lnk"

InstallDir "$LOCALAPPDATA\Programs\Clubhouse"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON clubhouse.ico
!define MUI_UNICON clubhouse.ico
!define MUI_WELCOMEPAGE_TITLE "Install Clubhouse"
!define MUI_WELCOMEPAGE_TEXT "Clubhouse keeps a golf club's scores in one file on this computer.$\n$\nIt installs for you alone, and needs no administrator and no internet. Any scores that you have already are kept."
!define MUI_FINISHPAGE_TITLE "Clubhouse is installed"
!define MUI_FINISHPAGE_TEXT "Open Clubhouse from the Start menu, and the desk appears in your browser.$\n$\nA black window opens with it. Leave that open until you have finished."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "Open Clubhouse now"
!define MUI_FINISHPAGE_RUN_FUNCTION OpenDesk
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your scores and their backups stay on this computer."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Function OpenDesk
  ExecShell open "${SHORTCUT}"
FunctionEnd

; A program that is running cannot be deleted, so nothing else is touched until it has been.
!macro RemoveProgram
  ${Do}
    Delete "${PROGRAM}\node.exe"
    ${IfNot} ${FileExists} "${PROGRAM}\node.exe"
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Clubhouse is running. Choose Quit at the desk, and then Retry." /SD IDCANCEL IDRETRY +3
    SetErrorLevel 2
    Quit
  ${Loop}
  RMDir /r "${PROGRAM}"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\Uninstall Clubhouse.exe"

  ; The window stays open on a failure, so that its message can be read.
  CreateShortcut "${SHORTCUT}" "$SYSDIR\cmd.exe" '/d /c .\golf.cmd desk --open || pause' "${PROGRAM}\clubhouse.ico" 0 SW_SHOWNORMAL "" "Open the Clubhouse desk"

  WriteRegStr HKCU "${LISTING}" DisplayName Clubhouse
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}\clubhouse.ico"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall Clubhouse.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${SHORTCUT}"
  Delete "$INSTDIR\golf.cmd"
  Delete "$INSTDIR\bowling.cmd"
  Delete "$INSTDIR\scrabble.cmd"
  Delete "$INSTDIR\Clubhouse licences.txt"
  Delete "$INSTDIR\Uninstall Clubhouse.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
