"""The one OpenVINO core of this process.

Each core gives its thread a new stack for signal handlers, and on being freed puts back the one
before, even if that has been freed since. The next signal, such as Ctrl-C or the end of a child
process, then crashes the process. So all models share a core that is never freed.
"""

import openvino

CORE = openvino.Core()  # noqa: TID251
