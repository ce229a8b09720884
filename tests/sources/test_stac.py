"""STAC APIs, and the choice among assets."""

import base64
import http.server
import json
import threading
import traceback
from urllib.parse import parse_qsl, urlsplit

import pytest
import shapely

from dafne_geo.errors import DafneError
from dafne_geo.sources.assets import choose_asset
from dafne_geo.sources.inputs import find_inputs
from tests.painting import painted, save

PASSWORD = "s3cr3t"
SIGNED_IN = "Basic " + base64.b64encode(f"me:{PASSWORD}".encode()).decode()


def item(number):
    return {
        "type": "Feature",
        "id": f"s{number}",
        "collection": "cd"[number // 3],
        "geometry": shapely.box(number, 0, number + 0.9, 1).__geo_interface__,
        "properties": {"datetime": f"2024-0{number + 1}-15T12:00:00.5+02:00"},
        "assets": {"visual": {"href": f"/{number}.tif"}},
    }


class Api(http.server.BaseHTTPRequestHandler):
    """Four items, one to a page, with an empty page among them. It ignores all conditions."""

    def do_GET(self, body=None):
        url, server = urlsplit(self.path), self.server
        query = dict(parse_qsl(url.query)) | (body or {})
        server.queries.append(query)
        if server.needs and self.headers.get(server.needs) != SIGNED_IN:
            return self.send_error(401)
        base, path = f"http://{self.headers['Host']}", url.path.strip("/").split("/")
        collections = {
            name: {
                "type": "Collection",
                "id": name,
                "links": [{"rel": "items", "href": f"{base}/collections/{name}/items"}],
            }
            for name in "cd"
        }
        if path[-1] in ("search", "items"):
            items = [item(n) for n in range(4) if path[0] == "search" or "cd"[n // 3] == path[1]]
            pages, page = [items[:1], [], *([i] for i in items[1:])], int(query.get("page", 0))
            following = {"rel": "next", "href": f"{base}{url.path}?page={page + 1}"}
            if body is not None:
                following |= {"href": base + url.path, "method": "POST", "body": {"page": page + 1}}
            answer = {
                "type": "FeatureCollection",
                "features": pages[page],
                "numberMatched": server.matched,
            }
            answer["links"] = [following] if page + 1 < len(pages) else []
        elif path[0] == "collections":
            answer = collections[path[1]] if path[1:] else {"collections": [*collections.values()]}
        else:
            search = {"rel": "search", "href": "/search", "method": "POST" if path[0] else "GET"}
            answer = {"type": "Catalog", "id": "api", "links": [search]}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def do_POST(self):
        self.do_GET(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

    def log_message(self, *_):
        pass


@pytest.fixture
def api(monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.setenv(name, "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), Api) as server:
        server.queries, server.needs, server.matched = [], None, None
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def items(url, **options):
    return [source.item for source in find_inputs([url], **options).sources]


@pytest.mark.parametrize(
    ("start", "count"),
    [
        ("", 4),
        ("/post", 4),
        ("/search", 4),
        ("/collections", 4),
        ("/collections/c", 3),
        ("/collections/c/items", 3),
    ],
)
def test_an_api_is_read_to_its_last_page(api, start, count):
    assert items(api.url + start) == [f"s{number}" for number in range(count)]


@pytest.mark.parametrize("start", ["", "/post", "/collections"])
def test_conditions_are_sent_and_also_checked(api, start):
    url = api.url + start
    assert items(url, collections=["d"]) == ["s3"]
    assert items(url, datetime="2024-02/2024-03-15") == ["s1", "s2"]
    assert any(
        q.get("datetime") == "2024-02-01T00:00:00Z/2024-03-15T23:59:59Z" for q in api.queries
    )
    assert items(url, area=shapely.box(0.5, 0, 1.5, 1)) == ["s0", "s1"]
    assert any("bbox" in query for query in api.queries)
    with pytest.raises(DafneError, match="No scene matches --collections"):
        items(url, collections=["e"])


def test_an_item_gives_its_time_in_utc(api):
    assert find_inputs([api.url]).sources[0].time == "2024-01-15T10:00:00Z"


def test_a_search_without_end_is_refused_at_once(api):
    api.matched = 30_000_000
    with pytest.raises(DafneError, match="Narrow the search"):
        items(api.url + "/search")
    assert len(api.queries) == 1


def test_a_password_serves_every_page_and_stays_out_of_errors(api):
    api.needs = "Authorization"
    url = api.url.replace("//", f"//me:{PASSWORD}@") + "/search"
    assert len(items(url)) == 4
    with pytest.raises(DafneError, match="HTTP status 401") as raised:
        items(url.replace("me:", "you:") + f"?key={PASSWORD}")
    assert PASSWORD not in "".join(traceback.format_exception(raised.value))


def test_a_proxy_with_a_password_is_used(api, monkeypatch):
    """The one server is both: it answers only requests that carry the proxy's password."""
    api.needs = "Proxy-Authorization"
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.setenv(name, "")
    monkeypatch.setenv("http_proxy", api.url.replace("//", f"//me:{PASSWORD}@"))
    assert len(items(api.url)) == 4


def test_urls_that_name_no_file_are_told_apart_by_their_query(api, monkeypatch):
    monkeypatch.setattr("dafne_geo.sources.http.first_bytes", lambda _: (b"II*\0", {}))
    urls = [f"{api.url}/download?id={number}" for number in (1, 2, 1)]
    names = [source.name for source in find_inputs(urls).sources]
    assert len(set(names)) == len(names) == 2
    assert find_inputs(urls[:1]).sources[0].name == names[0]


def bands(*names):
    return {"eo:bands": [{"common_name": name} for name in names]}


@pytest.mark.parametrize(
    ("assets", "wanted"),
    [
        ({"coarse": {"gsd": 2}, "fine": {"gsd": 0.3}}, ["fine"]),
        ({"coarse": {"proj:shape": [9, 9]}, "fine": {"proj:shape": [90, 90]}}, ["fine"]),
        ({"visual": {"gsd": 1.2}, "pan": {"gsd": 0.3}}, ["pan"]),
        ({"pan": {"gsd": 0.3}, "visual": {"gsd": 0.31}}, ["visual"]),
        ({"dsm": {"gsd": 0.1}, "udm2": {"gsd": 0.1}, "nir": {"gsd": 0.1}, "x": {"gsd": 1}}, ["x"]),
        ({"picture": {"type": "image/png"}, "image": {}}, ["image"]),
        ({"b": bands("blue"), "g": bands("green"), "r": bands("red")}, ["r", "g", "b"]),
    ],
)
def test_assets_are_chosen_by_pixel_size_and_type(assets, wanted):
    choice = choose_asset({key: asset | {"href": f"{key}.tif"} for key, asset in assets.items()})
    assert choice.hrefs == tuple(f"{key}.tif" for key in wanted)


def test_assets_without_a_stated_size_are_opened_to_compare_them(tmp_path):
    for name, side in (("a", 8), ("b", 32)):
        save(tmp_path / f"{name}.tif", painted(side, side, []))
    document = item(0) | {"assets": {name: {"href": f"{name}.tif"} for name in "ab"}}
    (tmp_path / "item.json").write_text(json.dumps(document))
    found = find_inputs([tmp_path / "item.json"])
    assert found.sources[0].name == str(tmp_path / "b.tif")
    assert found.documents == [tmp_path / "item.json"]
