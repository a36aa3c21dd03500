// @ts-check
// Names that are typed a key at a time.

export class Typing {
  typed = '';

  /** @param {string[]} names */
  constructor(names) {
    this.names = names;
  }

  /**
   * The index of the name that a character leads to, or -1, and whether no further key could change it. A character that
   * continues no name starts again, but settles nothing: among 1 to 12, a slip such as "13" must not answer 3.
   * @param {string} character
   */
  add(character) {
    const continues = this.starting(this.typed + character).length > 0;
    const typed = continues ? this.typed + character : character;
    const open = this.starting(typed);
    const whole = open.find(name => name === typed) ?? open.find(name => name.length === typed.length);
    const finished = whole !== undefined && open.every(name => name.length === typed.length);
    this.typed = finished || open.length === 0 ? '' : typed;
    return { index: this.names.indexOf(whole ?? open[0]), settled: finished && continues };
  }

  /** @param {string} text */
  starting(text) {
    return this.names.filter(name => name.toLowerCase().startsWith(text.toLowerCase()));
  }

  /** A name that begins another, and so needs Enter. */
  get unfinished() {
    return this.names.find(name => this.starting(name).some(other => other.length > name.length));
  }
}
