#!/usr/bin/env bash
# Drives the console and the study's page in a real Chromium, which is installed from Debian's packages if it is missing.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [[ -z ${WHICHONE_TEST_BROWSER:-} ]] && ! command -v chromium >/dev/null; then
    as_root=()
    [[ $EUID == 0 ]] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium >/dev/null
fi

export WHICHONE_TEST_BROWSER=${WHICHONE_TEST_BROWSER:-$(command -v chromium)}
"${VENV:-.venv}/bin/python" -m pytest -q -m browser tests/http "$@"
