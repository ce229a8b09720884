"""Requests that GDAL does not make for us."""

from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3

_RETRIES = urllib3.Retry(5, backoff_factor=0.2, status_forcelist=(429, 500, 502, 503, 504))
_TIMEOUT = urllib3.Timeout(connect=20, read=60)


def fetch(url: str, first_byte_only: bool = False) -> tuple[bytes, dict[str, str]]:
    """The body and the lower-cased headers at `url`, with retries and the system's proxy.

    Raises:
        OSError: If that fails.
    """
    parts = urlsplit(url)
    headers = {"Range": "bytes=0-0"} if first_byte_only else {}
    if parts.username:
        headers |= urllib3.make_headers(
            basic_auth=unquote(f"{parts.username}:{parts.password or ''}")
        )
    proxy = None if proxy_bypass(parts.hostname or "") else getproxies().get(parts.scheme)
    try:
        with urllib3.ProxyManager(proxy) if proxy else urllib3.PoolManager() as pool:
            response = pool.request(
                "GET",
                url,
                headers=headers,
                retries=_RETRIES,
                timeout=_TIMEOUT,
                preload_content=not first_byte_only,
            )
            response.close()
    except urllib3.exceptions.HTTPError as error:
        raise OSError(str(getattr(error, "reason", None) or error)) from None
    if response.status >= 300:
        raise OSError(f"HTTP status {response.status}")
    body = b"" if first_byte_only else response.data
    return body, {name.lower(): value for name, value in response.headers.items()}
