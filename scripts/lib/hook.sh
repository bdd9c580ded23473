# shellcheck shell=bash
# Trunk's post-build hook. It installs what is missing, so that plain `trunk serve` works in a fresh clone.
. "$(dirname "$0")/tools.sh"
need_build_tools
exec node scripts/bundle.mjs
