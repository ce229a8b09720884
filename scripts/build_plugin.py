"""Build the QGIS plugin's zip: with the engine's wheel inside, or for a plugin repository without."""

import argparse
import json
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[1]
PLUGIN = ROOT / "qgis_plugin"
FOLDER = "dafne_geo_qgis"
MAX_BYTES = 25_000_000
CONTACT = ("email", "homepage", "repository", "tracker")


def build(folder: Path, contact: dict[str, str], engine: str = "") -> Path:
    """Write the zip into `folder`, and return its path.

    Args:
        folder: Where to write.
        contact: Values for the entries `CONTACT` of the metadata.
        engine: The requirement or address from which the plugin installs the engine. If empty, the
            zip carries the engine's wheel, with the bundled models.
    """
    metadata = (PLUGIN / "metadata.txt").read_text(encoding="utf-8")
    version = re.findall(r"^version=(.+)$", metadata, re.MULTILINE)[0]
    entries, licence = dict(contact), (ROOT / "LICENSE").read_text(encoding="utf-8")
    if engine:
        _check_engine(engine)
        entries["engine"] = engine
    else:
        entries["license"] = (
            "MIT for the code; the model in this zip is for non-commercial use only"
        )
        licence = _model_terms() + licence
    for key, value in entries.items():
        before, _, after = re.split(rf"^({key}=.*)$", metadata, flags=re.MULTILINE)
        # QGIS reads the file with configparser, where % starts a substitution.
        metadata = f"{before}{key}={value.replace('%', '%%')}{after}"

    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{FOLDER}-{version}{'-without-engine' if engine else ''}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{FOLDER}/metadata.txt", metadata)
        archive.writestr(f"{FOLDER}/LICENSE", licence)
        for base, patterns in (
            (PLUGIN, ("**/*.py", "icons/*.svg", "i18n/*.qm")),
            (ROOT, ("docs/**/*.md", "docs/**/*.png", "docs/**/*.jpg")),
        ):
            for file in sorted(file for pattern in patterns for file in base.glob(pattern)):
                archive.write(file, f"{FOLDER}/{file.relative_to(base).as_posix()}")
        if not engine:
            _add_wheel(archive, version)
    if path.stat().st_size > MAX_BYTES:
        raise SystemExit(f"{path} is over the plugin repository's limit of 25 MB.")
    return path


def _check_engine(engine: str) -> None:
    if not re.fullmatch(r"dafne-geo[=~<>!][\w.*,=~<>!+ ]+|[a-z+]+://\S+", engine):
        raise SystemExit("--engine takes a requirement such as dafne-geo==1.0, or a URL.")
    if urlsplit(engine).password:
        raise SystemExit("--engine holds a password, which everyone who has the zip could read.")


def _model_terms() -> str:
    """What comes before the code's licence in a zip that carries models."""
    cards = [json.loads(path.read_bytes()) for path in sorted(ROOT.glob("models/*/model.json"))]
    terms = "".join(f"{card['name']}: {card['terms']}\n" for card in cards)
    return (
        "The wheel in this zip holds trained models, which are not under the MIT licence. Their "
        f"terms are:\n\n{terms}\nEverything else is under the following licence.\n\n"
    )


def _add_wheel(archive: zipfile.ZipFile, version: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        command = ["uv", "build", "--quiet", "--wheel", "--out-dir", scratch]
        subprocess.run(command, cwd=ROOT, check=True)
        wheel = next(Path(scratch).glob("*.whl"))
        if wheel.name.split("-")[1] != version:
            raise SystemExit(f"metadata.txt has version {version}, but the engine is {wheel.name}.")
        archive.write(wheel, f"{FOLDER}/wheel/{wheel.name}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where to write the zip")
    parser.add_argument(
        "--engine",
        default="",
        metavar="REQUIREMENT|URL",
        help="leave the engine out, and have the plugin install it from here",
    )
    for name in CONTACT:
        parser.add_argument(f"--{name}", default="", help="for an upload to the plugin repository")
    arguments = parser.parse_args()
    print(
        build(arguments.out, {name: getattr(arguments, name) for name in CONTACT}, arguments.engine)
    )
