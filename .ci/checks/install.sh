#!/usr/bin/env bash
# A built wheel and an install from git both hold every file of the package, and run outside the checkout.
set -euo pipefail
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

install_and_run() {
  local venv=$1 requirement=$2
  uv venv --quiet --python "$(command -v python)" "$venv"
  uv pip install --quiet --python "$venv/bin/python" --constraint "$checkout/requirements.lock" "$requirement"
  local packages=("$venv"/lib/python*/site-packages)
  git -C "$checkout/src" ls-tree -r --name-only HEAD whichone | while read -r file; do
    test -f "${packages[0]}/$file" || { echo "$file is missing from the $venv install"; exit 1; }
  done
  "$venv/bin/whichone" world --example office --json | grep '"kind": "person"' >/dev/null
  "$venv/bin/whichone" ground "go to the truck" --json | grep '"truck"' >/dev/null
}

uv build --quiet --out-dir dist "$checkout"
install_and_run wheel dist/*.whl
install_and_run git "whichone[all] @ git+file://localhost$checkout"
git/bin/whichone world --plot yard.png >/dev/null
test -s yard.png
