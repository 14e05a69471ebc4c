from muggins.ui.runtime.nodes import Edit, diff, h, to_html


def test_text_and_attributes_are_escaped():
    node = h("p#a.b.c", "<b>&", title='"><i>', hidden=False, aria_pressed=False)
    assert to_html(node) == (
        '<p id="a" class="b c" title="&quot;>&lt;i>" aria-pressed="false">&lt;b>&amp;</p>'
    )


def test_a_part_that_appears_leaves_its_neighbours_alone():
    box = h("input", value="5H")
    assert list(diff(h("div", None, box), h("div", h("p"), box))) == [
        Edit("replace", (0,), value="<p></p>")
    ]


def test_an_empty_text_area_is_empty():
    assert to_html(h("textarea", "")) == "<textarea></textarea>"


def test_a_suit_sign_is_never_an_emoji():
    assert to_html(h("p", "K♦")) == "<p>K♦\ufe0e</p>"
    assert [edit.value for edit in diff(h("p", "K"), h("p", "Q♣"))] == ["Q♣\ufe0e"]


def test_edits():
    old, new = h("p", "a", h("i"), h("b"), title="x"), h("p", "b", lang="en")
    assert [edit.kind for edit in diff(old, new)] == ["set", "unset", "text", "trim"]
