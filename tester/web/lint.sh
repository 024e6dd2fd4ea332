#!/bin/sh
# Type-checks and lints the source and the tests of the HTML pages.
set -eu
cd "$(dirname "$0")"
if [ ! -d node_modules ]; then
    echo "tsc and ESLint are missing: install Node.js 20 or later, and run: npm ci --prefix tester/web" >&2
    exit 1
fi
node_modules/.bin/tsc
node_modules/.bin/eslint --max-warnings 0
