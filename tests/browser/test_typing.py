"""Every field reads numbers in the same way, and what it refuses is never taken for used."""

from playwright.sync_api import expect


def test_settings_read_fractions_dashes_and_named_vectors(open_lab):
    lab = open_lab("#scene=li-hang")
    typed = {"rate": "1/2", "x0": "–1", "margin": "0。94", "max_updates": "1e2", "start": "w = (1,2), b = -3"}
    for name, text in typed.items():
        lab.set(name, text)
    settings = lab.state("state.scene.settings")
    assert [settings[name] for name in typed] == [0.5, -1, 0.94, 100, [-3, 1, 2]]
    lab.set("x0", "0")
    lab.set("start", "w = (2, 1)ᵀ")
    assert lab.state("state.run.states[0].w") == [0, 2, 1]


def test_a_links_start_may_leave_out_a_bias_that_is_off(open_lab):
    lab = open_lab("#scene=li-hang&x0=0&start=2,1")
    assert lab.state("[state.scene.settings.start, state.run.states[0].w]") == [[0, 2, 1]] * 2


def test_a_cell_always_shows_the_number_in_use(open_lab):
    lab = open_lab("#scene=li-hang")
    cell = lab.tab("Points").get_by_role("textbox").first
    for key in ["Enter", "Tab"]:
        cell.fill("5²")
        cell.press(key)
        expect(lab.notice).to_contain_text("“5²” is not a usable number")
        expect(cell).to_have_value("3")
    cell.fill("7/2")
    cell.press("Enter")
    expect(cell).to_have_value("3.5")
    assert lab.state("state.scene.x[0]") == [3.5, 3]
