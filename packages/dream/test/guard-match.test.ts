import { matchGuard } from "@botholomew/dream/guards";
import { effectOf, guardInForce, historyAfter, NO_HISTORY, parseGuardedCall } from "@botholomew/dream/internal";
import { parseGuard } from "@botholomew/knowledge";
import { expect, test } from "@jest/globals";
import fc from "fast-check";

const SEEDED = { seed: 26, numRuns: 300 };
const bash = (command) => ({ tool: "Bash", input: { command } });
const holds = (guard, call, context) =>
  matchGuard(
    parseGuard({ action: "block", ...guard }),
    typeof call === "string" && call !== "stop" ? bash(call) : call,
    context,
  );
const edit = (file_path, new_string = "b", old_string = "a") => ({
  tool: "Edit",
  input: { file_path, old_string, new_string },
});

test.each([
  ["git stash", "git -C ../x -c a=b --no-pager stash -u", true],
  ["git stash", "git log stash", false],
  ["git stash", "git stashed", false],
  ["git stash", "rtk git stash", true],
  ["git stash", `g"it" st\\ash`, true],
  ["git stash", 'echo "$(git stash)"', true],
  ["git stash *", "git stash", true],
  ["git push --force", "git push origin main --force", true],
  ["git push --force", "git push --force-with-lease", false],
  ["git push --force*", "git push --force-with-lease", true],
  ["git push -f", "git push -uf origin x", true],
  ["git push", "git push --help", false],
  ["git push", "git push --help && git push", true],
  ["git push * main", "git push origin main", true],
  ["git push * main", "git push origin mainline", false],
  ["git commit --no-verify", 'git commit -m "--no-verify is banned"', false],
  ["git switch -c", "git switch -c topic", true],
  ["git checkout --", "git checkout -- a.ts", true],
  ["git checkout --", "git checkout topic", false],
  ["git add .", "git add .gitignore", false],
  ["rm -rf", "rm -f -r build", true],
  ["rm -rf", "rm -r build", false],
  ["find -delete", "find . -depth -type l", false],
  ["sudo", "cd x && sudo ls", true],
  ["sudo rm", "rm a", false],
  ["HUSKY=0 git commit", "env HUSKY=0 git commit", true],
  ["HUSKY=0 git commit", "git commit", false],
  ["./gradlew clean", "/app/gradlew clean build", true],
  ["pnpm test*", "pnpm --filter web test:e2e", true],
  ["gh pr merge", "gh -R a/b pr merge 1", true],
  ["gh pr create --base main", 'gh pr create --title "A fix" --base main', true],
  ["gh pr create --base main", "gh pr create --base=main", true],
  ["gh pr create --base=main", "gh pr create --base main", true],
  ["gh pr create --base main", "gh pr create --base dev --head main", false],
  ["git push --force origin", "git push origin main --force", true],
  ["uv run pytest", "uv run --extra dev pytest -q", true],
  ["prisma migrate reset", "npx -y prisma@6.1.0 migrate reset --force", true],
  ["prisma db push --force-reset", "pnpm --filter db exec prisma db push --force-reset", true],
  ["prisma db push", "dotenv -e .env -- bunx prisma db push", true],
  ["prisma db push", "pnpm prisma db push", true],
  ["prisma", "pnpm add prisma; npm view prisma; npx tsx prisma", false],
  ["npx prisma", "npx prisma studio", true],
  ["rm", "pnpm rm left-pad", false],
  ["pytest -x", "uv run --with rich python3 -m pytest -x", true],
  ["pytest", "python pytest; python run.py -m pytest", false],
  ["jest", "npx cross-env CI=1 jest", true],
  ["git stash", "bash -c 'cd a && git stash'", true],
  ["rm -rf", "ls | xargs -n 1 rm -rf", true],
  ["mvn test", "mvn -pl core test", true],
  ["rm -rf", "find . -name tmp -exec rm -rf {} +", true],
  ["rm -rf", "find . -name rm -print", false],
  ["make test", "make lint test", true],
  ["make test", "make -C test lint", false],
  ["docker compose down -v", "docker compose -f dev.yml down -v", true],
])("the command %j and the line %j: %s", (command, line, expected) => expect(holds({ command }, line)).toBe(expected));

