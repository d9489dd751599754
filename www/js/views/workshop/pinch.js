// Two fingers on the easel: how far they have moved together, and how far apart.

export class Pinch {
  /** @type {Map<number, PointerEvent>} */
  #fingers = new Map();
  /** From the second finger down until the last one up, so that one left behind does not paint. */
  isOn = false;

  /** @param {PointerEvent} event */
  press(event) {
    if (event.isPrimary) this.#fingers.clear();
    this.#fingers.set(event.pointerId, event);
    this.isOn = this.#fingers.size > 1;
  }

  /** @param {PointerEvent} event */
  lift(event) {
    this.#fingers.delete(event.pointerId);
    this.isOn &&= this.#fingers.size > 0;
  }

  /**
   * The point between them before and after this move, and the factor by which they have spread.
   * @param {PointerEvent} event
   */
  move(event) {
    if (!this.#fingers.has(event.pointerId)) return undefined;
    const before = this.#span();
    this.#fingers.set(event.pointerId, event);
    const after = this.#span();
    return before && after && { from: before, to: after, factor: after.spread / before.spread };
  }

  #span() {
    const [one, other] = this.#fingers.values();
    return (
      other && {
        clientX: (one.clientX + other.clientX) / 2,
        clientY: (one.clientY + other.clientY) / 2,
        spread: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
      }
    );
  }
}
