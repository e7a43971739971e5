"""Settings, edits, Undo and failed requests leave the page in a state that can be seen and left."""


def test_clear_returns_to_the_defaults(lab):
    lab.scene("noisy")
    lab.press("Erase", "Clear")
    assert lab.page.locator("#bias").is_checked()
    assert lab.state("[state.tool, state.scene.settings.algorithm]") == ["plus", "pla"]
