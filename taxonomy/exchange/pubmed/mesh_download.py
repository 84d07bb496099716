"""The current year's MeSH, from NLM."""

import gzip
import zlib
from datetime import date
from pathlib import Path

import httpx

from taxonomy.cache import cache_folder
from taxonomy.errors import GuidemapError
from taxonomy.exchange.pubmed.client import Settings, unreachable
from taxonomy.progress import Progress


def download_mesh(settings: Settings, progress: Progress) -> Path:
    """The newest descriptor file. NLM publishes a year's edition late in the year before."""
    today, folder = date.today(), cache_folder("mesh")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for year in range(today.year + (today.month > 10), today.year - 2, -1):
            path = folder / f"desc{year}.gz"
            url = f"{settings.mesh_base.rstrip('/')}/{path.name}"
            if _is_whole(path, progress) or _download(url, path, progress):
                return path
    except (httpx.RequestError, httpx.InvalidURL):
        raise unreachable("NLM") from None
    except OSError as error:
        raise GuidemapError(f"{folder}: cannot be written: {error.strerror}") from error
    raise GuidemapError("NLM has no recent descriptor file at the usual address.")


def _is_whole(path: Path, progress: Progress) -> bool:
    try:
        with gzip.open(path) as content:
            while content.read(1 << 20):
                progress("Checking MeSH", 0)
            return content.tell() > 0
    except (OSError, EOFError, zlib.error):
        return False


def _download(url: str, path: Path, progress: Progress) -> bool:
    part = path.with_suffix(".part")
    is_resumed = part.exists()
    have = part.stat().st_size if is_resumed else 0
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={have}-"} if have else {})
    with httpx.stream("GET", url, headers=headers, timeout=30, follow_redirects=True) as reply:
        if reply.status_code == 429 or reply.status_code >= 500:
            raise GuidemapError(f"NLM answered with HTTP {reply.status_code}. Try again later.")
        if reply.status_code in (200, 206):
            have *= reply.status_code == 206
            total = have + int(reply.headers.get("Content-Length", 0))
            with part.open("ab" if have else "wb") as out:
                for piece in reply.iter_raw():
                    have += out.write(piece)
                    progress("Downloading MeSH", min(1, have / (total or have)))
    if not part.exists():
        return False
    if _is_whole(part, progress):
        part.replace(path)
        return True
    with part.open("rb") as start:
        is_gzip = start.read(2) == b"\x1f\x8b"  # A missing file comes as a web page, with HTTP 200.
    part.unlink()
    if is_resumed:
        return _download(url, path, progress)
    if is_gzip:
        raise GuidemapError("NLM’s file arrived damaged. Try again.")
    return False
