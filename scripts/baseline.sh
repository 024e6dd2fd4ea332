#!/bin/sh
# Pins a run as the baseline: scripts/baseline.sh [RUN]. See docs/reports.md.
set -eu
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

run_tester baseline "$@"
