// Finds functions by name in the index that reference.py writes.
"use strict";

// Case and underscores don't count, so `memcpyHtoD` finds `memcpy_htod`.
const comparable = (name) => name.toLowerCase().replaceAll("_", "");

function readFunctions(index) {
  return index.flatMap(({ url, modules, functions }) =>
    functions.map((line) => {
      const [cNames, shortNames] = line.split("|").map((names) => names.split(" ").filter(Boolean));
      const names = [...cNames, ...shortNames];
      const symbol = cNames[0];
      return { symbol, shortNames, names, keys: names.map(comparable), modules, url: `${url}#${symbol}` };
    }),
  );
}

const Match = { asTyped: 0, whole: 1, start: 2, inside: 3, none: 4 };

function matchOf(entry, typed, keys) {
  if (!keys.every((key) => entry.keys.some((name) => name.includes(key)))) return Match.none;
  if (entry.names.includes(typed)) return Match.asTyped;
  const joined = keys.join("");
  if (entry.keys.includes(joined)) return Match.whole;
  return entry.keys.some((name) => name.startsWith(joined)) ? Match.start : Match.inside;
}

// Best first. The query is a name or parts of one, after an optional `cublas.`, `cudalib::cublas::` or `cublas `.
function findFunctions(entries, query) {
  const words = query.replace(/\(.*/, "").split(/[\s.:]+/).filter((word) => comparable(word) && word !== "cudalib");
  const inModule = words.length > 1 ? entries.filter((entry) => entry.modules.includes(words[0].toLowerCase())) : [];
  const parts = inModule.length ? words.slice(1) : words;
  if (!parts.length) return [];
  const [typed, keys] = [parts.join(" "), parts.map(comparable)];
  const hasNoShortName = (entry) => entry.shortNames.length === 0;
  return (inModule.length ? inModule : entries)
    .map((entry) => ({ entry, match: matchOf(entry, typed, keys) }))
    .filter(({ match }) => match !== Match.none)
    .sort(
      (a, b) =>
        a.match - b.match ||
        hasNoShortName(a.entry) - hasNoShortName(b.entry) ||
        a.entry.symbol.length - b.entry.symbol.length,
    )
    .map(({ entry, match }) => ({ ...entry, isExact: match <= Match.whole }));
}
