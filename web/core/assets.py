"""The static files: the scripts, the styles and the art.

Their addresses hold a hash of them all, so that a browser can keep them for good.
"""

import gzip
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from aiohttp import hdrs, web

from presentation.faces import CLASSIC_FACES, FACES

_STATIC_FOLDER = Path(__file__).parents[1] / "static"
_CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_SIGN_IN_SCRIPT = "sign-in.js"
_KEEP_FOR_GOOD = "public, max-age=31536000, immutable"


def address_of(name: str) -> str:
    return f"/static/{version()}/{name}"


def list_drawings() -> list[str]:
    """Return the addresses of the art that may be needed at any moment of a game."""
    folders = ("portraits/", "scenery/")
    return [address_of(name) for name in _contents() if name.startswith(folders)]


def list_page_scripts() -> list[str]:
    """Return the addresses of `page.js` and of all the modules that it needs."""
    names = [name for name in _contents() if name.endswith(".js")]
    return [address_of(name) for name in names if name != _SIGN_IN_SCRIPT]


@cache
def version() -> str:
    digest = sha256()
    for content in _contents().values():
        digest.update(content)
    return digest.hexdigest()[:10]


async def _serve_file(request: web.Request) -> web.Response:
    # Any version gets today's file, since a page may be older than a restart.
    name = request.match_info["name"]
    if name not in _contents():
        raise web.HTTPNotFound
    response = web.Response(content_type=_CONTENT_TYPES[Path(name).suffix])
    response.headers[hdrs.CACHE_CONTROL] = _KEEP_FOR_GOOD
    response.headers[hdrs.VARY] = hdrs.ACCEPT_ENCODING
    if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
        response.headers[hdrs.CONTENT_ENCODING] = "gzip"
        response.body = _compressed(name)
    else:
        response.body = _contents()[name]
    return response


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_contents()[name], mtime=0)


@cache
def _contents() -> dict[str, bytes]:
    """Return every file by its name. All the styles are one file, `styles.css`."""
    art_folder = Path(str(files("presentation").joinpath("art")))
    contents = {}
    for path in sorted(_STATIC_FOLDER.glob("*.js")):
        contents[path.name] = path.read_bytes()
    for path in sorted(art_folder.glob("*/*.svg")):
        contents[f"{path.parent.name}/{path.name}"] = path.read_bytes()

    styles = [path.read_bytes() for path in sorted(_STATIC_FOLDER.glob("*.css"))]
    contents["styles.css"] = b"\n".join([*styles, _styles_of_faces().encode()])
    return contents


def _styles_of_faces() -> str:
    """Return a class for each face, which gives a card its colours and its emblem."""
    return "\n".join(
        f".face-{face.emblem} {{ --ink: {face.ink}; --paper: {face.paper}; }}\n"
        f".face-{face.emblem} i {{ mask-image: url(emblems/{face.emblem}.svg); }}"
        for face in (*FACES.values(), *CLASSIC_FACES.values())
    )


ROUTES = [web.get("/static/{version}/{name:.+}", _serve_file)]
