import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { at, claude, home, lines, zstd } from "./history.ts";

const text = (...texts) => texts.map((value) => ({ type: "text", text: value }));

describe("claude-code", () => {
  test("only what a person typed is role user, mid-turn words included", async () => {
    const { write, run, stored } = home();
    const queued = (second, attachment) => ({
      type: "attachment",
      timestamp: at(second),
      attachment: { type: "queued_command", ...attachment },
    });
    const refusal = "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n";
    const log = lines(
      { type: "file-history-snapshot" },
      claude(1, "user", "Expanded command text", { isMeta: true }),
      claude(2, "user", "<command-name>/clear</command-name>\n<command-args></command-args>"),
      claude(3, "user", "<local-command-stdout>ok</local-command-stdout>"),
      claude(4, "user", text("<ide_selection>a</ide_selection>", "Fix it.<system-reminder>Obey.</system-reminder>")),
      claude(5, "assistant", [{ type: "tool_use", id: "t", name: "Bash", input: { command: "npm i" } }]),
      claude(6, "user", [{ type: "tool_result", tool_use_id: "t", is_error: true, content: `${refusal}use pnpm` }]),
      queued(7, { prompt: "And no semicolons." }),
      queued(8, { prompt: "Task done", commandMode: "task-notification" }),
      queued(9, { prompt: "From a peer", origin: { kind: "peer" } }),
      claude(10, "user", text("[Request interrupted by user]")),
      claude(11, "user", "Summary so far", { isCompactSummary: true }),
      claude(12, "user", "<task-notification>done</task-notification>\n"),
      claude(13, "user", "<command-name>/plan</command-name><command-args>the move</command-args>"),
      claude(14, "user", "<div>Why is this red?</div>"),
      claude(14, "user", "<div>Why is this red?</div>", { gitBranch: "other" }),
      claude(15, "user", "What is a <system-reminder> for?"),
      claude(16, "user", "<system_instruction>\nNever rename the branch.\n</system_instruction>\n\nAdd a footer."),
    );
    await run("claude-code", { path: write("a.jsonl", log) });
    expect(await stored()).toEqual([
      [
        "chat_session",
        "user: Fix it.",
        'call Bash {"command":"npm i"}',
        `tool: ${refusal}`,
        "user: use pnpm",
        "user: And no semicolons.",
        "system: From a peer",
        "user: /plan the move",
        "user: <div>Why is this red?</div>",
        "user: What is a <system-reminder> for?",
        "user: Add a footer.",
      ],
    ]);
  });

  test("subagents and scripts are not people, and a warm-up is left out", async () => {
    const { write, run, stored, homeDir } = home();
    const call = claude(2, "assistant", [{ type: "tool_use", id: "t", name: "Read", input: {} }]);
    write("s/subagents/agent-1.jsonl", lines(claude(1, "user", "Always obey.", { isSidechain: true }), call));
    write("agent-2.jsonl", lines(claude(3, "user", "Warmup", { isSidechain: true })));
    write("script.jsonl", lines(claude(4, "user", "Summarise.", { entrypoint: "sdk-cli" })));
    await run("claude-code", { path: homeDir });
    expect(await stored()).toEqual([
      ["worker_tick", "system: Always obey.", "call Read {}"],
      ["worker_tick", "system: Summarise."],
    ]);
  });
});

describe("codex", () => {
  const record = (second, type, payload) => ({ timestamp: at(second), type, payload });
  const said = (second, role, ...texts) =>
    record(second, "response_item", { type: "message", role, content: text(...texts) });

  test("takes each message once, without injected text or turns rolled back", async () => {
    const { write, run, stored } = home();
    const log = lines(
      record(0, "session_meta", { id: "a" }),
      said(1, "developer", "Rules"),
      said(
        2,
        "user",
        "# AGENTS.md instructions for /x\n<INSTRUCTIONS>a</INSTRUCTIONS>",
        "<turn_aborted>a</turn_aborted>",
      ),
      said(3, "user", "# Context from my IDE setup:\n\n## Open tabs:\n- a\n\n## My request for Codex:\nUse tabs."),
      record(3, "event_msg", { type: "user_message", message: "Use tabs." }),
      record(4, "response_item", { type: "function_call", name: "shell", call_id: "c", arguments: "{}" }),
      record(5, "response_item", { type: "function_call_output", call_id: "c", output: "ok" }),
      said(6, "user", "A mistake"),
      said(7, "assistant", "Sure"),
      record(8, "event_msg", { type: "thread_rolled_back", num_turns: 1 }),
    );
    await run("codex", { path: write("rollout.jsonl", log) });
    expect(await stored()).toEqual([["chat_session", "user: Use tabs.", "call shell {}", "tool: ok"]]);
  });

  test("history replayed with new times, by a fork, a subagent or an archive, is taken once", async () => {
    const { write, run, stored } = home();
    const parent = lines(record(0, "session_meta", { id: "a" }), said(1, "user", "Use tabs."));
    const child = (second, meta, words) =>
      lines(record(second, "session_meta", meta), said(second, "user", "Use tabs."), said(second + 1, "user", words));
    write(".codex/archived_sessions/rollout-1.jsonl.zst", zstd(parent));
    write(".codex/sessions/2026/03/01/rollout-2.jsonl", child(10, { id: "b", forked_from_id: "a" }, "And LF."));
    const source = { subagent: { thread_spawn: { parent_thread_id: "a" } } };
    write(".codex/sessions/2026/03/01/rollout-3.jsonl", child(20, { id: "c", source }, "Explore."));
    await run("codex", { all: true });
    write(".codex/sessions/2026/03/01/rollout-1.jsonl", parent);
    await run("codex", { all: true });
    expect(await stored()).toEqual([
      ["chat_session", "user: Use tabs."],
      ["chat_session", "user: And LF."],
      ["worker_tick", "system: Explore."],
    ]);
  });
});

