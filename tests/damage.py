"""Ways to damage a JSON value, and bytes."""

from hypothesis import strategies as st

ODD = [
    None, True, 0, 1, -1, 2, 0.5, -0.0, 5e-324, 1e-200, 1e100, -1e100, 1e308, 10**30, 10**400, float("nan"),
    float("inf"), "", "1", "quadratic", "pocket", "shuffled", "\ud800", "{x}",
    [], [[]], [[[1]]], [1, [2]], {},
]  # fmt: skip


@st.composite
def damaged(draw, value):
    """`value`, with one part of it replaced, dropped or doubled."""
    if not isinstance(value, list | dict) or not value or draw(st.integers(0, 9)) == 9:
        return draw(st.sampled_from(ODD))
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    match draw(st.integers(0, 7)):
        case 7:
            del copy[key]
        case 6:
            copy[key] = [value[key]] * 2
        case _:
            copy[key] = draw(damaged(value[key]))
    return copy


PIECES = [
    *(bytes([byte]) for byte in b'\0\r\n\t ,;:"#%-.e019<>/\xff\xa0'),
    *(
        text.encode()
        for text in ["", "nan", "1e999", "9" * 5000, "²", "٣", "label", "1,234", "\n\n", "\u2028"]
    ),
]


@st.composite
def scratched(draw, content):
    for _ in range(draw(st.integers(0, 4))):
        at = draw(st.integers(0, len(content)))
        cut = draw(st.sampled_from([0, 1, 2, 9, len(content)]))
        content = content[:at] + draw(st.sampled_from(PIECES)) + content[at + cut :]
    return content
