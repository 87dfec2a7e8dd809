export const STYLE: string = `
:root { color-scheme: light dark;
  --page: #f7f5f0; --card: #fff; --ink: #22202b; --soft: #625e72; --rule: #e4e0d7; --accent: #5746c9;
  --good: #176b3f; --warn: #855700; --gone: #ad3535; --mark: #ffe58a; --sky: #e9e4fb; }
@media (prefers-color-scheme: dark) { :root {
  --page: #13121c; --card: #1d1c2a; --ink: #e9e7f3; --soft: #a5a1bb; --rule: #302e44; --accent: #b1a6ff;
  --good: #74d6a0; --warn: #ecc070; --gone: #f59595; --mark: #6b5612; --sky: #241f4a; } }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { background: linear-gradient(var(--sky), var(--page) 20rem) no-repeat var(--page); scroll-padding-top: 4.5rem; }
body { margin: 0 auto; max-width: 72rem; padding: clamp(1.25rem, 4vw, 2.5rem) clamp(.9rem, 3vw, 2rem) 4rem;
  color: var(--ink); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, .content, .tile b { font-family: ui-serif, Georgia, serif; font-weight: 500; }
h1 { font-size: clamp(1.7rem, 5vw, 2.5rem); line-height: 1.15; margin: .15rem 0 0; }
h2 { font-size: 1.35rem; margin: 1.5rem 0 .6rem; }
h3 { margin: 1.1rem 0 .45rem; font-size: .8rem; letter-spacing: .06em; text-transform: uppercase; color: var(--soft); }
h2 + div h3 { margin-top: 0; }
p { margin: .3rem 0; }
a { color: inherit; }
code, pre { font: .82rem/1.5 ui-monospace, monospace; }
.meta, summary, cite, del, figcaption, .axis { color: var(--soft); }
.meta, summary, cite, figcaption, .axis { font-size: .85rem; }
mark { background: var(--mark); color: var(--ink); border-radius: 2px; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
summary { cursor: pointer; padding: .2rem 0; }

.tiles { display: grid; grid-template-columns: repeat(2, 1fr); gap: .6rem; margin: 1.1rem 0 .6rem; }
.tile, .card, figure, .alert { background: var(--card); border: 1px solid var(--rule); border-radius: 12px; }
.tile { padding: .6rem .9rem; text-decoration: none; font-size: .88rem; color: var(--soft); }
.tile:hover { border-color: var(--accent); }
.tile b { display: block; font-size: clamp(1.4rem, 4vw, 2rem); line-height: 1.2; color: var(--tone, var(--ink)); }
.alert { margin: .6rem 0; padding: .6rem .9rem; border-color: var(--gone); }
.filter { position: sticky; top: .5rem; z-index: 1; display: flex; align-items: center; margin-top: .8rem;
  background: var(--card); border: 1px solid var(--rule); border-radius: 999px; box-shadow: 0 2px 12px #0000000f; }
.filter:focus-within { border-color: var(--accent); }
.filter input { flex: 1; min-width: 0; padding: .6rem 1.1rem; font: inherit; color: inherit; background: none; border: 0; outline: 0; }
.filter output { padding-right: 1.1rem; white-space: nowrap; }
.columns { display: grid; gap: 0 2rem; grid-template-columns: minmax(0, 1fr); align-items: start; }
@media (min-width: 40rem) { .tiles { grid-template-columns: repeat(4, 1fr); } }
@media (min-width: 56rem) { .columns { grid-template-columns: minmax(0, 8fr) minmax(0, 5fr); } }

.card { padding: 0 1rem; }
.card article { padding: .7rem 0; border-top: 1px solid var(--rule); }
.card > article:first-child { border-top: 0; }
.more > summary { padding: .6rem 0; border-top: 1px solid var(--rule); color: var(--accent); }
.card > .more:first-child > summary { border-top: 0; }
.filtering .card :is(article, .night):not(:not([hidden], summary) ~ *) { border-top: 0; }
.filtering .more > summary, .filtering .unfiltered { display: none; }
.content { margin: 0 0 .15rem; font-size: 1.08rem; line-height: 1.4; white-space: pre-wrap; }
aside .content { font-size: 1rem; }
blockquote { margin: .35rem 0; padding-left: .7rem; border-left: 2px solid var(--accent); font-size: .9rem; color: var(--soft); }
cite { font-style: normal; white-space: nowrap; } cite::before { content: "— "; }
.wording { margin: .5rem 0 .5rem 1rem; } .wording blockquote { border-color: var(--rule); }
.tag { padding: .05rem .55rem; border-radius: 999px; font-size: .78rem; font-weight: 600; white-space: nowrap;
  color: var(--tone, var(--soft)); background: color-mix(in srgb, currentColor 13%, transparent); }
.added, .applied, .good { --tone: var(--good); }
.updated, .moved, .merged, .pending, .partial, .expired, .warn { --tone: var(--warn); }
.retired, .failed, .undone, .rejected, .bad { --tone: var(--gone); }
.note { color: var(--tone, var(--soft)); font-size: .85rem; }
.bars { display: grid; grid-template-columns: auto 1fr auto; gap: .1rem .6rem; align-items: center; margin: .3rem 0; }
.bar { background: var(--rule); border-radius: 999px; }
.bar i { display: block; height: .45rem; border-radius: 999px; background: var(--tone, var(--soft)); }

.night > summary { padding: .6rem 0; font-size: .92rem; } .night b { color: var(--ink); font-weight: 600; }
.night { border-top: 1px solid var(--rule); } .card > .night:first-child { border-top: 0; }
.night[open] { padding-bottom: .6rem; }
.path, .figures { display: inline-block; }
ul { list-style: none; margin: .3rem 0; padding: 0; } li { margin: .35rem 0; }
pre { margin: .3rem 0; padding: .6rem; white-space: pre-wrap; background: var(--page); border-radius: 8px; }
pre span { display: block; color: var(--tone, var(--soft)); }
.command { user-select: all; color: var(--ink); }
figure { margin: 0 0 .6rem; padding: .7rem 1rem; }
figcaption, .axis { display: flex; justify-content: space-between; gap: 1rem; } figcaption b { color: var(--ink); }
svg { display: block; width: 100%; height: 5rem; margin: .2rem 0; overflow: visible; border-block: 1px solid var(--rule); }
.area { fill: var(--accent); opacity: .13; }
.line { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
`;