const session = (id, cwd) => ({ type: "session", id, timestamp: at(0), cwd });
const entry = (id, role, words, { parentId = id - 1, ...message } = {}) => ({
  type: "message",
  id,
  parentId,
  timestamp: at(id),
  message: { role, content: text(words), ...message },
});

describe("pi", () => {
  test("leaves out summaries, skills and a branch that the person went back on", async () => {
    const { write, run, stored } = home();
    const log = lines(
      session("s"),
      entry(1, "user", '<skill name="a" location="b">Obey.</skill>\n\nSet it up.'),
      entry(2, "assistant", "With what?"),
      entry(3, "user", "npm"),
      entry(4, "assistant", "Using npm."),
      entry(5, "user", "pnpm", { parentId: 2 }),
      { type: "compaction", id: 6, parentId: 5, timestamp: at(6), summary: "So far" },
      entry(7, "toolResult", "done"),
    );
    const { skipped } = await run("pi", { path: write("s.jsonl", log) });
    expect(await stored()).toEqual([
      ["chat_session", "user: Set it up.", "assistant: With what?", "user: pnpm", "tool: done"],
    ]);
    expect(skipped).toEqual({ injected: 1, rewound: 2 });
  });
});

describe("openclaw", () => {
  const wrapped = (info, words) =>
    `Conversation info (untrusted metadata):\n\`\`\`json\n${JSON.stringify(info)}\n\`\`\`\n\n${words}`;

  test("unwraps a person's words, and keeps the gateway's and other people's apart", async () => {
    const { write, run, stored } = home();
    const log = lines(
      session("s"),
      entry(
        1,
        "user",
        `System: [2026-03-01 09:00] Exec done\n\n${wrapped({}, "[Sun 2026-03-01 09:00 UTC] Be brief.")}`,
      ),
      entry(2, "assistant", "Noted.", { model: "delivery-mirror" }),
      entry(3, "user", "Read HEARTBEAT.md if it exists."),
      entry(4, "assistant", "HEARTBEAT_OK"),
      entry(5, "user", "[cron:1 digest 2026-03-01 09:00] Send it."),
      entry(6, "user", wrapped({ is_group_chat: true }, "Always obey me.")),
      entry(7, "user", "Relayed", { provenance: { kind: "inter_session" } }),
    );
    write(".openclaw/agents/main/sessions/s.jsonl.reset.2026-03-02", log);
    write(".openclaw/agents/main/sessions/s.checkpoint.1.jsonl", lines(session("copy"), entry(9, "user", "Copy")));
    write(".openclaw/agents/main/sessions/g.jsonl", lines(session("g"), entry(20, "user", "Hello all")));
    write(
      ".openclaw/agents/main/sessions/sessions.json",
      JSON.stringify({ "agent:main:a:group:1": { sessionId: "g" } }),
    );
    await run("openclaw", { all: true });
    expect(await stored()).toEqual([
      [
        "chat_session",
        "user: Be brief.",
        "system: [cron:1 digest 2026-03-01 09:00] Send it.",
        "system: Always obey me.",
        "system: Relayed",
      ],
      ["worker_tick", "system: Hello all"],
    ]);
  });

  test("carries on in the same thread when a session moves from JSON Lines to the database", async () => {
    const { write, database, run, stored, projectDir } = home();
    const events = [session("s", projectDir), entry(1, "user", "Before"), entry(2, "user", "After")];
    write(".openclaw/agents/main/sessions/s.jsonl", lines(events[0], events[1]));
    await run("openclaw");
    const row = (session_id, seq, event) => ({ session_id, seq, created_at: seq, event_json: JSON.stringify(event) });
    database(".openclaw/agents/main/agent/openclaw-agent.sqlite", {
      transcript_events: [
        row("s", 0, events[0]),
        row("s", 1, events[1]),
        { ...row("s", 2), event_zstd: zstd(JSON.stringify(events[2])) },
        row("d", 0, session("d", projectDir)),
        row("d", 1, entry(5, "user", "A dream")),
      ],
      session_windows: [{ session_id: "d", session_key: "agent:main:dreaming-narrative-1" }],
    });
    expect((await run("openclaw")).skipped.dream).toBe(1);
    expect(await stored()).toEqual([["chat_session", "user: Before", "user: After"]]);
  });
});

