"""Start the editor on a loopback port."""

import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable

import uvicorn

from penname.errors import InputError
from penname.language.parser import keep_torch_out
from penname.web.app import create_app
from penname.web.guard import Guard


def launch(port: int, browser: bool, announce: Callable[[str], None]) -> None:
    keep_torch_out()
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(
            f"Port {port} cannot be used ({error.strerror}). Choose another."
        ) from error
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    # After "#", the token reaches no log and no other site.
    url = f"http://127.0.0.1:{port}/#{token}"
    announce(url)
    if browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    config = uvicorn.Config(
        Guard(create_app(), token, port),
        log_level="critical",  # a traceback could quote the draft
        access_log=False,
        lifespan="off",
        ws="none",
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    with listener:
        uvicorn.Server(config).run([listener])
