// Which keys, gamepad or half of the screen steers which seat.
//
// A device is a set of keys, "pad" or "half" with a number from 0, or "pilot".

/** @import { Parts } from "../types.js" */
import { tables } from "../tables.js";
import { DIRECTIONS } from "./bindings.js";

/** In the order of the engine's table. Without a lobby they have the seats in that order too. */
export const KEY_SETS = ["arrows", "wasd", "ijkl", "numpad"];
export const PILOT = "pilot";

/** @param {string} code the set that it belongs to, and its way */
export function steeringKey(code) {
  const place = tables().keys_of_seats.flat().indexOf(code);
  return place < 0 ? undefined : { device: KEY_SETS[place >> 2], way: DIRECTIONS[place % 4] };
}

/** @param {string} code such keys lie among the players' own, and are easily hit by mistake */
export const isAmongLetters = (code) => /^Key|Comma|Period/.test(code);

export class Seats {
  #parts;
  /** @type {((device: string) => boolean) | undefined} the lobby's, which tells whether it has used the press */
  join;

  /** @param {Parts<"engine" | "store" | "pads">} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** One for each seat. */
  devices() {
    const { engine } = this.#parts;
    const count = engine.frame.seats?.length ?? 1;
    const { seats = KEY_SETS } = engine.choices.party ?? {};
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
    // Without the lobby, gamepads and halves have the seats in their order too.
    const hasOrder = !this.#parts.engine.choices.party && number !== undefined;
    const seated = hasOrder ? devices.map((_, seat) => `${kind} ${seat}`) : devices;
    const seat = kind === "pad" ? this.#parts.pads.seatAmong(seated, device) : seated.indexOf(device);
    return seat < 0 ? undefined : seat;
  }

  /**
   * The set that this key steers for, and its way. Someone who is alone has the keys of Options
   * instead, and any other set that they took in the lobby.
   * @param {string} code
   */
  steeringKeyOf(code) {
    const key = this.#parts.engine.frame.seats && steeringKey(code);
    if (!key || this.hasSeveralPeople()) return key;
    const [{ choices }, { preferences }] = [this.#parts.engine, this.#parts.store.state];
    const isOwnSet = ["ijkl", "numpad"].includes(key.device) && choices.party?.seats.includes(key.device);
    return isOwnSet && !preferences.keys[code] ? key : undefined;
  }
}
