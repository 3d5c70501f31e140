#!/usr/bin/env bash
# Drives the console and the study's page in Chromium and Firefox, behind nginx, and before axe. What is missing is
# installed from Debian's packages, but for Firefox's WebDriver, which they lack: that goes from conda-forge into build/.
set -euo pipefail
cd "$(dirname "$0")/../.."
export PATH=$PATH:/usr/sbin:$PWD/build/geckodriver/bin

missing=()
[[ -n ${WHICHONE_TEST_BROWSER:-} ]] || command -v chromium >/dev/null || missing+=(chromium)
command -v firefox-esr >/dev/null || command -v firefox >/dev/null || missing+=(firefox-esr)
command -v nginx >/dev/null || missing+=(nginx)
command -v openssl >/dev/null || missing+=(openssl)
if ((${#missing[@]})); then
    as_root=()
    [[ $EUID == 0 ]] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
fi
command -v geckodriver >/dev/null || micromamba create --quiet --yes --prefix "$PWD/build/geckodriver" --channel conda-forge geckodriver

export WHICHONE_TEST_BROWSER=${WHICHONE_TEST_BROWSER:-$(command -v chromium)}
"${VENV:-.venv}/bin/python" -m pytest -q -m "browser and not database" tests/http "$@"
