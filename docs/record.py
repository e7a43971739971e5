"""Records the pictures of the README and the docs from the real page: `make pictures`."""

import io
import time
from pathlib import Path

import numpy as np
from PIL import Image

from tests.browser.lab import Lab
from tests.chromium import chromium, serve_lab

PICTURES = Path(__file__).with_name("pictures")
WINDOW = {"width": 1280, "height": 720}
SLOWED = 4  # the film is shot at a quarter of the speed, since a screenshot takes a while
FRAME = 0.07  # seconds
SLOW_CLOCK = f"""const request = requestAnimationFrame;
window.requestAnimationFrame = (draw) => request((now) => draw(now / {SLOWED}));"""

# A name: the moment, and the part of the page.
STILLS = {
    "lesson": ("learn=13", "#main"),
    "weights": ("scene=first&step=7&tab=weights", "#main"),
    "curve": ("scene=ring&transform=quadratic&step=100", "#plot"),
    "letters": ("scene=glyphs&step=9", "#main"),
    "xor": ("scene=xor&step=2", "#plot"),
}
# Update 3 adds a point that was already right.
FAULTY_LOG = "w = [0, 0], b = 0\nw = [3, 3], b = 1\nw = [2, 2], b = 0\nw = [6, 5], b = 1\nw = [5, 4], b = 0"


def shot(part):
    return Image.open(io.BytesIO(part.screenshot())).convert("RGB")


def film(page, url):
    page.add_init_script(SLOW_CLOCK)
    lab = Lab(page, url)
    lab.picture()
    frames, lengths = [shot(lab.page)], [1200]
    lab.press("Play")
    while lab.state("state.playing"):
        start = time.monotonic()
        frames.append(shot(lab.page))
        time.sleep(max(0, start + SLOWED * FRAME - time.monotonic()))
        lengths.append(round(1000 * (time.monotonic() - start) / SLOWED, -1))
    lab.settle()
    frames.append(shot(lab.page))
    # Side by side, the frames get one palette, so the file need hold only what changes.
    strip = Image.fromarray(np.hstack(frames)).quantize(255, Image.Quantize.MEDIANCUT)
    first, *rest = (
        strip.crop((x, 0, x + WINDOW["width"], strip.height)) for x in range(0, strip.width, WINDOW["width"])
    )
    first.save(
        PICTURES / "playground.gif", save_all=True, append_images=rest, duration=[*lengths, 2500], loop=0
    )


def checked_log(page, url):
    lab = Lab(page, f"{url}#scene=li-hang&step=7")
    lab.press("Check my work")
    page.fill("#match-weights", FAULTY_LOG)
    lab.press("Check every update")
    page.wait_for_selector("#comparison canvas")
    lab.settle()
    shot(page.locator("#main")).save(PICTURES / "check.png", optimize=True)


def main():
    url = serve_lab()
    with chromium() as browser:
        for name, (moment, part) in STILLS.items():
            lab = Lab(browser.new_page(viewport=WINDOW), f"{url}#{moment}")
            lab.until("currentVerdict()")
            lab.page.wait_for_load_state("networkidle")
            lab.frames(4)
            shot(lab.page.locator(part)).save(PICTURES / f"{name}.png", optimize=True)
        checked_log(browser.new_page(viewport=WINDOW), url)
        film(browser.new_page(viewport=WINDOW), url)


if __name__ == "__main__":
    main()
