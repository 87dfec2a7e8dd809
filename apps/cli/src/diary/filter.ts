/**
 * Runs in the page. It shows the `data-item`s that hold every word, whatever its case and accents, and hides each
 * `data-group` with none left. The words are kept in the history entry, so Back and a reload bring them back.
 */
export const SCRIPT: string = `
const input = document.querySelector("input");
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/\\p{M}/gu, "").replace(/ς/g, "σ").replace(/[‘’]/g, "'");
const headingOf = (item) => item.closest(".night")?.querySelector("summary");
const items = all("[data-item]").map((item) => [item, fold(item.textContent + " " + (headingOf(item)?.textContent ?? ""))]);
const MOST_MARKED = 300;
const opened = [];

function highlight(root, words) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    const characters = node.data.match(/\\P{M}\\p{M}*|\\p{M}+/gu) ?? [];
    const parts = characters.map(fold);
    const owners = parts.flatMap((part, index) => Array(part.length).fill(index));
    const text = parts.join("");
    const hits = new Set();
    for (const word of words)
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
        for (const owner of owners.slice(at, at + word.length)) hits.add(owner);
    if (hits.size === 0) continue;
    const runs = [];
    characters.forEach((character, index) => {
      if (index === 0 || hits.has(index) !== hits.has(index - 1))
        runs.push(hits.has(index) ? document.createElement("mark") : new Text());
      runs.at(-1).textContent += character;
    });
    node.replaceWith(...runs);
  }
}

function reveal(element) {
  for (let box = element.closest("details"); box; box = box.parentElement.closest("details"))
    if (!box.open) { box.open = true; opened.push(box); }
}

function filter() {
  const words = fold(input.value).split(/\\s+/).filter(Boolean);
  const filtering = words.length > 0;
  for (const mark of all("mark")) { const parent = mark.parentNode; mark.replaceWith(mark.textContent); parent.normalize(); }
  for (const box of opened.splice(0)) box.open = false;
  for (const [item, text] of items) item.hidden = !words.every((word) => text.includes(word));
  for (const group of all("[data-group]")) group.hidden = filtering && !group.querySelector("[data-item]:not([hidden])");
  const shown = filtering ? all("[data-item]:not([hidden])") : [];
  const marked = shown.slice(0, MOST_MARKED);
  for (const root of new Set([...marked, ...marked.map(headingOf)])) if (root) highlight(root, words);
  for (const element of [...shown, ...all("[data-item] mark")]) reveal(element);
  document.body.classList.toggle("filtering", filtering);
  document.querySelector("output").value = !filtering ? "" : shown.length === 1 ? "1 match" : (shown.length || "No") + " matches";
}

function restore() {
  input.value = history.state?.filter ?? input.value;
  filter();
}
input.addEventListener("input", () => { filter(); history.replaceState({ filter: input.value }, ""); });
addEventListener("hashchange", () => history.replaceState({ filter: input.value }, ""));
addEventListener("pageshow", restore);
addEventListener("popstate", restore);
`;
