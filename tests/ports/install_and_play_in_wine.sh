#!/usr/bin/env bash
# install_and_play_in_wine.sh SETUP: installs, plays and uninstalls, in an empty Wine prefix.
set -euo pipefail
trap 'echo "$0:$LINENO: that did not hold" >&2' ERR
user=$WINEPREFIX/drive_c/users/$USER
installed=$user/AppData/Local/Programs/Wallfit
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Wallfit.lnk"
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Wallfit'

wineboot --init >/dev/null 2>&1
wine "$1" /S
[[ -f $shortcut ]]
wine reg query "$entry" >/dev/null
[[ $(wine "$installed/wallfit.exe" --help) == *--worksheet* ]]
wine "$installed/wallfit.exe" --lang ko --worksheet "C:\\users\\$USER\\문제.pdf"
[[ $(pdftotext "$user/문제.pdf" -) == *이름* ]]
wine "$installed/wallfit.exe" --screenshot "C:\\users\\$USER\\화면.png"
"$(dirname "$0")/win_first_level.sh" "$installed/wallfit.exe" "$installed/wallfit-cli.exe" wine

sleep 2
wine "$installed/uninstall.exe" /S
# The uninstaller hands over to a copy of itself.
for _ in {1..30}; do wine reg query "$entry" >/dev/null 2>&1 || break; sleep 1; done
[[ ! -e $installed && ! -e $shortcut && -s $user/AppData/Roaming/Wallfit/progress.db ]]
echo "The uninstaller left only the progress."
