"""Browser tabs for the tests, each with storage of its own.

The page takes about four times as long to open in a new tab as in one that has already compiled its
scripts, Plotly above all. So a test's tab is wiped and handed to the next test.
"""

from contextlib import contextmanager


class Tabs:
    def __init__(self, browser, url, init_script):
        self.browser, self.url, self.init_script = browser, url, init_script
        self.idle = []

    @contextmanager
    def new(self, **options):
        page = self._open(**options)
        yield page
        page.context.close()

    @contextmanager
    def reused(self):
        page = self.idle.pop() if self.idle else self._open()
        yield page
        if page.is_closed():
            page.context.close()
        else:
            self._wipe(page)
            self.idle.append(page)

    def _open(self, **options):
        context = self.browser.new_context(**options)
        context.set_default_timeout(30_000)
        if self.init_script:
            context.add_init_script(self.init_script)
        return context.new_page()

    def _wipe(self, page):
        page.unroute_all(behavior="ignoreErrors")
        page.goto(self.url + "no-such-page")  # the same storage, but no script that could write to it
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
        page.context.clear_permissions()
        page.mouse.up()
        page.mouse.move(0, 0)
