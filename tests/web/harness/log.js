// What a page has written to its console.

/** Only there so that a failure is no hang. */
export const PATIENCE = 60_000;

const LINES_IN_A_REPORT = 40;

const matches = (line, wanted) => (typeof wanted === "string" ? line.includes(wanted) : wanted.test(line));

export class Log {
  lines = [];
  #errors = [];
  #allowed = [];
  /** The lines before this one have been waited for or skipped. */
  #next = 0;
  #onChange = new Set();

  constructor(page) {
    page.on("console", (message) => this.#add(message.text(), message.type() === "error"));
    page.on("pageerror", (error) => this.#add(error.stack ?? String(error), true));
    page.on("crash", () => this.#add("The page has crashed.", true));
  }

  #add(line, isError) {
    this.lines.push(line);
    if (isError) this.#errors.push(line);
    for (const listener of this.#onChange) listener();
  }

  /** The errors that no test has asked for. */
  get errors() {
    return this.#errors.filter((error) => !this.#allowed.some((wanted) => matches(error, wanted)));
  }

  /** Lets errors pass that have this text, or match this pattern. */
  allowError(wanted) {
    this.#allowed.push(wanted);
  }

  /** Makes `waitFor` look only at lines that are yet to come. */
  skip() {
    this.#next = this.lines.length;
  }

  /**
   * Waits for a line that has this text, or matches this pattern, after the one that was last waited
   * for. Returns the line, or for a pattern its match.
   */
  async waitFor(wanted) {
    const index = await this.until(wanted, () => {
      const index = this.lines.findIndex((line, at) => at >= this.#next && matches(line, wanted));
      return index < 0 ? undefined : index;
    });
    this.#next = index + 1;
    return typeof wanted === "string" ? this.lines[index] : this.lines[index].match(wanted);
  }

  /** Asks after each line until the answer is not `undefined`. An error on the page ends the wait. */
  until(what, ask) {
    return new Promise((resolve, reject) => {
      const end = (settle, value) => {
        clearTimeout(timer);
        this.#onChange.delete(look);
        settle(value);
      };
      const fail = (why) => end(reject, new Error(`${why} ${what}. The console ends:\n${this.tail()}`));
      const timer = setTimeout(fail, PATIENCE, "Waited in vain for");
      const look = () => {
        const answer = ask();
        if (answer !== undefined) end(resolve, answer);
        else if (this.errors.length > 0) fail("The page had an error before");
      };
      this.#onChange.add(look);
      look();
    });
  }

  tail() {
    return this.lines.slice(-LINES_IN_A_REPORT).join("\n");
  }
}
