import os
import subprocess
import sys

import pytest

from tests.running import serving


def test_the_hub_is_reached_with_a_timeout_of_decades(tmp_path):
    pytest.importorskip("huggingface_hub")
    code = "import dafne_geo, huggingface_hub as hub; hub.hf_hub_download('a/b', 'c')"
    with serving(tmp_path) as server:
        variables = {
            "HF_ENDPOINT": server.url,
            "HF_HOME": str(tmp_path),
            "HF_HUB_OFFLINE": "0",
            "HF_HUB_ETAG_TIMEOUT": "1500000000",
        }
        done = subprocess.run(
            [sys.executable, "-c", code], env=os.environ | variables, capture_output=True, text=True
        )
    assert server.requests and "404" in done.stderr
