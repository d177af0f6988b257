/** Seeded random choices (mulberry32), so that a difference can be found again. */
export class Dice {
  #state;

  constructor(seed) {
    this.#state = seed;
  }

  share() {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), 1 | this.#state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  chance(share) {
    return this.share() < share;
  }

  /** Both ends are included. */
  whole(low, high) {
    return low + Math.floor(this.share() * (high - low + 1));
  }

  /** Short, and never half a millimetre: the first release read long numbers with an error in the last bit. */
  number(low, high) {
    return Number(`${(low + this.share() * (high - low)).toFixed(3)}3`);
  }

  pick(...choices) {
    return choices[this.whole(0, choices.length - 1)];
  }

  /** About a third of an object's members. */
  some(members) {
    return Object.fromEntries(Object.entries(members).filter(() => this.chance(0.3)));
  }
}
