// Score entry on the number pad: table, Enter, NS, Enter, EW, Enter. Every rule is the server's.
const PATIENCE_MILLISECONDS = 15000;
const byId = (id) => document.getElementById(id);
const desk = byId("desk"), table = byId("table"), query = byId("query");
const boxes = [...desk.querySelectorAll("fieldset input")];
let opened = null; // the table as the server last showed it
let stored = {}; // its figures then
let doubted = null;
let waiting = false;
let countings = 0;
const typedAhead = [];

const texts = () => Object.fromEntries(boxes.map((box) => [box.name, box.value]));
const hasTyping = () => opened && boxes.some((box) => box.value && box.value !== (stored[box.name] ?? ""));
const fill = (selector, lines) => desk.querySelectorAll(selector).forEach((p, side) => (p.textContent = lines[side] ?? ""));

async function ask(step, more) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MILLISECONDS);
  try {
    const answer = await fetch(`/desk/${desk.dataset.round}/${step}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ depth: desk.dataset.depth, table: opened?.table, texts: texts(), ...more }),
      signal: giveUp.signal,
    });
    return await answer.json();
  } catch {
    return { error: step === "save" ? desk.dataset.unsent : byId("offline").textContent };
  }
}

// The typist does not wait for the Wi-Fi: keys pressed meanwhile are played afterwards, in their order.
async function withKeysHeld(work) {
  if (waiting) return;
  waiting = true;
  await work();
  waiting = false;
  while (typedAhead.length && !waiting) {
    const key = typedAhead.shift();
    // What was typed before a query could be read is no answer to it.
    if (!query.hidden) typedAhead.length = 0;
    else if (key === "Tab") focus(boxes[boxes.indexOf(document.activeElement) + 1] ?? document.activeElement);
    else if (!press(key)) typeInto(document.activeElement, key);
  }
}

function typeInto(box, key) {
  if (!(box instanceof HTMLInputElement)) return;
  const erasing = key === "Backspace", { selectionStart: start, selectionEnd: end } = box;
  box.setRangeText(erasing ? "" : key, erasing && start === end ? Math.max(start - 1, 0) : start, end, "end");
}

function focus(box) {
  box.focus();
  box.select();
}

function say(words, look = "") {
  Object.assign(byId("state"), { textContent: words, className: look });
}

function beep() {
  const sound = (beep.sound ??= new AudioContext()), tone = sound.createOscillator();
  tone.connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.12);
}

function hold(words, box, mayOverrule) {
  doubted = box;
  query.firstElementChild.textContent = words;
  query.className = mayOverrule ? "warning" : "error";
  byId("overrule").hidden = !mayOverrule;
  showQuery(true);
  query.focus();
  beep();
}

function showQuery(shown) {
  query.hidden = !shown;
  byId("below").hidden = shown;
}

function correct() {
  showQuery(false);
  focus(doubted);
}

function show(answer) {
  opened = answer;
  fill(".names", answer.sides);
}

async function recount() {
  const turn = ++countings, { counts } = opened ? await ask("count") : { counts: [] };
  if (turn === countings && counts) fill(".count", counts.map((count) => count.filter(Boolean).join(" · ")));
}

function openTable() {
  if (!table.value.trim()) return;
  withKeysHeld(async () => {
    const answer = await ask("open", { table: table.value });
    if (answer.error) return hold(answer.error, table, false);
    // Figures typed under the wrong table number follow to the right one.
    const typed = hasTyping() ? texts() : answer.texts;
    show(answer);
    stored = answer.texts;
    for (const box of boxes) Object.assign(box, { disabled: false, value: typed[box.name] ?? "" });
    say(answer.warning || answer.words, answer.warning ? "warning" : "");
    focus(boxes[0]);
    recount();
  });
}

function save(overruled = false) {
  if (!opened) return;
  withKeysHeld(async () => {
    const answer = await ask("save", { seen: opened.seen, overruled });
    const box = boxes.find((each) => each.name === answer.box) ?? boxes[0];
    if (answer.query) show(answer);
    if (!answer.saved) return hold(answer.query ?? answer.error, box, Boolean(answer.query));
    recount();
    close();
    say(answer.saved, "done");
    refresh(); // the missing tables, in live.js
  });
}

function close() {
  opened = null;
  table.value = "";
  showQuery(false);
  table.focus();
  for (const box of boxes) box.disabled = true;
}

function cancel() {
  close();
  for (const box of boxes) box.value = "";
  fill(".names", []);
  recount();
  say(desk.dataset.begin);
}

function swap() {
  if (!opened) return;
  const typed = texts();
  for (const box of boxes) box.value = typed[box.name.replace(/-(\d)(-\d)$/, (_all, side, part) => `-${1 - side}${part}`)];
  recount();
}

function enter(box) {
  const rest = boxes.slice(boxes.indexOf(box));
  const endsEarly = box !== boxes[0] && box.name.endsWith("-0-0") && rest.every((each) => !each.value.trim());
  if (rest.length === 1 || endsEarly) return save();
  focus(rest[1]);
  recount();
}

// Whether the key was a command. A typist who reads only the paper goes on with digits and Enter, so neither answers a query.
function press(key) {
  const focused = document.activeElement;
  if (!query.hidden) {
    if (key === "*" && !byId("overrule").hidden) save(true);
    else if (key === "Escape" || key === "Backspace") correct();
    else beep();
  } else if (key === "Escape") cancel();
  else if (key === "/") swap();
  else if (key === "Enter" && focused === table) openTable();
  else if (key === "Enter" && boxes.includes(focused)) enter(focused);
  else return false;
  return true;
}

document.addEventListener("keydown", (event) => {
  const typing = event.key.length === 1 || ["Enter", "Escape", "Backspace"].includes(event.key);
  if (!(typing || (waiting && event.key === "Tab")) || event.ctrlKey || event.metaKey) return;
  if (/\d/.test(event.key) && query.hidden && !(event.target instanceof HTMLInputElement)) {
    (opened ? (boxes.find((box) => !box.value) ?? boxes[0]) : table).focus();
  }
  if (waiting) typedAhead.push(event.key);
  if (waiting || press(event.key)) event.preventDefault();
});

const buttons = { save: () => save(), overrule: () => save(true), swap, cancel, correct };
for (const [id, run] of Object.entries(buttons)) {
  byId(id).addEventListener("mousedown", (event) => event.preventDefault()); // the keyboard stays where it was
  byId(id).addEventListener("click", () => waiting || run());
}
desk.addEventListener("change", (event) => event.target !== table && opened && recount());
addEventListener("beforeunload", (event) => hasTyping() && event.preventDefault());
