import { on } from "node:events";
import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { PassThrough } from "node:stream";

const [BRACKET_PASTES, PLAIN_PASTES] = ["\x1b[?2004h", "\x1b[?2004l"];

interface Press {
  text: string | undefined;
  key: Key;
  pasted: boolean;
}

/** The terminal, key by key. Keys that are typed ahead wait their turn, and pasted text is never taken for commands. */
export class Keyboard {
  readonly #ended = new AbortController();
  readonly #end = (): void => this.#ended.abort();
  readonly #presses: AsyncIterator<(string | Key | undefined)[]>;
  #pasting = false;

  constructor() {
    emitKeypressEvents(process.stdin);
    this.#presses = on(process.stdin, "keypress", { signal: this.#ended.signal });
    process.stdin.once("end", this.#end);
    process.on("SIGHUP", this.#end).on("SIGTERM", this.#end);
    // A terminal that was closed fails every write, and the choices made must still be saved.
    for (const stream of [process.stdin, process.stdout]) stream.on("error", this.#end);
    this.#take(true);
  }

  /** A key's name, or its character. Null once the person interrupts, or the terminal is gone. */
  async readKey(): Promise<string | null> {
    for (let press = await this.#next(); press && !isInterrupt(press.key); press = await this.#next())
      if (!press.pasted && !press.key.ctrl) return press.key.name ?? press.text ?? "";
    return null;
  }

  /** Lets the person change one line in place. Null if they give up with Esc or Ctrl-C. */
  async editLine(prompt: string, line: string): Promise<string | null> {
    const editor = createInterface({ input: new PassThrough(), output: process.stdout, terminal: true, prompt });
    try {
      editor.prompt();
      editor.write(line);
      for (let press = await this.#next(); press; press = await this.#next()) {
        const { text, key, pasted } = press;
        if (pasted) editor.write(text?.replace(/\p{Cc}/gu, " ") ?? "");
        else if (key.name === "return" || key.name === "enter") return editor.line;
        else if (key.name === "escape" || isInterrupt(key)) break;
        else editor.write(text, key);
      }
      return null;
    } finally {
      editor.write(null, { name: "end" });
      editor.close();
      process.stdout.write("\n");
    }
  }

  /** Gives the terminal to another program for a while. */
  async lend<T>(use: () => Promise<T>): Promise<T> {
    this.#take(false);
    return use().finally(() => this.#take(true));
  }

  close(): void {
    this.#take(false);
    this.#end();
    process.off("SIGHUP", this.#end).off("SIGTERM", this.#end);
  }

  #take(taken: boolean): void {
    process.stdin.setRawMode(taken);
    process.stdout.write(taken ? BRACKET_PASTES : PLAIN_PASTES);
    if (taken) process.stdin.resume();
    else process.stdin.pause();
  }

  async #next(): Promise<Press | null> {
    const result = await this.#presses.next().catch((): null => null);
    if (result?.done !== false) return null;
    const [given, key] = result.value;
    if (typeof key !== "object") return null;
    const text = typeof given === "string" ? given : undefined;
    if (key.name !== "paste-start" && key.name !== "paste-end") return { text, key, pasted: this.#pasting };
    this.#pasting = key.name === "paste-start";
    return this.#next();
  }
}

function isInterrupt({ ctrl, name }: Key): boolean {
  return ctrl === true && (name === "c" || name === "d");
}
