// The filter hides entries and never a count. Without scripts, the page shows everything.
"use strict";
const form = document.getElementById("filter");
const { words, kind, status } = form.elements;
const entries = [...document.querySelectorAll("[data-kind]")];
const groups = [...document.querySelectorAll("[data-group]")];

// What a reader sees of an entry: what is folded away is not searched.
function visibleText(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.matches("button")) return "";
  const shown = node.matches("details:not([open])") ? [node.firstElementChild] : [...node.childNodes];
  return shown.map(visibleText).join("") + (node.matches("dt") ? " " : "");
}

function fits(entry, wanted) {
  const heading = entry.parentElement.firstElementChild;
  const text = `${heading.matches("h4") ? heading.textContent : ""} ${visibleText(entry)}`.toLowerCase();
  return wanted.every((word) => text.includes(word));
}

function applyFilter() {
  const wanted = words.value.toLowerCase().split(/\s+/).filter(Boolean);
  const isFiltered = wanted.length > 0 || kind.value !== "";
  entries.forEach((entry) => {
    const fitsKind = kind.value === "" || entry.dataset.kind === kind.value;
    entry.hidden = !fitsKind || (wanted.length > 0 && !fits(entry, wanted));
  });
  for (const group of groups) {
    group.hidden = isFiltered && !group.querySelector("[data-kind]:not([hidden])");
    group.open = isFiltered;
  }
  const shown = entries.filter((entry) => !entry.hidden).length;
  status.value = isFiltered ? `Filtered: showing ${shown} of ${entries.length} entries.` : "";
}

// The address keeps the filter, for Back, for a reload and for a link.
function restoreFilter() {
  const kept = new URLSearchParams(location.hash.slice(1));
  words.value = kept.get("words") ?? "";
  kind.value = kept.get("kind") ?? "";
  applyFilter();
}

form.addEventListener("input", () => {
  applyFilter();
  history.replaceState(null, "", `#${new URLSearchParams(new FormData(form))}`);
});
addEventListener("pageshow", restoreFilter);
addEventListener("hashchange", restoreFilter);
form.addEventListener("submit", (event) => event.preventDefault());
form.hidden = entries.length === 0;

// Paper cannot be unfolded.
let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("details[data-kind]:not([open])")];
  folded.forEach((entry) => (entry.open = true));
});
addEventListener("afterprint", () => folded.forEach((entry) => (entry.open = false)));
