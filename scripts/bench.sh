#!/bin/sh
# What `make bench` runs: a few fixed games of the current build, and a digest of all their moves.
# See docs/development.md.
set -eu
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

sh "$root/scripts/build.sh" bot tester
cd -- "$root"
games=$(mktemp -d)
trap 'rm -r "$games"' EXIT

# play_games NAME BOT_OPTIONS TESTER_OPTIONS...: without a time limit, so that the moves do not depend on the machine.
play_games() {
    name=$1 options=$2
    shift 2
    (exec_java -jar target/tester.jar -exec "target/release/collapsing-maze --time-limit 0 $options" \
        -expected -novis -timeLimit 600000 -saveSolOutput "$games/$name" "$@") > "$games/$name.txt"
}

# print_totals FORMAT NAME...: prints the number of games, their mean score and the bot's seconds.
print_totals() {
    format=$1
    shift
    (cd "$games" && LC_ALL=C awk -v format="$format\n" '
        $1 == "Score" { games++; score += $3 }
        $1 == "Time" { seconds += $3 }
        END { printf format, games, score / games, seconds }' "$@")
}

play_games default '' -seed 2,5
play_games quick '--effort 0.1' -seed 11,40 -W 200 -H 200
play_games greedy '--strategy greedy' -seed 11,40 -W 200 -H 200

for name in default quick greedy; do
    print_totals "$name: %d games, mean score %.5f, %.2f s" "$name.txt"
done
print_totals 'Games = %d\nMean score = %.5f\nTime = %.2f s' default.txt quick.txt greedy.txt
echo "Signature = $(cd "$games" && LC_ALL=C && cat ./*/*.out | cksum | cut -d ' ' -f 1)"
