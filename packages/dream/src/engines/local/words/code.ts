import { oneOf, wordSet } from "./list.ts";

/** What programmers give names to. */
export const NAMED_THINGS = wordSet(`
  variable, function, method, class, attribute, argument, parameter, constant, module, package, file, folder, directory,
  table, column, index, view, branch, tag, test, fixture, field, property, member, interface, type, enum, struct,
  component, hook, handler, event, endpoint, route, bucket, queue, topic, job, script, migration, flag, exception,
  decorator, helper, metric, service, boolean`);

/** What has a prefix of its own, and no name. */
export const PREFIXED_TEXTS = wordSet("message, title, subject, commit, comment, heading");

/** Ways of writing code, on which people hold standing views. A ban on one outlasts the edit that prompted it. */
export const PRACTICES = oneOf(String.raw`
  comments, docstrings, jsdocs?, type (?:hints|annotations|assertions|casts|ignores), any types?, \ue060\S{3}\ue060 types?, casts,
  imports, exports, barrel files, mocks, mocking, stubs, globals, global (?:variables|state), singletons, classes,
  inheritance, dependencies, deps, libraries, frameworks, semicolons, emojis?, em[- ]dashes, abbreviations, ternaries,
  magic (?:numbers|strings), (?:print|debug|log) statements, console[. ]logs?, debug logs, todos, placeholders, fallbacks, shims,
  workarounds, hacks, (?<=swallow |silence )(?:errors|exceptions|warnings), inline styles, raw sql, enums, wrappers, (?:unit|e2e|integration|snapshot|end-to-end) tests,
  backwards?[- ]compat\w*, generated (?:files|code), secrets, credentials, force[- ]push\w*, merge commits,
  code(?=$| (?:in(?! the)|that|with|unless|when)\b)`);

/** Parts of languages and common libraries. To rule one out is a convention, and not a fix to one call. */
export const COMMON_APIS = oneOf(String.raw`
  print, printf, println!?, console\.\w+, os\.\w+, sys\.\w+, subprocess, shutil, tempfile, pickle, urllib, requests,
  axios, fetch, lodash, moment, jquery, var, eval, exec, any, require, unwrap, panic, sleep, time\.sleep, setTimeout,
  datetime\.\w+, process\.env, JSON\.parse, innerHTML, unittest\S*, sed, grep, cat, sudo, curl`);

/** Steps that come round in every piece of work, as in "before committing". */
export const WORK_STEPS = oneOf(`
  (?:commit|push|merg|releas|deploy|edit|publish|finish)\\w*ing, you (?:commit|push|merge|release|deploy|edit|finish),
  (?:each|every|any) (?:\\w+ )?(?:change|edit|commit|push|release|task), (?:making |code )?(?:changes|edits|commits)`);

/** What people call the whole of what they are building. */
export const WHOLES = oneOf(`
  project, repo, repository, codebase, app, application, library, lib, package, cli, tool, site, website, api, sdk`);

/** What the whole of a project may have to be. */
export const QUALITIES = oneOf(`
  \\w+[- ]free, small, simple, minimal, lightweight, tiny, portable, cross[- ](?:platform|browser), self-contained,
  static, stateless, offline, (?:backwards?[- ])?compatible, (?:an? )?single[- ]file, zero[- ]dep\\w+, vanilla`);

export const PLATFORMS = oneOf(String.raw`
  windows, linux, mac ?os, mac, ios, android, safari, firefox, chrome, ie ?\d*, mobile, (?:the )?browsers?, arm\d*, docker, deno, bun,
  (?:node(?:\.?js)?|python|java|php|ruby|go|postgres) ?v?\d[\d.]*, (?:older|old|all) (?:browsers|platforms)`);

/** What is deleted to be made again, so that its going is no news. */
export const BY_PRODUCTS = oneOf(String.raw`
  node_modules, __pycache__, \.?venv, dist, \.next, \S*[.-]lock\S*, \S+\.(?:log|tmp|bak|pyc), /tmp/\S+`);

/** What an author does with code. "Do not parse comments" is about a program, and "do not add comments" is not. */
export const AUTHORING_VERBS = oneOf(`
  use, add, write, leave, create, introduce, put, make, insert, do, allow, want, edit, touch, install, commit, hardcode,
  mock, swallow, silence, wrap, rely, bother, omit, abbreviate, truncate, invent, duplicate, define, declare, bring, pull`);

/** Parts of a system, which a team does not remove in passing. */
export const SUBSYSTEMS = oneOf(`
  cache, service, layer, module, package, api, endpoint, table, backend, frontend, server, worker, queue, plugin,
  integration, support, dependency, (?:legacy|old) \\w+`);

/** Shows that a sentence reports a fault or an experiment, and so describes nothing that is meant to stay. */
export const COMPLAINTS = oneOf(`
  (?<!that is |this is |^)wrong, crash\\w*, fr(?:oze|eezes), hangs, broken?, overlaps?, undefined, (?:is|are) empty, still(?! the rule| using),
  same (?:error|problem|thing), for some reason, to see (?:if|what|whether), but (?:it|they) should, but \\S+ (?:is|does) not`);
