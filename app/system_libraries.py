"""Say what Qt lacks on Linux before Qt finds out, which it does by aborting."""

import ctypes
import os
import sys
from collections.abc import Mapping

from taxonomy.errors import GuidemapError

# Library, and the Debian or Ubuntu package that has it.
ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def missing_packages(libraries: Mapping[str, str]) -> list[str]:
    missing = []
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(package)
    return missing


def require_qt() -> None:
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    uses_x11 = platform == "xcb" or not (platform or os.environ.get("WAYLAND_DISPLAY"))
    if missing := missing_packages(ALWAYS | FOR_X11 if uses_x11 else ALWAYS):
        raise GuidemapError(
            "The window needs system libraries that are not installed. On Debian or Ubuntu:\n\n"
            f"    sudo apt-get install {' '.join(missing)}"
        )
    if uses_x11 and not os.environ.get("DISPLAY"):
        raise GuidemapError("There is no display to open the window on. See guidemap --help.")
