"""axe-core, on the page as it stands."""

from tools.project import ROOT

_SOURCE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

_VIOLATIONS = """async selector => {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const part = selector ? document.querySelector(selector) : document;
  // Left to itself, it would also describe every element that passes.
  const options = {runOnly: tags, preload: false, resultTypes: ['violations'], selectors: false};
  const {violations} = await axe.run(part, options);
  return violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""


def violations(page, selector=None):
    """What breaks WCAG 2.2 AA, in the whole page or in one element."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_SOURCE.read_text(encoding="utf-8"))
    return page.evaluate(_VIOLATIONS, selector)
