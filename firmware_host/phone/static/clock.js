// Shows how much sand is left.

import { say } from "./wording.js";

const TICK_MS = 200;

/**
 * Returns the function to give each new sand to.
 * @param {HTMLElement} face
 * @param {import("./line.js").Line} line
 */
export function addClock(face, line) {
  /** @type {import("./types").Sand | null} */
  let sand = null;
  let timer = 0;

  function draw() {
    clearTimeout(timer);
    face.hidden = !sand;
    if (!sand) return;
    const leftMs = sand.ends_ms === undefined ? sand.left_ms : sand.ends_ms - line.boxMs();
    const seconds = Math.max(0, Math.ceil((leftMs ?? 0) / 1000));
    const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (face.textContent !== shown) face.textContent = shown;
    face.setAttribute("aria-label", `${say("time")} ${shown}`);
    if (sand.ends_ms !== undefined) timer = setTimeout(draw, TICK_MS);
  }

  /** @param {typeof sand} next */
  return (next) => {
    sand = next;
    draw();
  };
}
