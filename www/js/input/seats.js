// Which keys, gamepad or half of the screen steers which seat.
//
// A device is a set of keys, "pad" or "half" with a number from 0, or "pilot".

/** @import { App } from "../app.js" */
/** @import { Party } from "../types.js" */
import { tables } from "../tables.js";
import { DIRECTIONS } from "./bindings.js";

/** In the order of the engine's table. Without a lobby they have the seats in that order too. */
export const KEY_SETS = ["arrows", "wasd", "ijkl", "numpad"];
export const PILOT = "pilot";

/** @param {Party} [party] a bit for each seat that a pilot has */
export const pilotedOf = (party) =>
  party?.seats.reduce((bits, device, seat) => (device === PILOT ? bits | (1 << seat) : bits), 0) ?? 0;

/** @param {string} code the set that it belongs to, and its way */
export function steeringKey(code) {
  const place = tables().keys_of_seats.flat().indexOf(code);
  return place < 0 ? undefined : { device: KEY_SETS[place >> 2], way: DIRECTIONS[place % 4] };
}

export class Seats {
  #app;
  /** @type {((device: string) => boolean) | undefined} the lobby's, which tells whether it has used the press */
  join;

  /** @param {Pick<App, "store" | "engine">} app */
  constructor(app) {
    this.#app = app;
  }

  /** One for each seat. */
  devices() {
    const { store, engine } = this.#app;
    const count = engine.frame.seats?.length ?? 1;
    const { seats = KEY_SETS } = store.state.choices.party ?? {};
    return seats.slice(0, count);
  }

  hasSeveralPeople = () => this.devices().filter((device) => device !== PILOT).length > 1;

  /**
   * A person who is alone may use anything.
   * @param {string} device
   */
  seatOf(device) {
    const devices = this.devices();
    if (!this.hasSeveralPeople())
      return Math.max(
        0,
        devices.findIndex((own) => own !== PILOT),
      );
    const [kind, number] = device.split(" ");
    const usual = !this.#app.store.state.choices.party && +number < devices.length ? +number : undefined;
    const seat = devices.includes(device) || kind !== "pad" ? devices.indexOf(device) : this.#adopt(device);
    return seat < 0 ? usual : seat;
  }

  /**
   * A gamepad may come back under another number. It takes the seat of one that is gone.
   * @param {string} pad
   */
  #adopt(pad) {
    const { store } = this.#app;
    const { choices } = store.state;
    const isGone = (/** @type {string} */ own) =>
      own.startsWith("pad") && !navigator.getGamepads()[+own.slice(4)];
    const seat = this.devices().findIndex(isGone);
    if (seat >= 0 && choices.party) {
      const party = { ...choices.party, seats: choices.party.seats.with(seat, pad) };
      store.update({ choices: { ...choices, party } });
    }
    return seat;
  }
}
