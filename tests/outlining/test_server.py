import json
import queue
import threading

import pytest
import shapely
from PIL import Image

from dafne_geo.outlining.server import serve
from tests.painting import painted, rectangle

ROW = [rectangle(160 + 22 * n, 60, 40, 14, 70) for n in range(3)]


@pytest.fixture
def ask(sam):
    requests, replies = queue.SimpleQueue(), queue.SimpleQueue()
    server = threading.Thread(target=serve, args=(sam, iter(requests.get, None), replies.put))
    server.start()
    assert replies.get(timeout=30) == {"event": "ready"}

    def ask(request):
        requests.put(request if isinstance(request, str) else json.dumps(request))
        return replies.get(timeout=30)

    yield ask
    requests.put(None)
    server.join()


@pytest.fixture
def view(tmp_path):
    Image.fromarray(painted(400, 200, ROW, finer=2).transpose(1, 2, 0)).save(tmp_path / "view.png")
    return str(tmp_path / "view.png")


def test_a_click_on_an_encoded_view_encodes_nothing_and_follows_the_known_sizes(ask, sam, view):
    assert ask({"id": 1, "view": view}) == {"event": "encoded", "id": 1}
    encoded = sam.encoded
    reply = ask({"id": 2, "point": [182, 60], "sizes": [[38, 15]]})
    box = shapely.Polygon(reply["boxes"][0])
    assert reply["id"] == 2 and (box & ROW[1]).area / (box | ROW[1]).area > 0.75
    assert sam.encoded == encoded
    assert ask({"point": [20, 180]})["boxes"] == []


def test_wrong_requests_get_an_error_and_the_server_goes_on(ask, view):
    wrong = ["{", {"point": [1, 2]}, {"view": "missing.png"}, {"point": [1]}, {"id": 3}]
    assert [ask(request)["code"] for request in wrong] == ["usage"] * 2 + ["unreadable"] + [
        "usage"
    ] * 2
    ask({"view": view})
    assert "outside" in ask({"point": [900, 2]})["message"]
    assert ask({"box": [170, 40, 194, 80]})["boxes"]
