"""What the tests of the help and of the rule editor share."""

from tools.project import ROOT

_AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

_FAULTS = """async selector => {
  const dialog = document.querySelector(selector), body = dialog.querySelector('.dialog-body');
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const {violations} = await axe.run(dialog, {runOnly: tags, preload: false});
  const small = [...dialog.querySelectorAll('button, select, label')].filter(control => {
    const box = control.getBoundingClientRect();
    return Math.min(box.width, box.height) < 43.5;
  });
  return [
    ...violations.map(found => `${found.id}: ${found.nodes[0].html}`),
    ...small.map(control => `too small: ${control.outerHTML}`),
    ...(body.scrollWidth > body.clientWidth ? ['wider than the dialog'] : []),
    ...(dialog.contains(document.activeElement) ? [] : ['the focus is lost']),
  ];
}"""


def assert_comfortable(page, selector="#panel"):
    """The open dialog is accessible, fits its width, holds the focus and suits a finger."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    faults = page.evaluate(_FAULTS, selector)
    assert not faults, faults
