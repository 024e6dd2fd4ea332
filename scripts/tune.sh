#!/bin/sh
# Tunes a bot's constants: scripts/tune.sh [OPTIONS] [NAME[=START:STEP]...]. See docs/tuning.md.
set -eu
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

run_tester tune "$@"
