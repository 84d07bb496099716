"""Where unexpected errors go.

An error's message can quote a guideline, so only its type and its place in the code are written.
"""

import logging
import platform
import traceback
from contextlib import closing
from logging.handlers import RotatingFileHandler

from platformdirs import user_log_path

from taxonomy.decisions import timestamp


def _described(error: BaseException) -> list[str]:
    places = [
        f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    earlier = error.__cause__ or error.__context__
    kind = f"{type(error).__module__}.{type(error).__qualname__}"
    return [kind, *places[-40:], *(["After:", *_described(earlier)] if earlier else [])]


def log_unexpected(error: BaseException) -> str:
    """Returns what to tell the user."""
    from importlib.metadata import version  # It loads the email package.

    said = f"Something unexpected went wrong ({type(error).__name__})."
    system = f"Python {platform.python_version()}, {platform.platform(terse=True)}"
    lines = [f"{timestamp()} Guidemap {version('guidemap')}, {system}", *_described(error), ""]
    try:
        path = user_log_path("guidemap", appauthor=False, ensure_exists=True) / "errors.log"
        with closing(RotatingFileHandler(path, "a", 500_000, 1, "utf-8")) as log:
            log.emit(logging.makeLogRecord({"msg": "\n".join(lines)}))
    except OSError:
        return said
    return f"{said} The details, without any of your text, are in {path}"
