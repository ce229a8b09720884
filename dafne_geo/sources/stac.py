"""The scenes of STAC items, collections, catalogs and APIs."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urljoin, urlsplit

from pystac import Link
from pystac_client.exceptions import APIError
from pystac_client.stac_api_io import StacApiIO
from requests import Request

from dafne_geo.errors import DafneError
from dafne_geo.raster.opening import is_virtual, public_name, without_secrets
from dafne_geo.sources.assets import choose_asset
from dafne_geo.sources.http import RETRIES, TIMEOUT_S
from dafne_geo.sources.query import Query, parse_time
from dafne_geo.sources.source import Source
from dafne_geo.text import read_text

MAX_ITEMS = 200_000

Document = dict[str, Any]


@dataclass
class StacContents:
    """The scenes that match a query, and the local documents that were read to find them."""

    sources: list[Source] = field(default_factory=list)
    documents: list[Path] = field(default_factory=list)


def read_stac(location: str, query: Query) -> StacContents:
    """One scene for each matching item in or below the document at `location`."""
    reader = _Reader(location, query)
    try:
        with reader.io.session:
            reader.visit(location if is_virtual(location) else os.path.abspath(location))
    except (APIError, OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        status = getattr(error, "status_code", None)
        cause = f"HTTP status {status}" if status else without_secrets(str(error))
        if isinstance(error, KeyError):
            cause = f"it has no {cause}"
        # The original error is left out, since a traceback would show the URL's credentials.
        raise DafneError(
            f"{public_name(reader.current)} cannot be read as STAC: "
            f"{' '.join(cause.split())[:200].rstrip('.')}.",
            "unreadable",
        ) from None
    return reader.contents


class _Reader:
    """Follows the links below one document."""

    def __init__(self, location: str, query: Query) -> None:
        self.query, self.current = query, location
        self.contents = StacContents()
        self.io = StacApiIO(request_modifier=self._sign_in, timeout=TIMEOUT_S, max_retries=RETRIES)
        self._start = urlsplit(location)
        self._visited: set[str] = set()
        self._item_count = 0

    def visit(self, href: str, collection: str | None = None) -> None:
        """Add the items in or below the document at `href`, which is part of `collection`."""
        if _is_http(href) and urlsplit(href).path.rstrip("/").endswith(("/search", "/items")):
            href = self._with_query(href)
        if (document := self._read(Link("self", href))) is None:
            return
        kind = document.get("type")
        if kind == "Feature":
            self._add(document, href, collection)
        elif kind == "FeatureCollection":
            for page, page_href in self._pages(document, href):
                self._refuse_too_many(page.get("numberMatched") or 0)
                for item in page["features"]:
                    self._add(item, _href_of(item, page_href), collection)
        elif "collections" in document:
            for page, page_href in self._pages(document, href):
                for member in page["collections"]:
                    self._visit_catalog(member, page_href, None)
        elif "links" in document and "id" in document:
            self._visit_catalog(document, href, collection)
        else:
            raise ValueError("it is not an item, a collection or a catalog")

    def _visit_catalog(self, catalog: Document, href: str, collection: str | None) -> None:
        wanted = self.query.collections
        is_collection = catalog.get("type") == "Collection" or "extent" in catalog
        if is_collection and collection not in wanted:
            collection = catalog["id"]
        searches = [] if is_collection else _links(catalog, "search", href)
        if searches and _is_http(searches[0].href):
            return self._search(searches, collection)
        children = _links(catalog, "child", href)
        if not (wanted and is_collection and collection not in wanted):
            children += _links(catalog, "items", href)[:1] or _links(catalog, "item", href)
        for link in children or _links(catalog, "data", href):
            self.visit(
                self._with_query(link.href) if link.rel == "items" else link.href, collection
            )

    def _search(self, links: list[Link], collection: str | None) -> None:
        """Search an API by GET, or by POST if it offers nothing else."""
        for link in links:
            if link.extra_fields.get("method", "GET") == "GET":
                return self.visit(self._with_query(link.href), collection)
        body: Document = self.query.parameters()
        if self.query.collections:
            body["collections"] = self.query.collections
        if self.query.area is not None:
            body["bbox"] = self.query.area.bounds
        link = Link("search", links[0].href, extra_fields={"method": "POST", "body": body})
        for page, page_href in self._pages(self._read(link), link.href, body):
            self._refuse_too_many(page.get("numberMatched") or 0)
            for item in page["features"]:
                self._add(item, _href_of(item, page_href), collection)

    def _pages(
        self, page: Document | None, href: str, body: Document | None = None
    ) -> Iterator[tuple[Document, str]]:
        """`page` and those after it. Unlike pystac-client's loop, this goes on past an empty one."""
        while page is not None:
            yield page, href
            following = _links(page, "next", href)
            if not following:
                return
            href, page = following[0].href, self._read(following[0], body)

    def _read(self, link: Link, body: Document | None = None) -> Document | None:
        """The document that `link` leads to, or None if it has been read before."""
        identity = json.dumps(link.to_dict() | {"rel": ""}, sort_keys=True)
        if identity in self._visited:
            return None
        self._visited.add(identity)
        self.current = link.href
        if _is_http(link.href):
            text = self.io.read_text(link, parameters=body or {}).removeprefix("\ufeff")
        elif is_virtual(link.href):
            raise ValueError("STAC is read only from files and over HTTP")
        else:
            text = read_text(Path(link.href))
            self.contents.documents.append(Path(link.href))
        return dict(json.loads(text))

    def _with_query(self, href: str) -> str:
        """`href` with the conditions that it does not state already."""
        if not _is_http(href):
            return href
        parts = urlsplit(href)
        stated = {name for name, _ in parse_qsl(parts.query)}
        if parts.path.rstrip("/").endswith("/items"):
            stated.add("collections")
        more = urlencode({k: v for k, v in self.query.parameters().items() if k not in stated})
        return parts._replace(query="&".join(filter(None, (parts.query, more)))).geturl()

    def _sign_in(self, request: Request) -> Request:
        """Send the first URL's user and password with every request to the same server."""
        start, target = self._start, urlsplit(request.url)
        same_server = all(
            getattr(start, p) == getattr(target, p) for p in ("scheme", "hostname", "port")
        )
        if start.username and same_server:
            request.auth = (unquote(start.username), unquote(start.password or ""))
        return request

    def _refuse_too_many(self, count: int) -> None:
        if count > MAX_ITEMS:
            raise DafneError(
                f"{public_name(self.current)} has over {MAX_ITEMS:,} items, which is the limit. "
                "Narrow the search with --collections, --datetime, --aoi or --bbox.",
                "too_large",
            )

    def _add(self, item: Document, href: str, collection: str | None) -> None:
        """Servers may ignore conditions and static catalogs have none, so they are checked here."""
        self._item_count += 1
        self._refuse_too_many(self._item_count)
        properties, query = item["properties"], self.query
        start = properties.get("datetime") or properties.get("start_datetime") or ""
        end = "" if properties.get("datetime") else properties.get("end_datetime") or ""
        assets = {k: a | {"href": _resolve(a["href"], href)} for k, a in item["assets"].items()}
        named = {collection, item.get("collection")} - {None}
        if (
            (
                query.collections
                and not named & set(query.collections)
                and (named or not _is_http(href))
            )
            or (start and not query.includes_time(start, end))
            or not query.includes_geometry(item.get("geometry"))
        ):
            return
        time = parse_time(start).strftime("%Y-%m-%dT%H:%M:%SZ") if start else ""
        self.contents.sources.append(_source(str(item["id"]), time, assets, href))


