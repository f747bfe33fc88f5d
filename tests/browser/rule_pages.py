"""What the tests of the help and of the rule editor share."""

from tests.browser.axe import violations

_FAULTS = """selector => {
  const dialog = document.querySelector(selector), body = dialog.querySelector('.dialog-body');
  const small = [...dialog.querySelectorAll('button, select, label')].filter(control => {
    const box = control.getBoundingClientRect();
    return box.width > 0 && Math.min(box.width, box.height) < 43.5;
  });
  return [
    ...small.map(control => `too small: ${control.outerHTML}`),
    ...(body.scrollWidth > body.clientWidth ? ['wider than the dialog'] : []),
    ...(dialog.contains(document.activeElement) ? [] : ['the focus is lost']),
  ];
}"""


def assert_comfortable(page, selector="#panel"):
    """The open dialog is accessible, fits its width, holds the focus and suits a finger."""
    faults = violations(page, selector) + page.evaluate(_FAULTS, selector)
    assert not faults, faults
