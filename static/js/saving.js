// Sends the student's changes to the server, one request at a time, and keeps them until they
// are stored. The other scripts ask for that with "check" and "keep" events on a box.

const form = document.getElementById("sheet");
const alarm = document.getElementById("saving");
const storageKey = `unsaved ${form.dataset.owner} ${form.getAttribute("action")}`;
const LONGEST_WAIT = 5000;

const stored = new Map(); // field → the text that the server is known to hold
const waiting = new Map(); // field → { text, judge }
const actions = [];
let sending = false;
let failures = 0;
let justRenewed = false;
let retry, pause;
let inDoubt; // a request that the server may or may not have stored
let serial = 0;

const boxes = (within = form) => [...within.querySelectorAll("[name]:not([name^=_], [type=hidden])")];
const boxesOf = (field) => boxes().filter((box) => box.name === field);
const verdictOf = (field) => document.getElementById(`v-${field}`);
const isTick = (box) => box.type === "radio" || box.type === "checkbox";

function textOf(field) {
  return boxesOf(field).find((box) => !isTick(box) || box.checked)?.value ?? "";
}

function write(field, text) {
  for (const box of boxesOf(field)) {
    if (isTick(box)) box.checked = box.value === text;
    else if (box.value !== text) box.value = text;
  }
}

// Only what the student changed is sent, so that a stale tab cannot undo newer work.
function queue(field, judge) {
  const text = textOf(field);
  const before = waiting.get(field);
  const changed = text !== (before?.text ?? stored.get(field));
  const unjudged = before ? !before.judge : ["draft", "unsaved"].includes(verdictOf(field)?.dataset.verdict);
  if (!changed && !(judge && unjudged)) return;
  waiting.set(field, { text, judge: judge || !verdictOf(field) });
  remember();
  queueMicrotask(send);
}

function remember() {
  if (waiting.size) sessionStorage.setItem(storageKey, JSON.stringify([...waiting]));
  else sessionStorage.removeItem(storageKey);
}

function request(batch, action) {
  const values = { _do: action ?? "check", _key: `${form.elements._key.value}.${serial}` };
  for (const { name, value } of form.querySelectorAll("[name=_csrf], [name=_variant], [name=_revision]")) values[name] = value;
  for (const [field, { text }] of batch) values[field] = text;
  values._drafts = [...batch].filter(([, { judge }]) => !judge).map(([field]) => field).join(" ");
  values._editions = [...form.querySelectorAll("[data-edition]")].map((part) => part.dataset.edition).join(" ");
  return values;
}

async function post(values) {
  let reply = {};
  const note = ({ detail: { ctx } }) => (reply = { ...ctx.response, text: ctx.text });
  document.body.addEventListener("htmx:after:request", note);
  await htmx.ajax("POST", form.getAttribute("action"), { values, swap: "none" });
  document.body.removeEventListener("htmx:after:request", note);
  return reply;
}

async function send() {
  if (sending || !(waiting.size || actions.length)) return;
  sending = true;
  clearTimeout(retry);
  // Sent again exactly as it was, a request counts once even if the first did arrive.
  const { batch, action } = inDoubt ?? { batch: new Map(waiting), action: actions[0] };
  const reply = await post(request(batch, action));
  inDoubt = [undefined, 502, 503, 504].includes(reply.status) ? { batch, action } : undefined;
  justRenewed = reply.status === 403 && !justRenewed && (await renewSession().catch(() => false));
  if (reply.status === 200) succeed(batch, action, reply);
  else if (!justRenewed) fail(reply);
  sending = false;
  if (justRenewed || !failures) send();
}

function succeed(batch, action, reply) {
  serial += 1;
  failures = 0;
  alarm.textContent = "";
  for (const [field, sent] of batch) {
    stored.set(field, sent.text);
    if (waiting.get(field) === sent) waiting.delete(field);
  }
  remember();
  catchUp();
  if (!action) return;
  actions.shift();
  if (reply.headers.has("X-Next-Page")) location.assign(reply.headers.get("X-Next-Page"));
  else document.getElementById(action.replace("show:", ""))?.focus(); // a hint takes no focus
}

