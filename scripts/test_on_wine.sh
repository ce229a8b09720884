#!/usr/bin/env bash
# Runs the tests that need neither PyTorch nor QGIS with Windows' Python and wheels, under Wine.
#
#   scripts/test_on_wine.sh [ARGUMENTS OF PYTEST]
#
# Needs uv, micromamba, and Debian's wine, wine64 and binutils-mingw-w64-x86-64. Python and the
# packages are kept in DAFNE_WINE, by default in the user's cache folder. They take about 2 GB.
set -euo pipefail
cd "$(dirname "$0")/.."

for program in uv micromamba wine x86_64-w64-mingw32-ld; do
    command -v "$program" >/dev/null || { echo "$program is missing. See the top of $0." >&2; exit 1; }
done

home="${DAFNE_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/dafne-geo-wine}"
python="$home/python"
packages="$python/Lib/site-packages"
windows_path() { echo "Z:${1//\//\\}"; }

export WINEPREFIX="$home/prefix" WINEDEBUG=-all
# No Mono or Gecko, and Microsoft's C runtime, which comes with Python, in place of Wine's.
export WINEDLLOVERRIDES="mscoree=;mshtml=;ucrtbase,msvcp140,vcruntime140,vcruntime140_1=n,b"
WINEPATH="$(windows_path "$python");$(windows_path "$python/Library/bin")"
export WINEPATH
# Wine takes the code page for pipes and files from the locale: this one gives Windows-1252.
export LC_ALL=C.UTF-8
unset PYTHONHOME PYTHONPATH PYTHONUTF8 PYTHONIOENCODING DAFNE_QGIS

if [ ! -e "$python/python.exe" ]; then
    CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet --prefix "$python" --platform win-64 \
        --override-channels --channel conda-forge python=3.14
fi

# Editable, so that the tests run this checkout. The second command makes its path one for Windows.
uv pip install --quiet --python-platform x86_64-pc-windows-msvc --python-version 3.14 \
    --only-binary :all: --no-binary dafne-geo --target "$packages" \
    --editable ".[cluster,postgis]" pytest hypothesis mypy rioxarray onnx
for file in "$packages"/*dafne_geo*.pth; do windows_path "$PWD" >"$file"; done

# Wine 8 has neither WMI, which Python's platform module asks, nor CopyFile2. Python can do without both.
echo 'import sys, _winapi; sys.modules["_wmi"] = None; vars(_winapi).pop("CopyFile2", None)' >"$packages/wine.pth"
# Windows' clock ticks 64 times a second, and Wine's far more often. Dask waits for it to stand still.
echo 'import functools, time; time.time = functools.wraps(time.time)(functools.partial(lambda now: now() * 64 // 1 / 64, time.time))' >>"$packages/wine.pth"

random_numbers="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
if [ ! -e "$random_numbers" ]; then
    wine wineboot --init
    wine winecfg -v win10
    # Wheels written in Rust import this library, which Wine 8 lacks.
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$home/exports.def"
    [ -e "$random_numbers" ] || x86_64-w64-mingw32-ld --shared --entry 0 -o "$random_numbers" "$home/exports.def"
fi

if [ -n "${DAFNE_SHARED:-}" ]; then
    DAFNE_SHARED="$(windows_path "$(realpath "$DAFNE_SHARED")")"
fi
# Through pipes, since Windows' Python cannot use every kind of Linux file as a standard stream.
wine "$python/python.exe" -m pytest -p no:cacheprovider "$@" </dev/null 2>&1 | cat
