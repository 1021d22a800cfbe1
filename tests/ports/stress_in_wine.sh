#!/usr/bin/env bash
# stress_in_wine.sh CLI SOLUTION: the verdicts that depend on how Windows ends a program.
set -euo pipefail
cli=$1 solution=$2
cd "$(mktemp -d -p "$(dirname "$cli")")"

# expect MISTAKE OPENING
expect() {
    local verdict
    verdict=$(MISTAKE=$1 "$cli" stress --time-limit 2 --out "$1 子.txt" -- "$solution" || true)
    [[ $verdict == "$2"* ]] || { echo "For $1, stress said: $verdict" >&2 && exit 1; }
}
expect wild "Crash: the program died of exception 0xC0000005 (access violation)"
expect crash "Crash: the program ended with exit code 3"
expect exit "Missing score"
expect flood "Too much output"
expect hang "Hang"
if pgrep --runstates D,R,S -x stress_solution; then
    echo "stress left a program running" >&2
    exit 1
fi
echo "stress tells crashes, floods and hangs apart."