def _source(item: str, time: str, assets: dict[str, Document], href: str) -> Source:
    choice = choose_asset(assets)
    if choice is None:
        name = f"{public_name(href)} ({item})"
        problem = DafneError(f"{name} has no asset with imagery.", "not_a_raster")
        return Source(name, name, item=item, time=time, problem=problem)
    first, stacked = choice.hrefs[0], choice.hrefs if len(choice.hrefs) > 1 else ()
    return Source(first, public_name(first), choice.bands, item, time, stacked)


def _is_http(href: str) -> bool:
    return href.startswith(("http://", "https://"))


def _resolve(href: str, base: str) -> str:
    """`href` as an absolute URL or path, where `base` is the document that holds it."""
    if _is_http(base):
        return urljoin(base, href)
    return href if is_virtual(href) else os.path.normpath(os.path.join(os.path.dirname(base), href))


def _links(document: Document, rel: str, base: str) -> list[Link]:
    return [
        Link.from_dict(link | {"href": _resolve(link["href"], base)})
        for link in document.get("links") or ()
        if link.get("rel") == rel and link.get("type") != "text/html"
    ]


def _href_of(item: Document, page_href: str) -> str:
    """What the relative links of an item on a page start from."""
    own = _links(item, "self", page_href)
    return own[0].href if own and _is_http(own[0].href) else page_href
