#!/usr/bin/env bash
# Runs the node on a real rclpy against a second process, in a network namespace that has only loopback.
# ROS goes into an environment of its own, build/ros, which later runs reuse. Arguments are passed to pytest.
set -euo pipefail
cd "$(dirname "$0")/../.."
ros=${ROS_VENV:-$PWD/build/ros}
interfaces=$PWD/tests/ros2/interfaces

as_root=() as_user=()
if [[ $EUID != 0 ]]; then as_root=(sudo) as_user=(--map-root-user); fi
for program in cmake make g++ ip unshare; do
    command -v "$program" >/dev/null && continue
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
        cmake make g++ iproute2 util-linux
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

[[ -d $ros ]] || uv venv --quiet --python "$(command -v python)" "$ros"
uv pip install --quiet --python "$ros/bin/python" --link-mode copy --constraint requirements.lock \
    --requirements tests/ros2/requirements.txt --editable .

build() (
    package=$1 source=$scratch/$1
    cp -r "$interfaces/$package" "$source"
    cp "$interfaces/CMakeLists.txt" "$source"
    sed "s/PACKAGE/$package/" "$interfaces/package.xml" >"$source/package.xml"
    export PATH=$ros/bin:$PATH AMENT_PREFIX_PATH=$ros CMAKE_PREFIX_PATH=$ros
    {
        cmake -S "$source" -B "$source/build" -DPACKAGE="$package" -DBUILD_TESTING=OFF \
            -DCMAKE_INSTALL_PREFIX="$ros" -DPython3_EXECUTABLE="$ros/bin/python" &&
            cmake --build "$source/build" --target install --parallel 2
    } >"$source/log" 2>&1 || { tail -40 "$source/log"; exit 1; }
)

if ! diff -r "$interfaces" "$ros/built-from" >/dev/null 2>&1; then
    # The wheels name the include folders of the machine that built them.
    headers=$("$ros/bin/python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
    sed -i -E "s#/opt/python/[^;\"]*#$headers#g" "$ros"/share/*/cmake/*generator_pyExport.cmake
    builds=()
    for folder in "$interfaces"/*/; do
        build "$(basename "$folder")" &
        builds+=($!)
    done
    for job in "${builds[@]}"; do wait "$job"; done
    rm -rf "$ros/built-from" && cp -r "$interfaces" "$ros/built-from"
fi

# With WHICHONE_TEST_ROS set, the tests that need ROS run instead of being skipped.
export WHICHONE_TEST_ROS=1 ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST ROS_HOME=$scratch/home
unshare "${as_user[@]}" --net sh -c 'ip link set lo up && exec timeout 240 "$@"' sh \
    "$ros/bin/python" -m pytest -q -m ros tests/ros2/test_{node,navigation}.py tests/test_interfaces.py "$@"