function fail({ status, text }) {
  failures += 1;
  const refused = status >= 400 && status < 500 && status !== 403 && status !== 429;
  if (status !== 403 || !alarm.querySelector("a")) alarm.textContent = refused
    ? `Not saved. ${text}`
    : "Not saved. What you typed is kept here, and will be saved as soon as it can be.";
  for (const field of waiting.keys()) {
    const verdict = verdictOf(field);
    if (!verdict) continue;
    verdict.dataset.verdict = "unsaved";
    verdict.textContent = "not saved";
    verdict.classList.remove("outdated");
  }
  if (status === 409) giveUp();
  if (!refused) retry = setTimeout(send, Math.min(250 * 2 ** failures, LONGEST_WAIT));
}

// The sheet has closed, so these can never be saved, and must not hold up what is asked next.
function giveUp() {
  for (const [field, { text }] of waiting) stored.set(field, text);
  waiting.clear();
  actions.length = failures = 0;
  remember();
}

// A new session may know nothing of this sheet, so whatever it lacks is sent again. An account's
// work is only ever sent to that same account.
async function renewSession() {
  const page = await (await fetch(form.getAttribute("action"))).text();
  const fresh = new DOMParser().parseFromString(page, "text/html").getElementById("sheet");
  if (form.dataset.owner && form.dataset.owner !== fresh?.dataset.owner) {
    const link = Object.assign(document.createElement("a"), { href: "/sign-in", target: "_blank", textContent: "Sign in again in a new tab" });
    if (!alarm.querySelector("a")) alarm.replaceChildren("Not saved, because you are signed out. ", link, ", and it will be.");
    return false;
  }
  form.elements._csrf.value = fresh.elements._csrf.value;
  form.dataset.owner = fresh.dataset.owner;
  const known = JSON.parse(fresh.elements._seen.value);
  for (const [field, text] of stored) {
    const judge = verdictOf(field)?.dataset.verdict !== "draft";
    if (text && !(field in known) && !waiting.has(field)) waiting.set(field, { text, judge });
  }
  return true;
}

// Take in new parts, and whatever another tab has entered in boxes that are not in use here.
function catchUp() {
  for (const { name } of boxes()) {
    if (!stored.has(name)) stored.set(name, textOf(name));
    const latest = verdictOf(name)?.dataset.text;
    const untouched = !waiting.has(name) && textOf(name) === stored.get(name);
    if (latest !== undefined && untouched && document.activeElement.name !== name) {
      write(name, latest);
      stored.set(name, textOf(name));
    }
    hideIfOutdated(name);
  }
  for (const box of boxes()) {
    if (verdictOf(box.name)?.hasAttribute("data-spent")) box[box.type === "text" ? "readOnly" : "disabled"] = true;
  }
  form.dispatchEvent(new Event("updated"));
}

function hideIfOutdated(field) {
  const verdict = verdictOf(field);
  if (verdict?.dataset.verdict === "unsaved") return;
  verdict?.classList.toggle("outdated", verdict.dataset.text !== textOf(field));
}

const keepAll = () => boxes().forEach(({ name }) => queue(name, false));

form.addEventListener("check", ({ target }) => queue(target.name, true));
form.addEventListener("keep", ({ target }) => queue(target.name, false));

form.addEventListener("input", ({ target }) => {
  hideIfOutdated(target.name);
  clearTimeout(pause);
  pause = setTimeout(keepAll, isTick(target) || target.type === "select-one" ? 0 : 2000);
});

// Enter reaches here through the hidden first button, and checks only the part that is in use.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  const part = (button?.hidden ?? true ? document.activeElement : button).closest(".part");
  const action = button?.value === "hint" ? `show:hint:${form.elements._about.value}` : (button?.value ?? "check");
  if (action === "check") return boxes(part ?? form).forEach(({ name }) => queue(name, true));
  keepAll();
  if (!actions.includes(action)) actions.push(action);
  queueMicrotask(send);
});

// These requests must outlive the page, in case it is being closed.
document.body.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.request.keepalive = `${new URLSearchParams(ctx.request.body)}`.length < 60000;
});
document.addEventListener("visibilitychange", () => document.hidden && keepAll());
addEventListener("online", send);
addEventListener("focus", send); // as after signing in again in another tab
addEventListener("beforeunload", (event) => {
  keepAll();
  if (failures) event.preventDefault();
});

catchUp();
for (const [field, unsaved] of JSON.parse(sessionStorage.getItem(storageKey) ?? "[]")) {
  write(field, unsaved.text);
  waiting.set(field, unsaved);
}
send();
