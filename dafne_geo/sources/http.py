"""HTTP requests that GDAL does not make for us. They follow the system's proxy settings."""

import requests
from requests.adapters import HTTPAdapter
from urllib3 import Retry

from dafne_geo.raster.opening import without_secrets

# A STAC search may be a POST, which changes nothing and so can be repeated too.
RETRIES = Retry(
    5, backoff_factor=0.2, status_forcelist=(429, 500, 502, 503, 504), allowed_methods=None
)
TIMEOUT_S = (20.0, 60.0)


def download(url: str) -> bytes:
    """The body at `url`.

    Raises:
        OSError: If the request fails. Its message holds no credentials.
    """
    return _get(url, start_only=False)[0]


def first_bytes(url: str) -> tuple[bytes, dict[str, str]]:
    """The start of the body at `url`, and the response's headers with their names in lower case.

    Raises:
        OSError: If the request fails.
    """
    # A signature often covers the method, so this is a GET even where HEAD would do.
    return _get(url, start_only=True)


def _get(url: str, start_only: bool) -> tuple[bytes, dict[str, str]]:
    headers = {"Range": "bytes=0-63", "Accept-Encoding": "identity"} if start_only else {}
    try:
        with requests.Session() as session:
            for scheme in ("http://", "https://"):
                session.mount(scheme, HTTPAdapter(max_retries=RETRIES))
            with session.get(url, headers=headers, timeout=TIMEOUT_S, stream=True) as response:
                if not response.ok:
                    raise OSError(f"HTTP status {response.status_code}")
                body = next(response.iter_content(64), b"") if start_only else response.content
                return body, {name.lower(): value for name, value in response.headers.items()}
    except requests.RequestException as error:
        raise OSError(without_secrets(str(error))) from None
