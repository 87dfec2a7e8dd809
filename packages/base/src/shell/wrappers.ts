interface Wrapper {
  /** Its flags that take the next word as their value. */
  valued?: RegExp;
  /** How many words of its own stand between its flags and the command. */
  operands?: number;
  /** With such a flag it runs no command. */
  inert?: RegExp;
}

const WRAPPERS = new Map<string, Wrapper>(
  Object.entries({
    sudo: {
      valued: /^(?:-[A-Za-z]*[CDgpRrTtUu]|--(?:user|group|chdir|chroot|prompt|role|type|host))$/,
      inert: /^(?:-[elv]|--(?:edit|list|validate))$/,
    },
    doas: { valued: /^-[Cu]$/ },
    env: { valued: /^(?:-[i0v]*[CPu]|--(?:chdir|unset))$/ },
    time: { valued: /^(?:-[fo]|--(?:format|output))$/ },
    timeout: { valued: /^(?:-[ks]|--(?:kill-after|signal))$/, operands: 1 },
    gtimeout: { valued: /^(?:-[ks]|--(?:kill-after|signal))$/, operands: 1 },
    nice: { valued: /^(?:-n|--adjustment)$/ },
    nohup: {},
    stdbuf: { valued: /^-[eio]$/ },
    command: { inert: /^-p?[vV]$/ },
    exec: { valued: /^-a$/ },
    xargs: { valued: /^(?:-[0prtx]*[adEIJLnPs]|--(?:arg-file|delimiter|max-(?:args|chars|procs)))$/ },
  }),
);

const SHELL = /^(?:ba|da|k|z)?sh$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

type Wrapped = Record<"words" | "assignments" | "wrappers", string[]>;

/** The command that wrappers such as `sudo` run, and the variables that they set for it. */
export function unwrap(command: Wrapped): Wrapped {
  const { words, assignments, wrappers } = command;
  const wrapper = WRAPPERS.get(programOf(words));
  if (!wrapper) return command;
  const set = [...assignments];
  let at = 1;
  for (let word = words[at]; word !== undefined; word = words[at]) {
    if (wrapper.inert?.test(word)) return command;
    if (ASSIGNMENT.test(word)) set.push(word);
    else if (!word.startsWith("-")) break;
    at += wrapper.valued?.test(word) ? 2 : 1;
  }
  const inner = words.slice(at + (wrapper.operands ?? 0));
  return inner.length > 0
    ? unwrap({ words: inner, assignments: set, wrappers: [...wrappers, programOf(words)] })
    : command;
}

/** The shell line that `bash -c` or `eval` is given. */
export function scriptOf(words: string[]): string | undefined {
  if (words[0] === "eval") return words.slice(1).join(" ");
  if (!SHELL.test(programOf(words))) return undefined;
  const operand = words.findIndex(
    (word, at) => at > 0 && !/^[-+]/.test(word) && !/^[-+]\w*[oO]$/.test(words[at - 1] ?? ""),
  );
  return words.slice(1, Math.max(operand, 0)).some((flag) => /^-[A-Za-z]*c[A-Za-z]*$/.test(flag))
    ? words[operand]
    : undefined;
}

export function programOf([path = ""]: string[]): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
