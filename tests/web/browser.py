"""The system's Chromium, and a page that notes everything that a sound one would not do."""

import re
import shutil
import time
from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE = 120_000  # the first call for a language loads its model

expect.set_options(timeout=PATIENCE)


@contextmanager
def chromium():
    if not (program := shutil.which("chromium")):
        pytest.skip("Needs chromium on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[*_QUIET, "--no-first-run", "--disable-sync"])


class Tab:
    def __init__(self, context, url):
        self.page, self.url, self._faults = context.new_page(), url, []
        self._refusals = set()
        context.set_default_timeout(PATIENCE)
        context.route(re.compile(f"^(?!{re.escape(url)}/)https?:"), self._stop)
        self.page.on("console", self._note)
        self.page.on("pageerror", lambda error: self._faults.append(error.stack))

    def _note(self, message):
        if message.type == "error":
            self._faults.append(f"{message.text} at {message.location['url']}")

    def _stop(self, route):
        self._faults.append(f"Asked another host: {route.request.url}")
        route.abort()

    def allow(self, failure):
        """Chromium logs each failed call, even one that the page handles."""
        self._refusals.add(failure)

    def allow_refusal(self, status):
        self.allow(f"the server responded with a status of {status}")

    def close(self):
        """Gives the faults seen. A call left under way could change what the next test finds, so none is."""
        with self.page.context:
            self.settle()
            return [fault for fault in self._faults if not any(it in fault for it in self._refusals)]

    def open(self, query=""):
        self.page.goto(f"{self.url}/{query}")

    def settle(self):
        """Every step begins with this, so that none meets half a view, or a target that a late reply moves."""
        expect(self.page.locator(".activity")).to_have_count(0)

    def __getattr__(self, role):
        """`tab.button("Save")` finds an element by its role and whole name, as a screen reader would."""
        self.settle()
        return lambda name=None: self.page.get_by_role(role, name=name, exact=True)

    def find(self, selector):
        self.settle()
        return self.page.locator(selector)

    def address(self):
        return self.page.evaluate("location.href")  # `page.url` learns of a change a moment later

    def press(self, *keys):
        for key in keys:
            self.settle()
            self.page.keyboard.press(key)

    def answer(self, button):
        """Clicks in the open dialog, since the view behind it may have a button of the same name."""
        self.dialog().get_by_role("button", name=button, exact=True).click()

    def hold(self, pattern):
        """Keeps the next call to such an address from the server. Gives a function that waits for it to be made."""
        held = []
        self.page.route(pattern, lambda route: held.append(route), times=1)

        def caught():
            deadline = time.monotonic() + PATIENCE / 1000
            while not held:
                assert time.monotonic() < deadline, f"No call to {pattern}"
                self.page.evaluate("new Promise(requestAnimationFrame)")
            return held[0]

        return caught

    def downloaded(self, name):
        button = self.button(name)
        with self.page.expect_download() as download:
            button.click()
        return download.value.path().read_text(encoding="utf-8-sig")

    def drop(self, files):
        """Drags files, given as names with texts, onto the first drop zone."""
        script = """(files) => {
          const transfer = new DataTransfer();
          for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
          return transfer;
        }"""
        self.find(".drop-zone").first.dispatch_event("drop", {"dataTransfer": self.page.evaluate_handle(script, files)})

    def audit(self):
        """No serious accessibility fault, and and no page, table or menu to scroll sideways."""
        expect(self.find("main")).to_be_visible()
        expect(self.find(".waiting, [aria-busy=true]")).to_have_count(0)
        found = Axe().run(self.page, options={"resultTypes": ["violations"]}).response["violations"]
        serious = [it for it in found if it["impact"] in ("serious", "critical")]
        assert [(it["id"], [node["html"] for node in it["nodes"]]) for it in serious] == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        too_wide = "(all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className)"
        assert self.find(".flush, .scrolling, nav").evaluate_all(too_wide) == [], self.address()
