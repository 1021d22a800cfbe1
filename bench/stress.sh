#!/usr/bin/env bash
# Prints the table in docs/developers/performance.md: `wallfit-cli stress` on each mistake, over several seeds.
#     bench/stress.sh WALLFIT_CLI PROGRAM [ARGS]
# PROGRAM makes the mistake that $MISTAKE names. SEEDS and MISTAKES override what is tried.
set -euo pipefail
cli=$1
shift
game=$(mktemp)
trap 'rm -f "$game"' EXIT
TIMEFORMAT='%R %U %S'

echo '| Mistake | Found | Commands | Seconds, median | Seconds, worst | CPU seconds, median |'
echo '|---|---|---|---|---|---|'
for mistake in ${MISTAKES:-not-reversed leftmost arrival seam-not-made seam-not-broken left-end \
    right-end emptied destroyed init capacity crash sentinel hang flood overwrites none}; do
    for seed in $(seq "${SEEDS:-5}"); do
        : >"$game"
        times=$({ time MISTAKE=$mistake "$cli" stress --seed "$seed" --out "$game" -- "$@" \
            >/dev/null 2>&1; } 2>&1) || true
        echo "$times $(grep -cE '^(100$|[23]00 )' "$game")"
    done | awk -v name="$mistake" '
        function insert(list, value, i) {
            for (i = NR; i > 1 && list[i - 1] > value; i--) list[i] = list[i - 1]
            list[i] = value
        }
        { insert(wall, $1); insert(cpu, $2 + $3); insert(size, $4); found += $4 > 0 }
        END {
            middle = int((NR + 1) / 2)
            sizes = size[1] == size[NR] ? size[1] : size[1] " to " size[NR]
            printf "| `%s` | %d of %d | %s | %.2f | %.2f | %.2f |\n",
                name, found, NR, sizes, wall[middle], wall[NR], cpu[middle]
        }'
done
