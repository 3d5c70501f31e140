#!/usr/bin/env bash
# Runs the memory's tests against a real PostgreSQL, which listens only on a socket in a private folder.
set -euo pipefail
script=$(realpath "$0")
cd "$(dirname "$script")/../.."

# In a mount namespace of its own, the script can make a small disk for the tests to fill.
if [[ -z ${OWN_MOUNTS:-} && $EUID == 0 ]] && unshare --mount true 2>/dev/null; then
    OWN_MOUNTS=1 exec unshare --mount bash "$script" "$@"
fi

as_root=() as_owner=()
if [[ $EUID == 0 ]]; then as_owner=(runuser -u postgres --); else as_root=(sudo); fi
if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends postgresql
fi
bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1)

home=$(mktemp -d /tmp/whichone-pg.XXXXXX)
server() { (cd "$home" && "${as_owner[@]}" "$bin/$1" "${@:2}" >/dev/null); }
clean_up() {
    server pg_ctl -D data -m immediate stop || true
    if mountpoint -q "$home/small"; then umount "$home/small"; fi
    rm -rf "$home"
}
trap clean_up EXIT

if [[ -n ${OWN_MOUNTS:-} ]] && mkdir "$home/small" && mount -t tmpfs -o size=24m tmpfs "$home/small"; then
    mkdir "$home/small/tablespace"
    export WHICHONE_TEST_SMALL_DISK=$home/small
fi
if [[ $EUID == 0 ]]; then chown -R postgres "$home"; fi
server initdb -D data --username=tester --auth=trust --encoding=UTF8 --locale=C --no-sync
server pg_ctl -D data -l log -o "-c listen_addresses='' -k $home" --wait start
if [[ -n ${WHICHONE_TEST_SMALL_DISK:-} ]]; then
    server psql -h "$home" -U tester postgres -c "CREATE TABLESPACE small LOCATION '$home/small/tablespace'"
fi

# The console's test runs if browser.sh has installed Chromium.
export WHICHONE_TEST_BROWSER=${WHICHONE_TEST_BROWSER:-$(command -v chromium || true)}
WHICHONE_TEST_POSTGRES=$home "${VENV:-.venv}/bin/python" -m pytest -q -rs -m database tests/memory tests/http "$@"
