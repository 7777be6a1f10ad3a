// Draws the box's actions as buttons, asks what they need to ask, and sends the taps.

import { button, find, make, picture, text } from "./dom.js";
import { onTap } from "./touch.js";
import { say } from "./wording.js";

/** @import { Action } from "./types.d.ts" */

// Longer than the gap in a double tap, and than a finger takes to land.
const SETTLE_MS = 600;
const LONGEST_TYPED = 200;

export class Actions {
  /** @param {import("./line.js").Line} line */
  constructor(line) {
    this.line = line;
    /** @type {Action[]} */
    this.offered = [];
    /** @type {Map<string, HTMLElement>} */
    this.drawn = new Map();
    this.settleMs = SETTLE_MS;
  }

  /**
   * @param {Action[]} actions
   * @param {number} settleMs how long the new ones ignore touches
   */
  offer(actions, settleMs = SETTLE_MS) {
    this.offered = actions;
    this.settleMs = settleMs;
    const live = new Set(actions.map((each) => JSON.stringify(each)));
    for (const each of this.drawn.keys()) if (!live.has(each)) this.drawn.delete(each);
    const { stamp } = find("#dialog").dataset;
    if (stamp && !actions.some((each) => `${each.stamp}` === stamp)) closeDialog();
  }

  /** @param {Action["place"]} place */
  at(place) {
    return this.offered.filter((action) => action.place === place);
  }

  /**
   * An action that stays keeps its element, so that it goes on answering the finger that is on it.
   * @param {HTMLElement} box
   * @param {Action[]} actions
   */
  show(box, actions) {
    const elements = actions.map((action) => this.element(action));
    for (const old of [...box.children]) if (!elements.some((each) => each === old)) old.remove();
    elements.forEach((each, at) => {
      if (box.children[at] !== each) box.insertBefore(each, box.children[at] ?? null);
    });
    box.dataset.count = String(elements.length);
  }

  /** @param {Action} action */
  element(action) {
    const made = JSON.stringify(action);
    const element = this.drawn.get(made) ?? this.draw(action);
    this.drawn.set(made, element);
    return element;
  }

  /** @param {Action} action */
  draw(action) {
    if (action.typed && action.place === "list") return this.form(action);
    const element = make("button", `action ${action.no ? "no" : ""}`, ...faceOf(action));
    element.dataset.action = action.key;
    element.classList.toggle("ticked", Boolean(action.ticked));
    onTap(element, () => this.take(action), this.settleMs);
    return element;
  }

  /** @param {Action} action */
  take(action) {
    const { asks, choices, typed, label } = action;
    if (typed) openDialog("", this.form(action));
    else if (choices) openDialog(label, make("div", "choices", ...this.choices(action, choices)));
    else if (asks) openDialog(asks, button("action confirm", () => this.send(action), label));
    else return this.send(action);
    closeWith(action);
  }

  /**
   * @param {Action} action
   * @param {string} [typed]
   */
  send({ key, stamp }, typed) {
    this.line.send({ tap: key, stamp, text: typed });
    closeDialog();
  }

  /**
   * @param {Action} action
   * @param {[string, string][]} choices
   */
  choices(action, choices) {
    return choices.map(([value, label]) => {
      const face = action.key === "face" ? [picture(`face_${value}`)] : [];
      const element = button("action", () => this.send(action, value), ...face, text("span", label));
      element.dataset.choice = value;
      return element;
    });
  }

  /** @param {Action} action */
  form(action) {
    const input = document.createElement("input");
    Object.assign(input, { value: action.value ?? "", maxLength: LONGEST_TYPED, required: true });
    Object.assign(input, { dir: "auto", autocomplete: "off", enterKeyHint: "send" });
    const send = make("button", "action", say("send"));
    const form = make("form", "typing", make("label", "", text("span", action.label), input), send);
    form.dataset.action = action.key;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      // What was typed stays in the field for as long as it cannot be sent.
      if (this.line.isOpen) this.send(action, input.value);
    });
    return form;
  }
}

/** @param {Action} action */
function faceOf({ label, value, face, paint, stars, typed }) {
  const name = label || value || "";
  const detail = "★".repeat(stars ?? 0) || (label && !typed && value) || "";
  return [
    paint && make("span", `swatch ${paint}`, make("span", "symbol")),
    face && picture(`face_${face}`),
    name && text("span", name, "label"),
    detail && text("small", detail),
  ].filter((part) => part instanceof HTMLElement);
}

/**
 * Covers the page until one of its buttons closes it. iOS 15 has no <dialog>.
 * @param {string} title
 * @param {HTMLElement[]} parts
 */
export function openDialog(title, ...parts) {
  const heading = title ? [text("h1", title)] : [];
  const back = button("action plain back", closeDialog, say("back"));
  const dialog = find("#dialog");
  dialog.replaceChildren(make("div", "", ...heading, ...parts, back));
  dialog.setAttribute("aria-label", title || (parts[0]?.textContent ?? ""));
  dialog.hidden = false;
  dialog.dataset.stamp = "";
  find("input, button", dialog).focus();
}

/**
 * Makes the open dialog close when this action goes stale.
 * @param {Action} action
 */
export function closeWith(action) {
  find("#dialog").dataset.stamp = `${action.stamp}`;
}

export function closeDialog() {
  find("#dialog").hidden = true;
  find("#dialog").replaceChildren();
}
