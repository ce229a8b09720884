"""Check that the base install needs no compiler on any supported system.

Unless told otherwise, pip and uv take a package's newest release even where that has no wheel. So
the versions that a plain install picks must be those of an install from wheels alone. This asks the
package index, through uv.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = (ROOT / ".python-version").read_text().strip()
# Each system's platform for uv, and the version of macOS if it is a Mac.
SYSTEMS = {
    "Windows": ("x86_64-pc-windows-msvc", ""),
    "macOS 15 on Intel": ("x86_64-apple-darwin", "15.0"),
    "macOS 14 on ARM": ("aarch64-apple-darwin", "14.0"),
    "Linux on x86 (glibc 2.28)": ("x86_64-manylinux_2_28", ""),
    "Linux on ARM (glibc 2.35)": ("aarch64-manylinux_2_35", ""),
}


def resolve(platform: str, macos: str, *options: str) -> set[str]:
    """The `name==version` of every package that the base install would get."""
    target = ["--python-platform", platform, "--python-version", PYTHON]
    plain_output = ["--quiet", "--no-annotate", "--no-header"]
    done = subprocess.run(
        ["uv", "pip", "compile", "pyproject.toml", *target, *plain_output, *options],
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": macos},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return set(done.stdout.split())


def problem(platform: str, macos: str) -> str | None:
    """Why an install on this system would fail or compile something, if it would."""
    try:
        from_wheels = resolve(platform, macos, "--only-binary", ":all:")
        compiled = resolve(platform, macos) - from_wheels
    except subprocess.CalledProcessError as error:
        return str(error.stderr).strip()
    if compiled:
        return f"no wheel for {', '.join(sorted(compiled))}. Limit the version in pyproject.toml."
    return None


def main() -> int:
    """Print one line for each system, and return the exit status."""
    failed = False
    for system, (platform, macos) in SYSTEMS.items():
        found = problem(platform, macos)
        print(f"{system}, Python {PYTHON}: {found or 'wheels only'}")
        failed |= found is not None
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
