import http.client
import os
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from writers import GERMAN, LETTER, SAMPLES

HOSTILE = '<script>window.hacked=1</script> <img src="/leak" onerror="window.hacked=1"> </textarea>'
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("editor")
    command = [sys.executable, "-u", "-m", "penname", "serve", "--no-browser"]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=scratch, env=environment
    ) as server:
        yield server.stdout.readline().split()[-1]
        server.terminate()
    assert not list(scratch.iterdir()), "the editor stored something"


def request(url, path="/api/tasks/x", **headers):
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.hostname, parts.port)
    sent = {"X-Penname-Token": parts.fragment} | {
        k.replace("_", "-"): v for k, v in headers.items()
    }
    connection.request("GET", path, headers=sent)
    return connection.getresponse()


def test_the_guards(url):
    assert urlsplit(url).hostname == "127.0.0.1"
    assert request(url).status == 400  # let in, and told that there is no such draft
    assert request(url, X_Penname_Token="wrong").status == 403
    assert request(url, "/", Host="rebound.invalid").status == 403
    assert request(url, Origin="http://other.invalid").status == 403
    assert request(url, Content_Length=str(10**9)).status == 413
    page = request(url, "/")
    assert page.getheader("Cache-Control") == "no-store"
    assert page.getheader("Content-Security-Policy").startswith(
        "default-src 'none'; script-src 'self';"
    )


@pytest.fixture(scope="module")
def browser():
    path = (
        shutil.which("chromium")
        or shutil.which("chromium-browser")
        or shutil.which("google-chrome")
    )
    if not path and not os.environ.get("PENNAME_REQUIRE_BROWSER"):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def page(browser, url):
    page, requested, faults = browser.new_page(), [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    page.goto(url)
    yield page
    assert not faults
    assert {urlsplit(address).netloc for address in requested} == {urlsplit(url).netloc}
    assert not any("leak" in address for address in requested)
    assert page.evaluate("[window.hacked, localStorage.length, document.cookie]") == [None, 0, ""]
    page.close()


def test_masking_and_reviewing_a_draft_full_of_tags(page):
    page.get_by_label("Paste your draft").fill(f"{LETTER}\nIt said {HOSTILE} to me.")
    page.get_by_role("button", name="Mask it").press("Enter")
    expect(page.locator("#risk-text")).to_contain_text("%")
    expect(page.locator("#passages")).to_contain_text("window.hacked=1</script>")
    assert page.locator("#passages mark.leak").count() > 0
    row = page.locator("#passages li").nth(1)
    suggested, original = row.locator(".masked").inner_text(), row.locator(".original").inner_text()
    assert suggested != original

    row.get_by_role("button", name="Use original").click()
    expect(row.locator(".masked")).to_have_text(original)
    page.get_by_role("button", name="Undo").click()
    expect(row.locator(".masked")).to_have_text(suggested)
    page.once("dialog", lambda dialog: dialog.accept(original))
    page.get_by_role("button", name="Lock selected words").click()
    expect(row.locator(".masked")).to_have_text(original)
    row.get_by_role("button", name="Other wordings").click()
    row.locator(".choices button").last.click()
    expect(row.locator(".masked")).not_to_have_text(original)

    before = page.locator("#risk").get_attribute("value")
    row.get_by_role("button", name="Type my own").click()
    row.get_by_role("textbox").fill("This is not about 7 shifts.")
    expect(page.locator("#risk")).not_to_have_attribute("value", before)
    expect(row.locator(".caution")).to_contain_text("This wording changes")
    page.get_by_role("button", name="Run the independent check").click()
    expect(page.locator("#verdict")).to_contain_text("An independent check")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
    assert "Okafor,\n\nThis is not about 7 shifts. " in download.value.path().read_text()


def test_bad_input_is_explained_and_long_work_can_be_cancelled(page):
    page.locator("#draft-file").set_input_files(
        {"name": "brief.txt", "mimeType": "text/plain", "buffer": GERMAN.encode()}
    )
    page.get_by_role("button", name="Mask it").click()
    expect(page.get_by_role("alert")).to_contain_text("brief.txt: is not English")
    page.get_by_label("Paste your draft").fill(LETTER * 10)
    page.get_by_role("button", name="Mask it").click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#status")).to_have_text("Cancelled.")
    expect(page.get_by_label("Paste your draft")).to_have_value(LETTER * 10)


def test_verifying_gives_the_report(page):
    page.get_by_role("button", name="Verify an author").click()
    page.get_by_label("Texts known").set_input_files(sorted((SAMPLES / "known").iterdir()))
    questioned = {
        "name": "<b>q.txt",
        "mimeType": "text/plain",
        "buffer": f"{LETTER}\n{HOSTILE}".encode(),
    }
    page.get_by_label("The text in question").set_input_files(questioned)
    page.get_by_role("button", name="Compare them").click()
    expect(page.locator("#summary")).to_contain_text("support for the same author")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the report").click()
    assert "&lt;b&gt;q.txt" in download.value.path().read_text()