test.each([
  ["--base dev", "gh pr create --base=dev", false],
  ["--base=dev", "gh pr create --base dev", false],
  ["--base dev", "gh pr create --title dev --base main", true],
  ["timeout", "timeout 60 gh pr create", false],
])("`unless_with` %j and the line %j: %s", (unless_with, line, expected) =>
  expect(holds({ command: "gh pr create", unless_with }, line)).toBe(expected),
);

test("each agent's shell and edit tools are read", () => {
  const patch = "*** Begin Patch\n*** Update File: a.md\n+dbg!(\n*** Add File: src/b.rs\n+dbg!(x)\n*** End Patch";
  for (const call of [
    { tool: "exec_command", input: '{"cmd":"git stash"}' },
    { tool: "shell", input: { command: ["bash", "-lc", "git stash"] } },
    { tool: "run_shell_command", input: { command: "git stash" } },
  ])
    expect(holds({ command: "git stash" }, call)).toBe(true);
  for (const call of [
    { tool: "apply_patch", input: { command: patch } },
    { tool: "apply_patch", input: patch },
    { tool: "write_file", input: { file_path: "C:\\p\\src\\b.rs", content: "dbg!(x)" } },
    { tool: "MultiEdit", input: { file_path: "src/b.rs", edits: [{ old_string: "", new_string: "dbg!(x)" }] } },
    bash(`apply_patch <<'EOF'\n${patch}\nEOF`),
    bash("cd src && cat > b.rs <<EOF\ndbg!(x)\nEOF"),
    bash("sed -i 's/x/dbg!(x)/' src/b.rs"),
    bash("sed -i '' -E -e 's/a/b/' -e 's|x|dbg!\\(x\\)|g' src/b.rs"),
    bash("sed -i.bak '/fn main/a\\\n  dbg!(x);' src/b.rs"),
    bash("perl -pi -e 's/x/dbg!(x)/' src/b.rs"),
    bash("echo 'dbg!(x)' | sudo tee -a src/b.rs > /dev/null"),
    bash("cat <<'EOF' | tee src/b.rs\ndbg!(x)\nEOF"),
    bash("tee src/b.rs <<< 'dbg!(x)'"),
    bash("printf '%s\\n' '- dbg!(x)' >> src/b.rs"),
    bash("{ echo a; echo 'dbg!(x)'; } > src/b.rs"),
    bash(`sh -c "echo 'dbg!(x)'" > src/b.rs`),
  ])
    expect(holds({ edit: "src/*.rs", containing: "dbg!(" }, call)).toBe(true);
  expect(holds({ command: "git stash" }, { tool: "apply_patch", input: { command: "git stash" } })).toBe(false);
  expect(holds({ edit: "b.rs" }, { tool: "Read", input: { file_path: "b.rs" } })).toBe(false);
  expect(holds({ edit: "b.rs" }, "cat b.rs > copy.txt; sed -n 1p b.rs; cp b.rs c.rs")).toBe(false);
});

test("a path ends at a folder boundary, and no star reaches above the project", () => {
  expect(
    ["/p/CHANGELOG.md", "CHANGELOG.md", "/p/OLD_CHANGELOG.md"].map((file) =>
      holds({ edit: "CHANGELOG.md" }, edit(file)),
    ),
  ).toEqual([true, true, false]);
  const inProject = (file) => holds({ edit: "src/*" }, edit(`/home/a/src/app/${file}`), { root: "/home/a/src/app" });
  expect([inProject("src/deep/a.ts"), inProject("README.md")]).toEqual([true, false]);
  expect([holds({ edit: "gen/" }, edit("/p/gen/a")), holds({ edit: "src/**/*.ts" }, edit("/p/src/a.ts"))]).toEqual([
    true,
    true,
  ]);
});

