"""`dafne-geo info`."""

from dafne_geo.cli.declare import AsJson
from dafne_geo.cli.display import print_json


def info(as_json: AsJson = False) -> None:
    """Show the version, the device, and what is installed."""
    from dafne_geo.installation import describe_installation

    facts = describe_installation()
    if as_json:
        print_json(facts)
        return
    for name, value in facts.items():
        if isinstance(value, dict):
            value = ", ".join(
                f"{key} {'yes' if v is True else v or 'no'}" for key, v in value.items()
            )
        if value is not None:
            print(f"{name:<10} {', '.join(value) if isinstance(value, list) else value}")
