import path from "node:path";
import { applyReview, DreamError, dream, editKnowledge, listReview, openProject, undoDream } from "@botholomew/dream";

const DAY = 86_400_000;
const USAGE = {
  model: "claude-sonnet-5-6",
  requests: 3,
  input_tokens: 9000,
  output_tokens: 700,
  cache_read_tokens: 0,
  cache_write_tokens: 0,
};

/** Three weeks of a made-up project: priced and unpriced dreams, undos, edits by hand, a failed night and a pending one. */
export async function livedIn({ dir, home }, { moreFacts = 0 } = {}) {
  let time = Date.now() - 21 * DAY;
  const project = await openProject(dir, { knowledge: path.join(home, "knowledge.db"), now: () => new Date(time++) });
  const said = async (logical_path, content, quote, more = {}) => {
    const { id } = await project.threads.create({ type: "chat_session" });
    await project.threads.append(id, { role: "user", content: quote });
    const kind = logical_path.split("s/")[0];
    return { logical_path, kind, content, evidence: [{ thread_id: id, sequence: 1, quote }], ...more };
  };
  const night = async (proposal, { cost = 0.04, ...options } = {}) => {
    time += DAY;
    const propose = (_, context) => {
      context.spend({ ...USAGE, cost_usd: cost });
      return proposal;
    };
    const report = await dream(project, { engine: { name: "anthropic", propose }, lookbackHours: 100, ...options });
    if (report.rejected.length > 0 || report.error) throw new Error(JSON.stringify([report.rejected, report.error]));
    time += DAY;
    return report.id;
  };
  const edit = (...edits) => editKnowledge(project, edits);
  const pnpm = (quote) => said("preferences/package-manager.md", "Use pnpm, never npm.", quote);
  const ask = () =>
    said("instructions/migrations.md", "Ask before you run a migration.", "Always ask before you run a migration.");

  try {
    await night(
      {
        facts: [
          await pnpm("No, use pnpm, never npm. It rewrote the lockfile again."),
          await pnpm("No, use pnpm, never npm."),
          await pnpm("Use pnpm, never npm, please."),
          await ask(),
          await ask(),
          await said("decisions/deploy-day.md", "Deploy on Fridays.", "From now on we deploy on Fridays."),
          await said("facts/database.md", "Staging runs Postgres 15.", "Staging runs Postgres 15, by the way."),
          await said(
            "facts/menu.md",
            "The café menu is loaded from `menu.json`.",
            "The café menu is loaded from menu.json at start-up.",
          ),
          await said("facts/ci.md", "CI runs on Jenkins.", "Our CI runs on Jenkins."),
          await said("goals/freeze.md", "The spring menu ships first.", "This week the spring menu ships first.", {
            expires: new Date(time + 6 * DAY).toISOString().slice(0, 10),
          }),
        ],
      },
      { cost: 0.12 },
    );
    await edit(
      { action: "write", logical_path: "decisions/deploy-day.md", content: "Deploy on Tuesdays." },
      { action: "move", logical_path: "facts/menu.md", to: "facts/menu-source.md" },
      { action: "remove", logical_path: "facts/ci.md", change_note: "We left it in March" },
    );
    const undone = await night({
      facts: [
        await said(
          "facts/database.md",
          "Staging runs Postgres 17 in this test.",
          "Staging runs Postgres 17 in this test.",
        ),
        await said("preferences/emoji.md", "Put emoji in commit messages.", "Put emoji in commit messages, ha."),
      ],
    });
    await undoDream(project, undone);
    const partly = await night(
      {
        facts: [
          await said("preferences/answers.md", "Keep answers short.", "Keep answers short, I read them on my phone."),
          await said("facts/port.md", "The dev server uses port 4000.", "Today the dev server uses port 4000."),
        ],
      },
      { cost: null },
    );
    await edit({
      action: "write",
      logical_path: "preferences/answers.md",
      content: "Keep answers short, with the code first.",
    });
    await undoDream(project, partly);
    await night(
      {
        facts: [
          await said(
            "instructions/prices.md",
            "Store prices as whole cents.",
            "Store prices as whole cents, floats bit us before.",
          ),
        ],
        suggestions: [
          await said(
            "preferences/pull-requests.md",
            "Keep pull requests small.",
            "I'd rather keep pull requests small.",
            { score: 0.9 },
          ),
          await said(
            "instructions/screenshots.md",
            "Attach a screenshot to every UI change.",
            "Can you attach a screenshot to every UI change?",
            { score: 0.8 },
          ),
          await said(
            "preferences/test-names.md",
            "Name tests after the behaviour.",
            "I like to name tests after the behaviour.",
            { score: 0.6 },
          ),
        ],
      },
      { cost: 0.07 },
    );
    const [first] = await listReview(project);
    await applyReview(project, [{ id: first.id, verdict: "keep" }]);
    const filler = Array.from({ length: moreFacts }, (_, index) => ({
      action: "write",
      logical_path: `facts/table-${index}.md`,
      content: `Table ${index} seats ${2 + (index % 5)}.`,
    }));
    await edit(...filler);
    time += 8 * DAY;
    const pending = await night(
      {
        facts: [
          await said(
            "decisions/payments.md",
            "Take payments through Stripe.",
            "We decided to take payments through Stripe.",
          ),
        ],
      },
      { review: true },
    );
    const fail = async () => {
      const ready = () => {
        throw new DreamError("bad_key", "The API key was refused.", { hint: "Check ANTHROPIC_API_KEY." });
      };
      const again = await openProject(dir, { knowledge: path.join(home, "knowledge.db") });
      await dream(again, { engine: { name: "anthropic", ready, propose: () => ({}) } }).finally(() => again.close());
    };
    return { undone, partly, pending, fail };
  } finally {
    await project.close();
  }
}
