// Lays out the host's blocks. All that it is given stays text.

/** @typedef {{send: (gesture: Gesture) => void, words: Record<string, string>}} Context */

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} style @param {(Node | string)[]} content
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, style, ...content) {
  const made = document.createElement(tag);
  made.className = style;
  made.append(...content);
  return made;
}

/** @param {Block} block @returns {HTMLElement[]} */
function detailOf(block) {
  return block.detail ? [element("small", "", block.detail)] : [];
}

/** @param {Block} block @returns {Gesture} */
function gestureOf(block) {
  return { what: block.what || "look", number: block.number, value: block.value || 0 };
}

/** @param {Block} block @returns {HTMLElement} */
function row(block) {
  const made = element("p", `row ${block.style}`, element("b", "", block.figure || ""), element("span", "", block.text));
  if (typeof block.value === "number") made.append(Object.assign(element("progress", ""), { value: block.value }));
  made.append(...detailOf(block));
  return made;
}

/** @param {Block} block @param {Context} context @returns {HTMLElement} */
function group(block, context) {
  const inside = (block.blocks || []).map((each) => layOut(each, context));
  const folds = block.style.includes("fold");
  const made = element(folds ? "details" : "div", `group ${block.style}`, ...inside);
  if (block.text) made.prepend(element(folds ? "summary" : "h3", "section", block.text));
  made.hidden = inside.length === 0;
  return made;
}

/** @param {Block} block @param {Context} context @returns {HTMLElement} */
function button(block, context) {
  const made = element("button", block.style, element("span", "", block.text), ...detailOf(block));
  made.disabled = Boolean(block.off);
  if (block.chosen || block.style === "tick") made.setAttribute("aria-pressed", String(Boolean(block.chosen)));
  made.addEventListener("click", () => context.send(gestureOf(block)));
  return made;
}

/** @param {Block} block @param {Context} context @returns {HTMLElement} */
function numberBox(block, context) {
  const box = Object.assign(element("input", ""), { type: "number", step: "any" });
  box.value = typeof block.value === "number" ? String(block.value) : "";
  box.addEventListener("change", () => box.value && context.send({ ...gestureOf(block), value: box.valueAsNumber }));
  return element("label", "number", element("span", "", block.text), box, ...detailOf(block));
}

/** @param {Block} block @param {Context} context @returns {HTMLElement} */
function textBox(block, context) {
  const box = Object.assign(element("input", ""), { name: block.text, placeholder: block.text, maxLength: 250 });
  box.setAttribute("aria-label", block.text);
  box.autocomplete = "off";
  const form = element("form", "", box, element("button", "", context.words.send), ...detailOf(block));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (box.value.trim()) context.send({ ...gestureOf(block), text: box.value.trim() });
    box.value = "";
  });
  return form;
}

/** @param {Block} block @returns {HTMLElement} */
function words(block) {
  return element(block.style === "title" ? "h2" : "p", block.style, block.text);
}

/** @param {Block} block @param {Context} context @returns {HTMLElement} */
function layOut(block, context) {
  return { words, row, group, button, number: numberBox, text: textBox }[block.kind](block, context);
}

/**
 * Others' steps come at any time, so what is being typed, what has the keyboard and what is unfolded are kept.
 * @param {HTMLElement} place @param {Block[]} blocks @param {Context} context
 */
export function fill(place, blocks, context) {
  const text = JSON.stringify(blocks);
  if (shown.get(place) === text) return;
  shown.set(place, text);
  /** @returns {HTMLElement[]} */
  const controls = () => Array.from(place.querySelectorAll("input, button"));
  const focused = controls().findIndex((control) => control === document.activeElement);
  const typed = new Map(Array.from(place.querySelectorAll("input"), (box) => [box.name, box.value]));
  const unfolded = Array.from(place.querySelectorAll("details"), (fold) => fold.open);
  place.replaceChildren(...blocks.map((block) => layOut(block, context)));
  place.querySelectorAll("details").forEach((fold, index) => (fold.open = Boolean(unfolded[index])));
  place.querySelectorAll("input").forEach((box) => box.name && (box.value = typed.get(box.name) || ""));
  if (controls()[focused]) controls()[focused].focus({ preventScroll: true });
}
