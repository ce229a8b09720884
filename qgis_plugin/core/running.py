"""Starting programs with QGIS's network settings, and following them from a working thread."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import quote, urlsplit

from qgis.core import QgsNetworkAccessManager
from qgis.PyQt.QtNetwork import QNetworkProxy

from .i18n import tr
from .process import Line, Program
from .system import without_qgis
from .watcher import Failure, Watcher

_POLL_S = 0.05


def environment(for_qgis_python: bool = False) -> dict[str, str]:
    """The environment variables for a program: with QGIS's proxy, and without its paths."""
    variables = dict(os.environ) if for_qgis_python else without_qgis(os.environ)
    variables |= {"PYTHONUTF8": "1", "NO_COLOR": "1"}
    manager = QgsNetworkAccessManager.instance()
    proxy = manager.fallbackProxy()
    if proxy.hostName():
        scheme = "socks5h" if proxy.type() == QNetworkProxy.ProxyType.Socks5Proxy else "http"
        login = f"{quote(proxy.user(), '')}:{quote(proxy.password(), '')}@" if proxy.user() else ""
        address = f"{scheme}://{login}{proxy.hostName()}:{proxy.port()}"
        settings = {"HTTP_PROXY": address, "HTTPS_PROXY": address}
        if direct := list(filter(None, manager.noProxyList() + manager.excludeList())):
            settings["NO_PROXY"] = ",".join(urlsplit(url).hostname or url for url in direct)
        variables |= settings
        if os.name != "nt":  # Windows ignores the letter case of names.
            variables |= {name.lower(): value for name, value in settings.items()}
    return variables


def start(
    command: Sequence[object], variables: dict[str, str], folder: Path | None = None
) -> Program:
    """Start a program, or say why that is not possible."""
    try:
        return Program(command, variables, folder)
    except OSError as error:
        message = tr("{program} cannot be started: {cause}.")
        raise Failure(message.format(program=command[0], cause=error.strerror)) from None


def follow(
    program: Program, watcher: Watcher, on_line: Callable[[Line], None], grace_s: float
) -> int:
    """Pass on each line until the program ends, and return its exit status.

    After a cancel it has `grace_s` seconds to clean up, and is then killed.
    """
    try:
        while (status := program.status) is None:
            watcher.check()
            if watcher.finish_early:
                program.close_input()
            for line in program.lines(_POLL_S):
                on_line(line)
        return status
    finally:
        program.stop(grace_s)
