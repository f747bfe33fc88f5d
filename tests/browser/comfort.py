"""What every dialog owes to the person who uses it."""

from tests.browser.axe import violations

_FAULTS = """() => {
  const dialog = document.querySelector('#panel'), body = dialog.querySelector('.dialog-body');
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


def assert_comfortable(page):
    """The open dialog is accessible, fits its width, holds the focus and suits a finger."""
    faults = violations(page, "#panel") + page.evaluate(_FAULTS)
    assert not faults, faults
