import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { parseShell } from "../src/shell/index.ts";

const commands = (line) => parseShell(line).map(({ words }) => words.join(" "));

test.each([
  ["cd app && pnpm test 2>&1 | tail -5; ls &", ["cd app", "pnpm test", "tail -5", "ls"]],
  ["(cd a; make) || { echo no; exit 1; }", ["cd a", "make", "echo no", "exit 1"]],
  ["for f in $(ls); do rm $f; done", ["ls", "rm $f"]],
  ["if test -f a; then b; elif c; then d; else e; fi", ["test -f a", "b", "c", "d", "e"]],
  ["case $x in a) git stash;; esac", ["git stash"]],
  [
    'echo "at `git rev-parse HEAD`" <(sort a)',
    ["git rev-parse HEAD", "sort a", "echo at `git rev-parse HEAD` <(sort a)"],
  ],
  ["bash -lc 'git stash && git pull'", ["git stash", "git pull"]],
  ["bash -euo pipefail -c 'make'", ["make"]],
  ["bash run.sh -c x", ["bash run.sh -c x"]],
  ['eval "git stash"', ["git stash"]],
  ["sudo -u www env -u A B=1 timeout -s KILL 5s nice -n 5 nohup git push", ["git push"]],
  ["time -p command git push", ["git push"]],
  ["find . | xargs -0 -n 1 -I {} sh -c 'rm {}'", ["find .", "rm {}"]],
  ["command -v git; env; sudo -l git", ["command -v git", "env", "sudo -l git"]],
  ["echo 'git stash' # git stash", ["echo git stash"]],
  ["cat <<'EOF' > a\ngit stash\n$(git stash)\nEOF\nls", ["cat", "ls"]],
  [
    "git commit -m \"$(cat <<'EOF'\nDon't git stash\nEOF\n)\" >/dev/null",
    ["cat", expect.stringMatching(/^git commit -m/)],
  ],
  ["g\\it 'st'ash \\\r\n  pop\r\nls", ["git stash pop", "ls"]],
  ["git stash; echo 'open", ["git stash", "echo open"]],
])("%j runs %j", (line, expected) => expect(commands(line)).toEqual(expected));

test("a command has its text, program and assignments", () => {
  expect(parseShell(`ls | CI="a b" env X=1 ./bin/jest -t 'a b' > log`)[1]).toEqual({
    text: `CI="a b" env X=1 ./bin/jest -t 'a b' > log`,
    words: ["./bin/jest", "-t", "a b"],
    program: "jest",
    wrappers: ["env"],
    outputs: ["log"],
    input: "",
    assignments: ["CI=a b", "X=1"],
    piped: true,
    masked: false,
    substituted: false,
  });
});

test.each([
  ["a && b;\n", "ab"],
  ["a; b", "b"],
  ["a | b", "b"],
  ["a && b || c", "c"],
  ["a || b && c", "bc"],
  ["(a && b); c", "c"],
  ["! a", ""],
  ["a &", ""],
  ["if a; then b; fi", "b"],
  ["b $(a)", "b"],
  ["x=$(a) && b", "ab"],
  ["sh -c 'a && b' | c", "c"],
])("if %j succeeds, then %j did not fail", (line, sure) => {
  expect(parseShell(line).flatMap(({ masked, program }) => (masked ? [] : program))).toEqual([...sure]);
});

test("no line makes it throw", () => {
  const pieces = fc.constantFrom(..."a b ( ) $( ` ' \" { } << | && ; \n if do sudo bash -c \\ $(( [[".split(" "), " ");
  fc.assert(fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => Array.isArray(parseShell(parts.join("")))));
  expect(commands(`ls; ${"$(".repeat(20_000)}`)[0]).toBe("ls");
});
