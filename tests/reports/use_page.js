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
for (const search of ["LAST-BIT", "combat siege", "duel-15 physics", "rng.randi", "nothing-like-it", "burning"]) {
  seen.push(`search ${search}: ${enter("input", search)}`);
}
const [opened] = all("details[data-kind][open]").slice(-1);
opened.open = false;
seen.push(`search folded: ${enter("input", "burning")}`);
opened.open = true;

// A page that the reader comes back to starts afresh, at the address that it left.
enter("input", "combat siege");
all("[data-kind]").forEach((entry) => (entry.hidden = false));
all("form")[0].reset();
dispatchEvent(new Event("pageshow"));
seen.push(`after coming back: ${text(visible("[data-kind] b"))}`);
enter("input", "");

document.execCommand = (action) => action === "copy" && seen.push(`copied: ${getSelection()}`);
all("#wrong button")[0].click();
seen.push(`banner: ${text(all("header p"))}`);
const beyond = (element) => element.scrollWidth - element.clientWidth;
const stages = all(".grid th").filter((cell) => / (cases|scenarios)$/.test(cell.textContent));
const hidden = all(".scroll").reduce((sum, element) => sum + beyond(element), 0);
seen.push(`history: ${stages.length} stages, ${hidden} px out of view`);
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
seen.push(`overflow at phone width: ${beyond(phone)}`);
seen.push(`evidence wider than a phone: ${[...phone.querySelectorAll("#wrong *")].filter((one) => one.matches(".passage, dd") && beyond(one) > 0).length}`);

document.documentElement.textContent = seen.join("\n") + "\n";
