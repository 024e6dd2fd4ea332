#!/bin/sh
# Compares runs or results files: scripts/compare.sh [OPTIONS] [BASELINE] [CHALLENGER...]. See docs/reports.md.
set -eu
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

run_tester compare "$@"
