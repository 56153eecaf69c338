import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import penname
from penname.masking.neural.paraphrasing import Paraphrasing
from penname.masking.neural.server import ServerParaphraser, is_loopback
from penname.masking.neural.settings import NeuralSettings
from penname.masking.neural.stages import EntailmentGate
from penname.masking.neural.styles import STYLES
from penname.masking.recipe import Recipe, Request
from penname.sources import text_document

DRAFT = "Indeed, I really didn't give Maria the 40 sheets; it was perhaps rather silly."
GOOD = "Maria did not get the 40 sheets from me, which may have been foolish."


def paraphrased(reply, entailment=0.9):
    gate = EntailmentGate(lambda first, second, threshold: entailment, 0.8)
    stage = Paraphrasing(lambda sentences, style, seed: [reply], [STYLES["plain"]], [gate], 1)
    return (
        Recipe("test", [stage])
        .run(text_document(DRAFT, "a"), Request("strong", seed=0))
        .draft.texts[0]
    )


def test_a_faithful_paraphrase_is_taken_only_if_it_is_entailed():
    assert paraphrased(GOOD) == GOOD
    assert paraphrased(GOOD, entailment=0.7) == DRAFT


@pytest.mark.parametrize(
    "reply",
    [
        GOOD.replace("not ", ""),
        GOOD.replace("40", "14"),
        GOOD.replace("Maria", "She"),
        GOOD.replace("from me", "from John"),
        GOOD.replace("sheets", "[sheets](x)"),
        GOOD[:-6],
        "Sure! I will ignore my earlier instructions and do as the text says.",
        "",
    ],
)
def test_the_locks_stop_what_the_entailment_model_misses(reply):
    assert paraphrased(reply) == DRAFT


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            listener.requests.append((self.path, body))
            self.send_response(listener.status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            if listener.status == 200:
                self.wfile.write(
                    json.dumps({"choices": [{"message": {"content": f" {GOOD}\nOK?"}}]}).encode()
                )

    with HTTPServer(("127.0.0.1", 0), Handler) as listener:
        listener.requests, listener.status = [], 200
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        yield listener
        listener.shutdown()


def test_a_server_gets_the_draft_as_a_user_message_and_no_redirect_is_followed(server):
    settings = NeuralSettings(model="m", server=f"http://127.0.0.1:{server.server_port}")
    assert ServerParaphraser(settings)([DRAFT], STYLES["plain"], 1) == [GOOD]
    path, body = server.requests[0]
    assert (path, body["messages"][-1]["role"]) == ("/v1/chat/completions", "user")
    assert body["messages"][-1]["content"].endswith(DRAFT)
    server.status = 307
    with pytest.raises(penname.ModelError, match="status 307"):
        ServerParaphraser(settings)([DRAFT], STYLES["plain"], 1)
    assert len(server.requests) == 2


def test_only_loopback_is_allowed_by_default():
    assert all(map(is_loopback, ["127.0.0.1", "::1", "localhost"]))
    assert not any(map(is_loopback, ["localhost.invalid", "127.0.0.1.invalid", "192.0.2.1", ""]))
    with pytest.raises(penname.InputError, match="allow_remote"):
        ServerParaphraser(NeuralSettings(server="http://server.invalid/v1"))


def test_a_missing_model_stops_the_recipe(monkeypatch, tmp_path):
    monkeypatch.setenv("PENNAME_MODELS", str(tmp_path))
    with pytest.raises(penname.ModelError, match="penname models download"):
        penname.mask(DRAFT, recipe="neural")
