"""Build the QGIS plugin's zip, with the engine's wheel inside."""

import argparse
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PLUGIN = ROOT / "qgis_plugin"
FOLDER = "dafne_geo_qgis"
MOST_BYTES = 25_000_000
CONTACT = ("email", "homepage", "repository", "tracker")


def build(folder: Path, contact: dict[str, str]) -> Path:
    """Write the zip into `folder`, with `contact` filled into its metadata."""
    metadata = (PLUGIN / "metadata.txt").read_text(encoding="utf-8")
    for key, value in contact.items():
        metadata = metadata.replace(f"\n{key}=\n", f"\n{key}={value}\n")
    version = re.findall(r"^version=(.+)$", metadata, re.MULTILINE)[0]
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{FOLDER}-{version}.zip"
    with (
        tempfile.TemporaryDirectory() as scratch,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        subprocess.run(
            ["uv", "build", "--quiet", "--wheel", "--out-dir", scratch], cwd=ROOT, check=True
        )
        wheel = next(Path(scratch).glob("*.whl"))
        if wheel.name.split("-")[1] != version:
            raise SystemExit(f"metadata.txt has version {version}, but the engine is {wheel.name}.")
        archive.write(wheel, f"{FOLDER}/wheel/{wheel.name}")
        archive.write(ROOT / "LICENSE", f"{FOLDER}/LICENSE")
        archive.writestr(f"{FOLDER}/metadata.txt", metadata)
        for file in sorted([*PLUGIN.rglob("*.py"), *PLUGIN.rglob("*.svg")]):
            archive.write(file, f"{FOLDER}/{file.relative_to(PLUGIN).as_posix()}")
    if path.stat().st_size > MOST_BYTES:
        raise SystemExit(f"{path} is over the plugin repository's limit of 25 MB.")
    return path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where to write the zip")
    for name in CONTACT:
        parser.add_argument(f"--{name}", default="", help="for an upload to the plugin repository")
    arguments = parser.parse_args()
    print(build(arguments.out, {name: getattr(arguments, name) for name in CONTACT}))
