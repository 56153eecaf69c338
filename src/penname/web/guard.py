"""What every request must pass, and the headers that every response carries."""

import secrets
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from penname.limits import MAX_UPLOAD_BYTES, MEGABYTE
from penname.reports.pages import STYLE_HASH

TOKEN_HEADER = "x-penname-token"
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    f"style-src 'self' '{STYLE_HASH}'; img-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


@dataclass(frozen=True)
class Guard:
    """The page itself holds nothing private. Everything under /api needs the token."""

    app: ASGIApp
    token: str
    port: int

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] != "http":
            return
        refusal = self._refusal(scope)
        answer = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self.app
        await answer(scope, receive, with_headers)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if host not in {f"127.0.0.1:{self.port}", f"localhost:{self.port}"}:
            return 403, "The editor answers only at the address that `penname serve` printed."
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "The editor answers only its own page."
        given = headers.get(TOKEN_HEADER, "").encode()
        if scope["path"].startswith("/api") and not secrets.compare_digest(
            given, self.token.encode()
        ):
            return 403, "Open the whole address that `penname serve` printed, with its token."
        length = headers.get("content-length", "0")
        if "transfer-encoding" in headers or not length.isdecimal():
            return 411, "A request must say how long it is."
        if int(length) > MAX_UPLOAD_BYTES:
            limit = MAX_UPLOAD_BYTES * 3 // 4 // MEGABYTE
            return 413, f"The editor takes up to {limit} MB at once. Use the command line for more."
        return None
