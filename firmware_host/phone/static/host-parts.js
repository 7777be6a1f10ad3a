// What the tabs of the host's page share.

import { Actions } from "./actions.js";
import { find } from "./dom.js";
import { Line } from "./line.js";
import { say } from "./wording.js";

const TOAST_MS = 3000;

export const line = new Line("/host/ws");
export const actions = new Actions(line);

/** @type {WeakMap<HTMLElement, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraws only when `data` has changed, so that a press elsewhere closes no open list.
 * @param {string} selector
 * @param {unknown} data
 * @param {() => HTMLElement[]} draw
 */
export function fill(selector, data, draw) {
  const box = find(selector);
  const from = JSON.stringify([data, say("language")]);
  if (drawnFrom.get(box) === from) return;
  drawnFrom.set(box, from);
  box.replaceChildren(...draw());
}

let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  find("#toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => find("#toast").replaceChildren(), TOAST_MS);
}
