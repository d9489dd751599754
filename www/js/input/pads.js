// Numbers the gamepads from 0, and gives one that comes back the number that it had.
//
// The browser's index will not do: it may skip numbers, and hands them out anew on each connection.

/** @import { Store } from "../state.js" */

/** @typedef {{ number: number, model: string, index: number }} KnownPad */

export class Pads {
  #store;
  /** @type {KnownPad[]} those that are there now */
  #connected = [];

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * Gives the device of each, such as "pad 0".
   * @param {Pick<Gamepad, "id" | "index">[]} pads all that are connected
   */
  devicesOf(pads) {
    const known = this.#store.state.pads ?? [];
    const free = new Set(known.toSorted((a, b) => a.number - b.number));
    /** @type {(KnownPad | undefined)[]} */
    const found = pads.map(() => undefined);
    /** @type {((old: KnownPad, pad: typeof pads[0]) => boolean)[]} the surest first. Two of one model cannot be told apart */
    const likenesses = [
      (old, { id, index }) => old.model === id && old.index === index,
      (old, { id }) => old.model === id,
      () => true,
    ];
    for (const isAlike of likenesses) {
      for (const [place, pad] of pads.entries()) {
        found[place] ??= [...free].find((old) => isAlike(old, pad));
        free.delete(/** @type {KnownPad} */ (found[place]));
      }
    }
    let next = Math.max(-1, ...known.map(({ number }) => number)) + 1;
    this.#connected = pads.map(({ id, index }, place) => ({
      number: found[place]?.number ?? next++,
      model: id,
      index,
    }));
    const all = [...this.#connected, ...free];
    if (JSON.stringify(all) !== JSON.stringify(known)) this.#store.update({ pads: all });
    return this.#connected.map(({ number }) => `pad ${number}`);
  }

  /**
   * The place of a gamepad among the seats' devices, or -1. One without a seat takes that of one that is gone.
   * @param {string[]} devices
   * @param {string} device
   */
  seatAmong(devices, device) {
    if (devices.includes(device)) return devices.indexOf(device);
    const isGone = (/** @type {string} */ other) =>
      other.startsWith("pad") && !this.#connected.some(({ number }) => other === `pad ${number}`);
    const seat = devices.findIndex(isGone);
    if (seat < 0) return seat;
    const [own, taken] = [device, devices[seat]].map((name) => +name.slice("pad ".length));
    /** @param {KnownPad} pad */
    const swapped = (pad) => ({
      ...pad,
      number: pad.number === own ? taken : pad.number === taken ? own : pad.number,
    });
    this.#connected = this.#connected.map(swapped);
    this.#store.update({ pads: this.#store.state.pads?.map(swapped) });
    return seat;
  }
}
