// The search box: functions by name (ranking.js), and the pages' text through lunr.
"use strict";

const SHOWN_AT_FIRST = 8;
const SHOWN_ON_REQUEST = 100;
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
  lunr.tokenizer.separator = /\W+/;
  const text = lunr(function () {
    this.field("title", { boost: 10 });
    this.field("text");
    // A guide comes before the listing of an example.
    textIndex.forEach((section, id) => this.add({ id, ...section }, { boost: section.location.startsWith("repository/") ? 0.3 : 1 }));
  });
  return { functions: readFunctions(functionIndex), sections: textIndex, text };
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
  const end = text.indexOf(" ", start + 150);
  return (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function result(url, className, title, detail) {
  return element("a", { href: siteRoot + url, className, role: "option", tabIndex: -1 }, element("b", {}, title), element("span", {}, detail));
}

// The first `count` results, and an option that shows more.
function firstResults(found, count, toResult) {
  const shown = found.slice(0, count).map(toResult);
  if (found.length <= count) return shown;
  const more = element("a", { role: "option", className: "more" }, `${(found.length - count).toLocaleString("en")} more`);
  more.onclick = (event) => {
    event.stopPropagation();
    const further = firstResults(found.slice(count), SHOWN_ON_REQUEST, toResult);
    more.replaceWith(...further);
    select(further[0]);
  };
  return [...shown, more];
}

function group(heading, found, toResult) {
  return found.length ? [element("h2", {}, heading), ...firstResults(found, SHOWN_AT_FIRST, toResult)] : [];
}

function resultsFor(loaded, query) {
  const functions = findFunctions(loaded.functions, query);
  const sections = findSections(loaded, query);
  const groups = [
    group("Functions", functions, ({ url, symbol, modules, shortNames }) =>
      result(url, "function", symbol, shortNames.length ? `${modules[0]}.${shortNames[0]}` : `${modules[0]}, no short name`)),
    group("Pages", sections, ({ location, page, title, excerpt }) =>
      result(location, "section", page ? `${page} › ${title}` : title, excerpt)),
  ];
  const shown = (functions[0]?.isExact ? groups : groups.reverse()).flat();
  return shown.length ? shown : [element("h2", {}, "Nothing found")];
}

function showResults(isShown) {
  resultList.hidden = !isShown;
  queryBox.ariaExpanded = isShown;
}

const selected = () => resultList.querySelector("[aria-selected=true]");

function select(option) {
  selected()?.removeAttribute("aria-selected");
  option?.setAttribute("aria-selected", true);
  option?.scrollIntoView({ block: "nearest" });
}

function moveSelection(step) {
  const options = [...resultList.querySelectorAll("a")];
  select(options.at((options.indexOf(selected()) + step) % options.length));
}

let answeredQuery;

async function search() {
  const loaded = await indexes();
  const query = queryBox.value.trim();
  showResults(query !== "" && document.activeElement === queryBox);
  if (query === answeredQuery) return;
  answeredQuery = query;
  resultList.replaceChildren(...(query ? resultsFor(loaded, query) : []));
  resultList.scrollTop = 0;
  moveSelection(1);
}

queryBox.onfocus = search;
// After the keys that already wait, so that quick typing costs one search.
queryBox.oninput = () => setTimeout(search, 30);
resultList.onmousedown = (event) => event.preventDefault(); // the box keeps the focus
queryBox.onkeydown = async (event) => {
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    moveSelection(event.key === "ArrowDown" ? 1 : -1);
  } else if (event.key === "Enter") {
    await search();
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
