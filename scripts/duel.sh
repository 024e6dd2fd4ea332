#!/bin/sh
# Plays two bots until a verdict: scripts/duel.sh [OPTIONS] [BASE_COMMAND] NEW_COMMAND. See docs/duels.md.
set -eu
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

run_tester duel "$@"
