import { list, oneOf, pattern } from "./list.ts";

/** A question with one answer at a time: choosing one member replaces any other. */
export interface Choice {
  folder: "preferences" | "decisions";
  name: string;
  members: RegExp;
  /** Words that only repeat the question, and so do not narrow it. */
  implied: string[];
  /** Whether its members are everyday words, which choose nothing unless one of the implied words is there too. */
  everyday?: boolean;
}

const choice = (folder: Choice["folder"], name: string, members: string, implied: string): Choice => ({
  folder,
  name,
  members: pattern`^${oneOf(members)}$`,
  implied: [...name.split("-"), ...list(implied)],
});

const LANGUAGES = `
  english, spanish, french, german, italian, portuguese, dutch, russian, polish, chinese, japanese, korean, hindi,
  arabic`;

export const CHOICES: Choice[] = [
  choice("preferences", "package-manager", "npm, pnpm, yarn, bun", "install, dependency, node, javascript, js, script"),
  choice("preferences", "python-package-manager", "pip, uv, poetry, pipenv, conda, pdm", "install, dependency"),
  choice("preferences", "indentation", "tabs?, spaces, \\w+-space", "indent, space"),
  choice("preferences", "test-runner", "jest, vitest, mocha, ava, jasmine", "framework, unit, run"),
  choice("preferences", "python-test-runner", "pytest, unittest", "framework, unit, run"),
  choice("preferences", "editor", "vim, neovim, nvim, emacs, vscode, helix, zed, sublime, intellij", "text, ide"),
  choice("preferences", "shell", "bash, zsh, nushell, powershell", "login"),
  choice(
    "preferences",
    "operating-system",
    "macos, windows, linux, ubuntu, debian, fedora, nixos",
    "os, machine, laptop",
  ),
  choice("preferences", "browser", "chrome, firefox, brave", "web"),
  choice("preferences", "units", "metric, imperial", "measurement, system, give, show"),
  choice("preferences", "temperature-unit", "celsius, fahrenheit", "degree, give, show, report"),
  choice("preferences", "time-format", "12-hour, 24-hour, 12h, 24h", "clock, give, show"),
  {
    ...choice("preferences", "spelling", "british, american, canadian, australian", "english, spell, reply"),
    everyday: true,
  },
  choice("preferences", "theme", "(?:dark|light)-(?:mode|theme)", "mode"),
  choice("preferences", "quote-style", "(?:single|double)-quotes", "string"),
  choice(
    "preferences",
    "naming-case",
    "camelcase, snake_case, pascalcase, kebab-case, upper_case, upper_snake_case, screaming_snake_case",
    "name",
  ),
  choice("preferences", "seat", "(?:aisle|window)-seats?", "book, flight, fly, plane"),
  { ...choice("preferences", "language", LANGUAGES, "reply, speak, talk, write"), everyday: true },
  {
    ...choice("preferences", "reply-length", "short, brief, concise, terse, long, detailed, verbose", ""),
    everyday: true,
  },
  choice(
    "decisions",
    "database",
    "postgres(?:ql)?, mysql, mariadb, sqlite, mongo(?:db)?, duckdb, dynamodb",
    "db, store",
  ),
  choice(
    "decisions",
    "cloud",
    "aws, gcp, azure, hetzner, digitalocean, heroku, vercel, netlify, railway, fly\\.io",
    "host, hosting, provider, deploy, app, application, site",
  ),
  choice("decisions", "bundler", "webpack, vite, rollup, esbuild, parcel", "bundle, build"),
  choice("decisions", "issue-tracker", "jira, linear, trello, asana", "track, ticket"),
  choice(
    "decisions",
    "ci",
    "jenkins, circleci, buildkite, travis, teamcity, (?:github-actions|gitlab-ci)",
    "build, pipeline",
  ),
  choice("decisions", "error-tracker", "sentry, rollbar, bugsnag, honeybadger", "exception, crash, track, report"),
  choice(
    "decisions",
    "monitoring",
    "datadog, grafana, prometheus, honeycomb, splunk",
    "metric, monitor, observability",
  ),
  choice("decisions", "orm", "prisma, drizzle, typeorm, sequelize, knex, kysely", "database, query, access"),
  choice("decisions", "date-library", "moment\\.?js, luxon, dayjs, date-fns", "time, handling, lib"),
  choice("decisions", "browser-test-runner", "cypress, playwright, selenium, puppeteer", "e2e, end-to-end"),
  choice("decisions", "payments", "stripe, paypal, adyen, braintree, paddle", "provider, processor, billing, card"),
  choice("decisions", "video-calls", "zoom, webex, skype, (?:google-meet|microsoft-teams)", "meeting, conference"),
  choice("decisions", "wiki", "notion, confluence, gitbook, sharepoint", "docs, documentation, note"),
  choice("decisions", "accounting", "quickbooks, xero, freshbooks", "book, bookkeeping, software"),
  choice("decisions", "password-manager", "1password, bitwarden, lastpass, keepass", "store"),
];

/** Two words that name one member of a choice. */
export const COMPOUNDS = oneOf(
  "(?:dark|light) (?:mode|theme), (?:single|double) quotes, (?:aisle|window) seats?, github actions, gitlab ci, google meet, microsoft teams",
);