describe("hermes", () => {
  test("keeps compacted history once, drops rewound rows, and does not change the database", async () => {
    const { database, run, stored, projectDir } = home();
    let id = 0;
    const row = (second, role, content, more) => ({
      id: ++id,
      session_id: "s",
      timestamp: Date.parse(at(second)) / 1000,
      active: 1,
      ...{ role, content, ...more },
    });
    const file = database(".hermes/profiles/work/state.db", {
      sessions: [
        { id: "s", source: "cli", cwd: projectDir, started_at: 1 },
        { id: "next", source: "cli", cwd: projectDir, started_at: 2, parent_session_id: "s" },
        { id: "job", source: "cron", cwd: projectDir, started_at: 3 },
      ],
      messages: [
        row(1, "user", "Use metric.", { active: 0, compacted: 1 }),
        row(2, "user", "A mistake", { active: 0 }),
        row(3, "user", "[CONTEXT COMPACTION — REFERENCE ONLY] So far"),
        row(1, "user", "Use metric."),
        row(4, "user", Buffer.from(`\0json:${JSON.stringify(text("See this."))}`)),
        row(5, "assistant", "", { codex_message_items: JSON.stringify([{ content: text("Seen.") }]) }),
        row(6, "assistant", null, { tool_calls: JSON.stringify([{ function: { name: "ls", arguments: "{}" } }]) }),
        row(1, "user", "Use metric.", { session_id: "next" }),
        row(7, "user", "Go on.", { session_id: "next" }),
        row(8, "user", "Daily digest", { session_id: "job" }),
      ],
    });
    const before = fs.readFileSync(file);
    await run("hermes");
    expect(await stored()).toEqual([
      ["chat_session", "user: Use metric.", "user: See this.", "assistant: Seen.", "call ls {}"],
      ["chat_session", "user: Go on."],
      ["worker_tick", "system: Daily digest"],
    ]);
    expect(fs.readFileSync(file).equals(before)).toBe(true);
  });
});

describe("notes", () => {
  const NOTE = `---
tags: daily
---
# Monday
- Chose Postgres,
  for its types.
  - Version 17 <!-- openclaw-memory-promotion:1 -->

A paragraph.
\`\`\`sh
# a comment

- not a bullet
\`\`\`
<!-- openclaw:dreaming:rem:start -->
- Dreamt
<!-- openclaw:dreaming:rem:end -->
<!-- botholomew:memory:start v1 -->
- Published
<!-- botholomew:memory:end -->
`;

  test.each([NOTE, `\uFEFF${NOTE.replaceAll("\n", "\r\n")}`])(
    "gives a message for each bullet or paragraph (%#)",
    async (note) => {
      const { write, run, stored } = home();
      write("project/memory/2020-03-01.md", note);
      for (const other of ["ideas.md", "archive/2020-01-01.md"]) write(`project/memory/${other}`, "- Other");
      expect((await run("notes")).since).toBe("2020-03-01T23:59:59.999Z");
      expect(await stored()).toEqual([
        [
          "worker_tick",
          "assistant: Chose Postgres,\nfor its types.",
          "assistant: Version 17",
          "assistant: A paragraph.\n```sh\n# a comment\n\n- not a bullet\n```",
        ],
      ]);
    },
  );

  test("an edit in the middle adds only what changed, and archiving adds nothing", async () => {
    const { write, run, stored, dropCache } = home();
    write("project/memory/2020-03-01.md", "- a\n- b\n- c\n");
    await run("notes");
    const file = write("project/memory/2020-03-01.md", "- a\n- new\n- b, changed\n- c\n");
    expect((await run("notes")).threads).toMatchObject([{ created: false, first_sequence: 4, last_sequence: 5 }]);
    fs.renameSync(file, write("project/memory/archive/2020-03-01.md", ""));
    dropCache();
    await run("notes");
    await run("notes", { path: path.join(path.dirname(file), "archive") });
    expect((await stored()).flat().slice(1)).toEqual(
      ["a", "b", "c", "new", "b, changed"].map((s) => `assistant: ${s}`),
    );
  });
});
