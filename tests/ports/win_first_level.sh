#!/usr/bin/env bash
# win_first_level.sh GAME CLI [RUNNER]: wins level 1 by real clicks on a bare 1280x720 display, and
# looks for the win in the usual data folder.
set -euo pipefail
game=$1 cli=$2 runner=${3-env}

SDL_AUDIODRIVER=dummy "$runner" "$game" --size 1280x720 --lang en &
trap 'kill $!; wait $! || true' EXIT
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Wallfit$')
at() { xdotool mousemove --window "$window" "$@"; }
sleep 3
at 540 330 click 1 sleep 2 # A face.
at 640 640 mousedown 1 sleep 0.3 # The piece,
at 640 500 sleep 0.3
at 640 350 sleep 0.3 mouseup 1 # onto the wall.

for _ in {1..30}; do
    sleep 1
    report=$("$runner" "$cli" report)
    if grep -qE ',quest,1,1,' <<<"$report"; then
        echo "Level 1 is won and saved."
        exit 0
    fi
done
echo "Level 1 is not in the report: $report" >&2
exit 1
