"""`python -m dafne_geo`."""

from dafne_geo.cli.main import main

if __name__ == "__main__":
    main()
