#!/usr/bin/env bash
# Runs real sound through the smallest Whisper, which is fetched from the hub once. Arguments are passed to pytest.
set -euo pipefail
cd "$(dirname "$0")/../.."

packages=(espeak-ng flite libportaudio2 chromium)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
    as_root=()
    [[ $EUID == 0 ]] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${packages[@]}" >/dev/null
fi

export WHICHONE_TEST_VOICE=1 WHICHONE_TEST_BROWSER=${WHICHONE_TEST_BROWSER:-$(command -v chromium)}
"${VENV:-.venv}/bin/python" -m pytest -q -m voice tests/voice "$@"
