import { askGit } from "@botholomew/base";
import { CliError } from "../errors.ts";
import { type Job, type JobFile, shortHash } from "./jobs.ts";

/** A runner keeps nothing, so unless there is a PostgreSQL store, the last export lives on a branch of its own. */
const STEPS = `
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # npm 12 refuses git and tarball URLs unless they are allowed. "root" allows only the one that is named.
      - name: Install Botholomew
        env:
          PACKAGE: \${{ vars.BOTHOLOMEW_PACKAGE }}
        run: npm install --global --allow-git=root --allow-remote=root "\${PACKAGE:?Set the repository variable BOTHOLOMEW_PACKAGE to a git or tarball URL}"
      - name: Continue the open pull request, if there is one
        env:
          GH_TOKEN: \${{ github.token }}
        run: |
          git ls-files --error-unmatch dreams/project.json
          git config user.name Botholomew
          git config user.email 41898282+github-actions[bot]@users.noreply.github.com
          open=$(gh pr list --head "$DREAM_BRANCH" --json number,isCrossRepository --jq 'map(select(.isCrossRepository | not))[0].number // empty')
          echo "OPEN_PULL_REQUEST=$open" >> "$GITHUB_ENV"
          git switch --force-create "$DREAM_BRANCH"
          if [ -n "$open" ]; then git merge --no-edit "origin/$DREAM_BRANCH"; fi
      - name: Restore knowledge
        env:
          BOTHOLOMEW_KNOWLEDGE_URL: \${{ secrets.BOTHOLOMEW_KNOWLEDGE_URL }}
        run: |
          if [ -z "$BOTHOLOMEW_KNOWLEDGE_URL" ] && git show-ref --quiet "origin/$KNOWLEDGE_BRANCH"; then
            git show "origin/$KNOWLEDGE_BRANCH:knowledge.jsonl" | botholomew knowledge import
          fi
      - name: Dream
        env:
          ANTHROPIC_API_KEY: \${{ secrets.ANTHROPIC_API_KEY }}
          BOTHOLOMEW_KNOWLEDGE_URL: \${{ secrets.BOTHOLOMEW_KNOWLEDGE_URL }}
        run: botholomew dream \${MODE:+--mode "$MODE"} --format markdown | tee "$RUNNER_TEMP/report.md" >> "$GITHUB_STEP_SUMMARY"
      - name: Open a pull request
        env:
          GH_TOKEN: \${{ github.token }}
        run: |
          git add --all .
          git reset --quiet -- threads dreams logs
          if git diff --cached --quiet; then exit 0; fi
          git commit --quiet --message "Dream of $(date -u +%F)"
          git push --force-with-lease origin "$DREAM_BRANCH"
          head -c 60000 "$RUNNER_TEMP/report.md" > "$RUNNER_TEMP/body.md"
          if [ -n "$OPEN_PULL_REQUEST" ]; then
            gh pr comment "$OPEN_PULL_REQUEST" --body-file "$RUNNER_TEMP/body.md"
          else
            gh pr create --head "$DREAM_BRANCH" --base "$GITHUB_REF_NAME" --title "Dream of $(date -u +%F)" --body-file "$RUNNER_TEMP/body.md"
          fi
      - name: Save knowledge
        env:
          BOTHOLOMEW_KNOWLEDGE_URL: \${{ secrets.BOTHOLOMEW_KNOWLEDGE_URL }}
        run: |
          if [ -n "$BOTHOLOMEW_KNOWLEDGE_URL" ]; then exit 0; fi
          blob=$(botholomew knowledge export | git hash-object -w --stdin)
          tree=$(printf '100644 blob %s\\tknowledge.jsonl\\n' "$blob" | git mktree)
          commit=$(git commit-tree -m "Knowledge of $(date -u +%F)" "$tree")
          git push --force-with-lease origin "$commit:refs/heads/$KNOWLEDGE_BRANCH"
`;

/** One workflow for all the jobs. It needs no absolute path, and no `dream_enabled`: committing it is the opt-in. */
export function renderWorkflow(dir: string, jobs: Job[]): JobFile {
  const folder = findFolderInRepository(dir);
  const suffix = folder === "." ? "" : `-${shortHash(folder)}`;
  const path = `.github/workflows/botholomew${suffix}.yml`;
  const modes = jobs.flatMap(({ mode, calendar }): string[] =>
    mode ? [`github.event.schedule == '${calendar.expression}' && '${mode}'`] : [],
  );
  const content = `# ${path}
name: Dream
on:
  schedule: # UTC
${jobs.map(({ calendar }): string => `    - cron: "${calendar.expression}"`).join("\n")}
  workflow_dispatch:
permissions:
  contents: write
  pull-requests: write
concurrency: botholomew${suffix}
jobs:
  dream:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
        working-directory: ${JSON.stringify(folder)}
    env:
      DREAM_BRANCH: botholomew/dream${suffix}
      KNOWLEDGE_BRANCH: botholomew/knowledge${suffix}
      MODE: ${modes.length > 0 ? `\${{ ${modes.join(" || ")} || '' }}` : '""'}
    steps:${STEPS}`;
  return { path, content };
}

/** A project that is in no repository yet is taken to be the root of one. */
function findFolderInRepository(dir: string): string {
  const folder = (askGit(dir, ["rev-parse", "--show-prefix"], 60_000)[0] ?? "").replace(/\/$/, "");
  if (folder.includes("${{"))
    throw new CliError("invalid_schedule", `GitHub would evaluate the folder name ${folder}.`, { hint: "Rename it." });
  return folder || ".";
}
