#!/bin/bash
# Builds consumer/ against gdparity in one of the ways that a user would, with the compiler's
# boldest options, and compares what it prints with what real Godot prints.
# Usage: consume.sh installed|without_highway|subdirectory|fetched BUILD_FOLDER
set -euo pipefail
way=$1
build=$2
here=$(cd "$(dirname "$0")" && pwd)
source=$(cd "$here/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
no_highway=-DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON

install_and_move() {
  cmake --install "$build" --component library --prefix "$work/first" >/dev/null
  mv "$work/first" "$work/moved é"
  export CMAKE_PREFIX_PATH="$work/moved é"
}

configure() {
  cmake -S "$here/consumer" -B "$work/build" -DCMAKE_{C,CXX}_FLAGS="-O3 -march=native" "$@"
}

expect_refusal() {
  local cure=$1
  shift
  if configure "$@" >"$work/log" 2>&1 || ! tr -s ' \n' ' ' <"$work/log" | grep -q "$cure"; then
    cat "$work/log"
    echo "CMake should have stopped and said: $cure"
    exit 1
  fi
}

expect_godots_bits() {
  configure "$@"
  cmake --build "$work/build"
  "$work/build/consumer" >"$work/port.txt"
  HOME=$work timeout 60 "${GODOT:-godot}" --headless --no-header --path "$work" \
    --script "$here/consumer/original.gd" >"$work/godot.txt"
  test "$(wc -l <"$work/godot.txt")" -gt 1000
  cmp "$work/godot.txt" "$work/port.txt"
}

case $way in
  installed)
    install_and_move
    expect_godots_bits -DWITH_BATCH=ON -DWITH_DRIVER=ON -DWITH_C=ON
    "$work/build/c_consumer" | cmp "$work/godot.txt" -
    ;;
  without_highway)
    install_and_move
    configure "$no_highway" -DWITH_DRIVER=ON
    expect_refusal "install Highway" -DWITH_BATCH=ON
    expect_refusal "install Highway" -DWITH_BATCH=OFF -DCOMPONENTS=batch
    ;;
  subdirectory)
    configure "$no_highway" -DFOLDER="$source" -DWITH_DRIVER=ON
    expect_refusal "set GDPARITY_BATCH=ON" -DWITH_BATCH=ON
    ;;
  fetched)
    # A repository of the files as they are now, committed or not.
    git init -q -b main "$work/origin"
    cp -r "$source"/{CMakeLists.txt,cmake,port,probes} "$work/origin"
    git -C "$work/origin" add .
    git -C "$work/origin" -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm test
    expect_godots_bits "$no_highway" -DURL="file://$work/origin"
    ;;
  *) exit 2 ;;
esac
