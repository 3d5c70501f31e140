#!/usr/bin/env bash
# Plays the learning scenarios that are kept beside the checkout, where there are any.
set -euo pipefail
if [ ! -f ../shared/scenarios/learning.yaml ]; then
  echo "skipped: ../shared/scenarios/learning.yaml is absent"
  exit 0
fi
python ../shared/yardstick/play.py ../shared/scenarios/learning.yaml
