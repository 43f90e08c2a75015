// The search box: functions by name (ranking.js), and the pages' text through lunr.
"use strict";

const MOST_BESIDE_PAGES = 8;
const MOST_SHOWN = 60;
const siteRoot = document.documentElement.dataset.root;
const queryBox = document.getElementById("query");
const resultList = document.getElementById("results");

// The indexes are scripts, since a page that was opened from disk may fetch nothing else.
function loadScript(path) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: siteRoot + path, onload, onerror }));
  });
}

async function loadIndexes() {
  await Promise.all(["functions", "text", "lunr"].map((name) => loadScript(`search/${name}.js`)));
  const pageOf = (section) => section.location.split("#")[0];
  const titles = new Map(textIndex.filter((each) => !each.location.includes("#")).map((page) => [page.location, page.title]));
  const sections = textIndex.filter((each) => each.location.includes("#")).map((each) => ({ ...each, page: titles.get(pageOf(each)) }));
  lunr.tokenizer.separator = /\W+/;
  const text = lunr(function () {
    this.field("title", { boost: 10 });
    this.field("text");
    sections.forEach(({ title, text }, id) => this.add({ id, title, text }, { boost: sections[id].location.startsWith("repository/") ? 0.3 : 1 }));
  });
  return { functions: readFunctions(functionIndex), sections, text };
}

let loading;
const indexes = () => (loading ??= loadIndexes());

// Sections that have every word. A word may be unfinished.
function findSections({ text, sections }, query) {
  const words = lunr.tokenizer(query).filter((word) => lunr.stopWordFilter(word)).map(String);
  const scores = words.map((word) => {
    const hits = text.query((clauses) => {
      clauses.term(word, { boost: 10 });
      clauses.term(word, { usePipeline: false, wildcard: lunr.Query.wildcard.TRAILING });
    });
    return new Map(hits.map((hit) => [hit.ref, hit.score]));
  });
  const total = (id) => scores.reduce((sum, each) => sum + each.get(id), 0);
  return [...(scores[0]?.keys() ?? [])]
    .filter((id) => scores.every((each) => each.has(id)))
    .sort((a, b) => total(b) - total(a))
    .map((id) => ({ ...sections[id], excerpt: excerpt(sections[id].text, words) }));
}

function excerpt(text, words) {
  const found = Math.max(...words.map((word) => text.toLowerCase().indexOf(word)), 0);
  const start = found > 40 ? text.indexOf(" ", found - 40) + 1 : 0;
  return `${start ? "… " : ""}${text.slice(start, start + 160)}`;
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function result(url, className, title, detail) {
  return element("a", { href: siteRoot + url, className, role: "option", tabIndex: -1 }, element("b", {}, title), element("span", {}, detail));
}

function group(heading, found, limit, toResult) {
  const count = found.length > limit ? `${limit} of ${found.length.toLocaleString("en")}` : found.length;
  return found.length ? [element("h2", {}, `${heading} (${count})`), ...found.slice(0, limit).map(toResult)] : [];
}

function resultsFor(loaded, query) {
  const functions = findFunctions(loaded.functions, query);
  const sections = findSections(loaded, query);
  const limit = sections.length ? MOST_BESIDE_PAGES : MOST_SHOWN;
  const groups = [
    group("Functions", functions, limit, ({ url, symbol, modules, shortNames }) =>
      result(url, "function", symbol, shortNames.length ? `${modules[0]}.${shortNames[0]}` : `${modules[0]}, no short name`)),
    group("Pages", sections, functions.length ? MOST_BESIDE_PAGES : MOST_SHOWN, ({ location, page, title, excerpt }) =>
      result(location, "section", page === title ? title : `${page} › ${title}`, excerpt)),
  ];
  const shown = (functions[0]?.isExact ? groups : groups.reverse()).flat();
  return shown.length ? shown : [element("h2", {}, "Nothing found")];
}

function showResults(isShown) {
  resultList.hidden = !isShown;
  queryBox.ariaExpanded = isShown;
}

const selected = () => resultList.querySelector("[aria-selected=true]");

function moveSelection(step) {
  const links = [...resultList.querySelectorAll("a")];
  const next = links[(links.indexOf(selected()) + step + links.length) % links.length];
  for (const link of links) link.ariaSelected = link === next;
  next?.scrollIntoView({ block: "nearest" });
}

async function search() {
  const loaded = await indexes();
  const query = queryBox.value.trim();
  resultList.replaceChildren(...(query ? resultsFor(loaded, query) : []));
  showResults(query !== "");
  resultList.scrollTop = 0;
  moveSelection(1);
}

queryBox.onfocus = queryBox.oninput = search;
queryBox.onkeydown = async (event) => {
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    moveSelection(event.key === "ArrowDown" ? 1 : -1);
  } else if (event.key === "Enter") {
    await indexes(); // after any search that waits for them
    selected()?.click();
  } else if (event.key === "Escape") {
    showResults(false);
    queryBox.blur();
  }
};
addEventListener("click", (event) => {
  if (event.target === queryBox) return;
  showResults(false);
  queryBox.blur();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === queryBox || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  queryBox.focus();
  queryBox.select();
});
