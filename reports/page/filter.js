// The filter hides entries and never a count. Without scripts, the page shows everything.
"use strict";
const form = document.getElementById("filter");
const { words, kind, status } = form.elements;
const entries = [...document.querySelectorAll("[data-kind]")];
const groups = [...document.querySelectorAll("[data-group]")];
const texts = entries.map((entry) => {
  const cause = entry.closest("[data-group]")?.querySelector("h4")?.textContent ?? "";
  return `${cause.split(":")[0]} ${entry.textContent}`.toLowerCase();
});

function applyFilter() {
  const wanted = words.value.toLowerCase().split(/\s+/).filter(Boolean);
  const isFiltered = wanted.length > 0 || kind.value !== "";
  entries.forEach((entry, index) => {
    const fitsKind = kind.value === "" || entry.dataset.kind === kind.value;
    entry.hidden = !fitsKind || !wanted.every((word) => texts[index].includes(word));
  });
  for (const group of groups) {
    group.hidden = isFiltered && !group.querySelector("[data-kind]:not([hidden])");
    group.open = isFiltered;
  }
  const shown = entries.filter((entry) => !entry.hidden).length;
  status.value = isFiltered ? `Filtered: showing ${shown} of ${entries.length} entries.` : "";
}

form.addEventListener("input", applyFilter);
form.addEventListener("submit", (event) => event.preventDefault());
form.hidden = entries.length === 0;

// Paper cannot be unfolded.
let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("details[data-kind]:not([open])")];
  folded.forEach((entry) => (entry.open = true));
});
addEventListener("afterprint", () => folded.forEach((entry) => (entry.open = false)));
