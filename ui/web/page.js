// A player's page. It knows no rules: it shows what the host sends, and sends what the player does.

import { element, fill } from "./blocks.js";
import { Refusal, call, latestOnly, listen } from "./line.js";
import { Table } from "./table.js";

const NOTICE_MS = 7000;
const LOOKING = ["look", "page", "say", "point"];

/** @type {import("./table.js").Tools} */
const tools = { tape: false, sight: false, point: false, add: false, wheel: false };
/** @type {Table | null} */
let table = null;
/** @type {Scene | null} */
let scene = null;
let queue = Promise.resolve();
let isActing = false;
let isResultOwn = false;
let isOffline = false;
let noticeTimer = 0;

/** @param {string} id @returns {HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text @param {boolean} [stays] */
function notify(text, stays) {
  part("notice").textContent = text;
  clearTimeout(noticeTimer);
  if (!stays) noticeTimer = setTimeout(() => (part("notice").textContent = ""), NOTICE_MS);
}

/** @param {unknown} trouble */
function report(trouble) {
  isOffline = !(trouble instanceof Refusal);
  if (trouble instanceof Refusal) notify(trouble.message, trouble.isForGood);
  else if (scene) notify(scene.words.offline, true);
}

/** @param {Record<string, string>} words */
function showTools(words) {
  const names = /** @type {(keyof typeof tools)[]} */ (Object.keys(tools));
  part("tools").replaceChildren(...names.map((name) => {
    const button = element("button", "", words[name]);
    button.setAttribute("aria-pressed", String(tools[name]));
    button.addEventListener("click", () => {
      tools[name] = !tools[name];
      button.setAttribute("aria-pressed", String(tools[name]));
      if (table && name === "tape") table.dropWay();
      if (table && name === "sight") table.repaint();
    });
    return button;
  }));
}

/** @param {Scene} next */
function showHeading(next) {
  document.title = `${next.awaited ? "● " : ""}${next.seat} · ${next.name}`;
  document.documentElement.lang = next.words.language;
  document.body.style.setProperty("--side", next.colour);
  document.body.classList.toggle("awaited", next.awaited);
  part("moment").textContent = next.moment;
  part("status").textContent = [next.seat, next.status, next.points].filter(Boolean).join(" · ");
  part("waiting").textContent = next.waiting;
  part("last").textContent = next.last;
  part("map").setAttribute("aria-label", next.words.table);
}

/** @param {Scene} shown @returns {string} */
const titleOf = (shown) => JSON.stringify(shown.page.find((block) => block.style === "title") || "");

/** @param {Scene} next @param {Gesture} gesture that it answers */
function show(next, gesture) {
  const context = { send, words: next.words };
  const before = scene;
  const isLook = LOOKING.includes(gesture.what);
  scene = next;
  showHeading(next);
  if (!before || gesture.what === "point" || (before.ordering && !next.ordering)) {
    tools.point = tools.add = false;
    showTools(next.words);
  }
  for (const id of /** @type {const} */ (["tabs", "page", "foot", "hands"])) fill(part(id), next[id], context);
  const isNewPanel = !before || titleOf(before) !== titleOf(next) || before.moment !== next.moment;
  if (isNewPanel || ["page", "tap", "task", "select", "aim"].includes(gesture.what)) part("page").scrollTop = 0;
  // A result stays until he goes on, and his own is not pushed aside by another's.
  if (!isLook || (next.result.length > 0 && !isResultOwn)) fill(part("result"), next.result, context);
  if (!isLook) isResultOwn = next.result.length > 0;
  if (next.notice || isOffline || !isLook) notify(next.notice || "");
  isOffline = false;
  table = table || new Table(part("map"), next, tools, send);
  if (!before || before.entry !== next.entry || !isLook) table.show(next);
  if (before && next.message && next.message.number !== (before.message && before.message.number)) {
    notify(next.message.text);
    if (next.message.at) table.pointAt(next.message.at);
  }
}

/**
 * A gesture is never sent twice, and one that comes while another is on its way is a slip of the thumb.
 * @param {Gesture} gesture @returns {Promise<void>}
 */
function send(gesture) {
  const acts = !["look", "input"].includes(gesture.what);
  if (acts && isActing) return queue;
  const after = scene ? scene.entry : 0;
  isActing = isActing || acts;
  queue = queue
    .then(async () => show(await (await call("gesture", { ...gesture, after })).json(), gesture))
    .catch(report)
    .then(() => {
      isActing = isActing && !acts;
    });
  return queue;
}

const look = latestOnly(() => send({ what: "look" }));
document.addEventListener("visibilitychange", () => document.hidden || look());
addEventListener("keydown", (event) => event.key === "Escape" && send({ what: "back" }));
listen(look, report);
