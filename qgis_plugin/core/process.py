"""Running another program from a working thread."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import quote, urlsplit

from qgis.core import QgsNetworkAccessManager
from qgis.PyQt.QtCore import QProcess, QProcessEnvironment
from qgis.PyQt.QtNetwork import QNetworkProxy

from .watcher import Failure, Watcher

# These describe QGIS's own Python and libraries, and break any other.
_OF_QGIS = [
    "PYTHONHOME",
    "PYTHONPATH",
    "PYTHONSTARTUP",
    "PYTHONEXECUTABLE",
    "__PYVENV_LAUNCHER__",
    "VIRTUAL_ENV",
    "PROJ_LIB",
    "PROJ_DATA",
    "GDAL_DATA",
    "GDAL_DRIVER_PATH",
    "GEOTIFF_CSV",
    "QT_PLUGIN_PATH",
]
_POLL_MS, _GRACE_MS = 50, 700


def environment(for_qgis_python: bool = False) -> QProcessEnvironment:
    """QGIS's environment without what is particular to QGIS, and with its proxy."""
    variables = QProcessEnvironment.systemEnvironment()
    for name in () if for_qgis_python else _OF_QGIS:
        variables.remove(name)
    variables.insert("PYTHONUTF8", "1")
    variables.insert("NO_COLOR", "1")
    manager = QgsNetworkAccessManager.instance()
    proxy = manager.fallbackProxy()
    if proxy.hostName():
        scheme = "socks5h" if proxy.type() == QNetworkProxy.ProxyType.Socks5Proxy else "http"
        login = f"{quote(proxy.user(), '')}:{quote(proxy.password(), '')}@" if proxy.user() else ""
        direct = [
            urlsplit(url).hostname or url
            for url in manager.noProxyList() + manager.excludeList()
            if url
        ]
        for case in (str.upper, str.lower):
            for name in ("http_proxy", "https_proxy"):
                variables.insert(case(name), f"{scheme}://{login}{proxy.hostName()}:{proxy.port()}")
            if direct:
                variables.insert(case("no_proxy"), ",".join(direct))
    return variables


def run_program(
    command: Sequence[object],
    variables: QProcessEnvironment,
    watcher: Watcher,
    on_output: Callable[[str], None],
    on_error: Callable[[str], None],
    folder: Path | None = None,
) -> int:
    """Run to the end, handing on each line of stdout and stderr; the exit status, or -1 for a crash.

    Closing its stdin asks the engine to stop. On a cancel, what does not stop at once is killed.
    """
    process = QProcess()
    process.setProcessEnvironment(variables)
    if folder is not None:
        process.setWorkingDirectory(str(folder))
    process.start(str(command[0]), [str(argument) for argument in command[1:]])
    if not process.waitForStarted():
        raise Failure(f"{command[0]} cannot be started: {process.errorString()}.")
    channels = (
        (QProcess.ProcessChannel.StandardOutput, on_output),
        (QProcess.ProcessChannel.StandardError, on_error),
    )
    try:
        running = True
        while running:
            process.waitForFinished(_POLL_MS)
            running = process.state() != QProcess.ProcessState.NotRunning
            for channel, hand_on in channels:
                process.setReadChannel(channel)
                while process.canReadLine() or (not running and process.bytesAvailable()):
                    hand_on(bytes(process.readLine()).decode(errors="replace").rstrip())
            if running:
                watcher.check()
            if watcher.finish_early:
                process.closeWriteChannel()
    finally:
        if process.state() != QProcess.ProcessState.NotRunning:
            process.closeWriteChannel()
            if not process.waitForFinished(_GRACE_MS):
                process.kill()
                process.waitForFinished()
    return process.exitCode() if process.exitStatus() == QProcess.ExitStatus.NormalExit else -1
