// Some people press every button twice. The second press is not meant for what the first brought up.

const WITHIN = { ms: 400, pixels: 16 };

/** @param {Event} event */
const buttonAt = ({ target }) => /** @type {Element} */ (target).closest("button:not([data-hold])");

/** @param {HTMLElement} root */
export function dropStrayPresses(root) {
  /** @type {{ press: PointerEvent, button: Element, label: string } | undefined} the latest, if on a button */
  let first;
  let isStray = false;

  /** @param {PointerEvent} press */
  function judge(press) {
    const button = buttonAt(press);
    isStray =
      !!first &&
      press.timeStamp - first.press.timeStamp < WITHIN.ms &&
      Math.hypot(press.x - first.press.x, press.y - first.press.y) < WITHIN.pixels &&
      // A button may change its label, or be made anew with the same one.
      button !== first.button &&
      button?.textContent !== first.label;
    first = button ? { press, button, label: button.textContent } : undefined;
    if (isStray) press.stopPropagation();
  }

  /** @param {MouseEvent} click */
  function drop(click) {
    if (!isStray || click.detail < 2) return;
    click.stopPropagation();
    click.preventDefault();
  }

  root.addEventListener("pointerdown", judge, true);
  root.addEventListener("click", drop, true);
}
