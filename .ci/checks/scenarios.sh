#!/usr/bin/env bash
# Plays the scripted dialogs and scores the corpora that are kept outside the checkout, where they are present.
set -euo pipefail

if [ ! -f ../shared/yardstick/play.py ]; then
  echo "skipped: ../shared is absent"
  exit 0
fi
python .ci/floors.py ../shared
