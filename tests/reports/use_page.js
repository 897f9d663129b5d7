// Uses the report as a reader does, then replaces it with a list of what was seen.
const all = (selector) => [...document.querySelectorAll(selector)];
const text = (elements) => elements.map((element) => element.textContent).join(" ");
const visible = (selector) => all(selector).filter((element) => element.checkVisibility());
const seen = [`verdict: ${text(all("h1"))}`, `first stage: ${all(".counts th div")[0].textContent}`];

const printed = new Map();
for (const row of all(".counts tbody tr")) {
  const name = row.cells[0].textContent;
  const counts = printed.get(name) ?? {};
  for (const term of row.cells[3].textContent.replaceAll(",", "").split(/ [=+] /)) {
    const [count, status = "total"] = term.split(" ");
    counts[status] = (counts[status] ?? 0) + Number(count);
  }
  printed.set(name, counts);
}
const agreeing = run.stages.filter(({ name, ...counts }) =>
  Object.entries(counts).every(([status, count]) => (printed.get(name)?.[status] ?? 0) === count));
seen.push(`stages that agree with the run file: ${agreeing.length} of ${printed.size}`);

function enter(selector, value) {
  const [control] = visible(selector);
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
  return text(visible("[data-kind] b"));
}
for (const search of ["LAST-BIT", "combat siege", "duel-15 physics", "rng.randi", "nothing-like-it"]) {
  seen.push(`search ${search}: ${enter("input", search)}`);
}
enter("input", "");
seen.push(`show wrong: ${enter("select", "wrong")}`, `status: ${text(all("output"))}`);
seen.push(`count rows while filtered: ${visible(".counts tbody tr").length}`);
enter("select", "");

seen.push(`marked bits: ${text(all(".bits mark"))}`);
const buckets = all(".histogram tr").map(({ cells }) => `${cells[0].textContent}=${cells[2].textContent}`);
seen.push(`histogram: ${buckets.join(" ")}`);
seen.push(`chart marks: ${text(all("svg .bad text, svg .part text"))}`);
seen.push(`foreign elements: ${all("u, img, link, iframe, [src], [href]").length}`);

// A window cannot be as narrow as a phone, but a frame can.
const frame = document.createElement("iframe");
frame.width = 360;
const markup = document.documentElement.innerHTML;
document.body.append(frame);
const phone = frame.contentDocument.documentElement;
phone.innerHTML = markup;
seen.push(`overflow at phone width: ${phone.scrollWidth - phone.clientWidth}`);

document.documentElement.textContent = seen.join("\n") + "\n";
