import numpy as np
import pytest
from playwright.sync_api import expect

from tests.report.driving import lasso
from tests.report.results import assemble, blurred, two_blobs
from veridim import InputError

# A notebook's side of anywidget: it imports the module, and relays traits.
HOST = """async ([source, traits]) => {
  const module = await import(URL.createObjectURL(new Blob([source], {type: "text/javascript"})));
  const listeners = {};
  window.saved = [];
  window.fromPython = (rows) => { traits.selection = rows; listeners["change:selection"](); };
  const model = {
    get: (key) => traits[key],
    set: (key, value) => { traits[key] = value; listeners[`change:${key}`]?.(); },
    save_changes: () => saved.push(traits.selection),
    on: (event, react) => { listeners[event] = react; },
    off: (event) => delete listeners[event],
  };
  const el = document.createElement("div");
  window.release = module.default.render({model, el});
  await new Promise(requestAnimationFrame);
  document.body.append(el);
}"""


def test_a_result_shows_its_verdict_and_table_as_text():
    result = assemble(embeddings={"<b>$1</b>": blurred(two_blobs(), 0.1)})
    result.estimated.iloc[0, 0] = True
    markup = result._repr_html_()
    assert "&lt;b&gt;<span>$</span>1&lt;/b&gt; keeps the most neighbours." in markup
    assert "<b>" not in markup
    assert f"<td>~{result.scores.iloc[0, 0]:.3f}±.008</td>" in markup


def test_the_widget_carries_the_selection_both_ways(new_page):
    ids = [f"cell-{row}" for row in range(120)]
    widget = assemble(ids=ids).widget()
    widget.selection = np.isin(np.arange(120), [1, 2, 3])
    state = widget.get_state(["_esm", "_payload", "full", "selection"])
    page = new_page()
    page.evaluate(HOST, [state.pop("_esm"), state])
    expect(page.locator(".selection")).to_contain_text("3 points selected")
    page.evaluate("fromPython([7])")
    expect(page.locator(".selection")).to_contain_text("cell-7")
    assert page.evaluate("saved") == []

    lasso(page, "fine", 0.5, 0.99)
    widget.set_state({"selection": page.evaluate("saved.at(-1)")})
    assert list(widget.selected_ids) == ids[60:]
    page.evaluate("release()")
    with pytest.raises(InputError, match="0 to 119"):
        widget.selection = [120]