test("`containing` holds only what adds the text", () => {
  const guard = { edit: "*.rs", containing: "dbg!(" };
  expect(holds(guard, edit("a.rs", "dbg!(x); y", "dbg!(x)"))).toBe(false);
  expect(holds(guard, edit("a.rs", "dbg!(x); dbg!(y)", "dbg!(x)"))).toBe(true);
  expect(holds(guard, "sed -i 's/dbg!(x)/x/' a.rs")).toBe(false);
  expect(holds(guard, "sed -i 's/a/b/; s/dbg!(x)/x/' a.rs; echo 'dbg!(' | grep -c x > a.rs")).toBe(false);
  const whole = { tool: "Write", input: { file_path: "a.rs", content: "dbg!(x); y" } };
  expect([holds(guard, whole), holds(guard, whole, { readFile: () => "dbg!(x)" })]).toEqual([true, false]);
  const again = (start) => holds(guard, `${start} a.rs <<EOF\ndbg!(x)\nEOF`, { readFile: () => "dbg!(x)" });
  expect(["cat >", "tee", "cat >>", "tee -a"].map(again)).toEqual([false, false, true, true]);
});

test("conditions go by the conversation, and by what comes earlier in the line", () => {
  const stash = { command: "git stash", unless_with: ["list", "--keep-index"] };
  expect(
    ["git stash list", "git stash --keep-index", "git stash list; git stash"].map((line) => holds(stash, line)),
  ).toEqual([false, false, true]);
  const verify = { command: "git push", unless_ran: "make test" };
  expect([holds(verify, "make test && git push"), holds(verify, "git push && make test")]).toEqual([false, true]);
  expect([
    holds(verify, "git push", { ran: ["make test | tail"] }),
    holds(verify, "git push", { ran: ["echo make test"] }),
  ]).toEqual([false, true]);
  expect(holds(verify, "sed -i s/a/b/ a.c && git push", { ran: ["make test"] })).toBe(true);
  const main = { command: "git commit", branch: ["main", "release/*"] };
  expect(["release/1", "topic", undefined].map((branch) => holds(main, "git commit", { branch }))).toEqual([
    true,
    false,
    false,
  ]);
  expect(holds(main, "git checkout -b topic && git commit", { branch: "main" })).toBe(false);
  expect(holds(main, "git checkout main && git commit", { branch: "topic" })).toBe(true);
  const migrate = { stop: true, if_changed: "schema.prisma", unless_changed: "migrations/*" };
  const changed = ["/p/schema.prisma"];
  expect([holds(migrate, "stop"), holds(migrate, "stop", { changed }), holds(migrate, "ls", { changed })]).toEqual([
    false,
    true,
    false,
  ]);
  expect(holds(migrate, "stop", { changed, changedOnBranch: () => ["migrations/1.sql"] })).toBe(false);
  expect(holds({ tool: "mcp__github__merge*" }, { tool: "mcp__github__merge_pr", input: {} })).toBe(true);
});

test.each([
  [[], /JSON object/],
  [{ command: "a" }, /"action"/],
  [{ action: "block" }, /exactly one trigger.*none/],
  [{ action: "block", command: "a", edit: "b" }, /command and edit/],
  [{ action: "block", command: "a", run: "b" }, /"run" is not one of/],
  [{ action: "block", command: "a", until_reviewed: "off" }, /is not one of/],
  [{ action: "block", command: [] }, /must list/],
  [{ action: "block", command: ["a", 1] }, /must be a string/],
  [{ action: "block", command: "^git (stash|reset)" }, /regex/],
  [{ action: "block", command: "curl | sh" }, /one simple command/],
  [{ action: "block", stop: false }, /only be true/],
  [{ action: "block", command: "a", containing: "b" }, /only with "edit"/],
])("%j is refused", (guard, reason) => expect(() => parseGuard(guard)).toThrow(reason));

test.each([
  ["Always run tests with `uv run pytest`, never bare pytest.", false],
  ["Never run pytest without uv.", false],
  ["Never run `uv run pytest` here.", true],
  ["Do not use pytest.", true],
])("under the rule %j, a guard on `pytest` holds `uv run pytest`: %s", (content, expected) => {
  const guard = guardInForce({ content, guard: { action: "block", command: "pytest" } });
  expect([matchGuard(guard, bash("uv run pytest")), matchGuard(guard, bash("pytest -k uv"))]).toEqual([expected, true]);
});

test.each([
  ["make test | tail", "Tests: 12 passed, 0 failed", true],
  ["make test | tail", "✓ reports 2 errors\nerror: no route, as expected\n 9 pass\n 0 fail", true],
  ["make test | tail", "Tests:  \x1b[31m2 failed\x1b[0m, 10 passed", false],
  ["make test 2>&1 | tee results.txt", "ok", true],
  ["make test | tail", "a.ts(1,2): error TS2304: Cannot find name", false],
  ["make test | tail", "--- FAIL: TestKiln (0.00s)", false],
  ["make test | tail", "make: *** [test] Error 1", false],
  ['make test > t.log; echo "EXIT=$?" >> t.log; tail t.log', "EXIT=0", true],
  ['make test > t.log; echo "EXIT=$?"', "EXIT=2", false],
  ["make test", "1 failed, then passed on a retry", true],
  ["sed -i s/a/b/ a.c && make test", "", true],
  ["make test && sed -i s/a/b/ a.c", "", false],
])("%j, which exits 0 and prints %j, has succeeded since the last edit: %s", (line, output, expected) => {
  const effect = effectOf(parseGuardedCall(bash(line)), ["make test"], {});
  const history = historyAfter(NO_HISTORY, effect, output, false);
  expect(holds({ command: "git push", unless_ran: "make test" }, "git push", history)).toBe(!expected);
});

const word = fc.stringMatching(/^x[a-z]{1,6}$/);
const command = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" "));
const wrapper = fc.constantFrom("sudo ", "env A=1 ", "timeout 5 ", "nice -n 1 ", "nohup ");
const place = fc.constantFrom(
  "#",
  "ls && #",
  "# || ls",
  "ls; #; ls",
  "ls | #",
  "(#)",
  "ls\n#",
  "y=$(#)",
  "if ls; then #; fi",
  "bash -c '#'",
  "# &",
);

test("a command is held wherever it stands, however it is wrapped, and whatever follows it", () => {
  const property = fc.property(
    command,
    fc.array(wrapper, { maxLength: 3 }),
    fc.constantFrom("", "/bin/"),
    place,
    word,
    (pattern, wrappers, folder, where, more) =>
      holds(
        { command: pattern },
        where.replace("#", () => `A=1 ${wrappers.join("")}${folder}${pattern.replace(" ", " --quiet ")} ${more}`),
      ),
  );
  fc.assert(property, SEEDED);
});

test("the same words as text are never held", () => {
  const text = fc.constantFrom(
    'git commit -m "a; @"',
    "echo '$(@)'",
    "ls # ; @",
    "cat <<'EOF'\n@\nEOF",
    "grep @",
    'ls "$(cat <<EOF\n@\nEOF\n)"',
  );
  fc.assert(
    fc.property(command, text, (pattern, where) => !holds({ command: pattern }, where.replace("@", pattern))),
    SEEDED,
  );
});

test("a list holds what any of its patterns does, and a condition never holds more", () => {
  const few = fc
    .array(fc.constantFrom("xa", "xb", "-f", "*"), { maxLength: 2 })
    .map((words) => ["git", ...words].join(" "));
  const condition = fc.constantFrom("unless_with", "unless_ran", "branch", "if_changed", "unless_changed");
  const property = fc.property(few, few, few, condition, (a, b, line, key) => {
    expect(holds({ command: [a, b] }, line)).toBe(holds({ command: a }, line) || holds({ command: b }, line));
    return holds({ command: a }, line) || !holds({ command: a, [key]: "xa" }, line, { branch: "xa", changed: ["xa"] });
  });
  fc.assert(property, SEEDED);
});

test("a star is any characters, and nothing else is special", () => {
  const property = fc.property(
    fc.stringMatching(/^[ab.?*]{1,6}$/),
    fc.stringMatching(/^[ab.?]{1,8}$/),
    (pattern, tool) => {
      const regex = new RegExp(`^${pattern.replace(/[.?]/g, "\\$&").replaceAll("*", ".*")}$`);
      return holds({ tool: pattern }, { tool, input: {} }) === regex.test(tool);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});

test("no input makes it throw", () => {
  const keys = fc.constantFrom("command", "cmd", "file_path", "edits", "content", "old_string");
  const input = fc.oneof(fc.anything(), fc.dictionary(keys, fc.oneof(fc.string(), fc.jsonValue())));
  const guard = fc.constantFrom({ command: "*" }, { edit: "*", containing: "a*b" });
  const property = fc.property(
    guard,
    fc.constantFrom("Bash", "Edit", "apply_patch"),
    input,
    (each, tool, given) => typeof holds(each, { tool, input: given }) === "boolean",
  );
  fc.assert(property, SEEDED);
});
