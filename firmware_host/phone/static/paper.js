// The phone as paper. It shows ink at once, but the box decides what counts: see phone/server/strokes.py.

import { find, fit, make, write } from "./dom.js";
import { addGallery } from "./gallery.js";
import { blank, SIDE, trace } from "./ink.js";
import { onTap } from "./touch.js";

// A fast screen would otherwise fill the sheet, and pass the box's limit on messages.
const CLOSEST_MS = 10;
const CLOSEST_STEP = 3;
const PIXELS = 1000;

/**
 * Fills #paper, and adds the button beside it.
 * @param {import("./line.js").Line} line
 */
export function addPaper(line) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = PIXELS;
  const note = make("p", "note");
  note.setAttribute("role", "status");
  find("#paper").append(make("div", "sheet", canvas, note));
  const clear = find("#clear");
  let pen = blank(canvas);
  let seat = 0;
  /** @type {import("./types").Paper | null} */
  let paper = null;
  /** @type {Record<string, string>} */
  let labels = {};
  /** @type {{ id: number, last: number[], atMs: number } | null} */
  let finger = null;

  /** Why an open sheet takes no more, as the key of a label. */
  function refusal() {
    if (paper && paper.points >= paper.most) return "full";
    return paper?.most_strokes && paper.made >= paper.most_strokes && !finger ? "spent" : "";
  }

  function explain() {
    const bare = paper && !(paper.points && paper.shows_ink);
    note.textContent = (paper?.open && (labels[refusal()] || (bare && paper.note))) || "";
    clear.hidden = !paper?.open || Boolean(paper.most_strokes);
    document.body.dataset.paper = paper ? (paper.open ? "open" : "shut") : "";
    fit();
  }

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const { left, top, width } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top].map((along) =>
      Math.max(0, Math.min(SIDE, Math.round((along * SIDE) / width))),
    );
  }

  /**
   * @param {number[]} from
   * @param {number[]} to
   */
  function draw(from, to) {
    if (!paper?.open || refusal()) return;
    line.send({ ink: to });
    if (paper.shows_ink) trace(pen, [...from, ...to]);
    paper.points += 1;
    if (paper.points === 1 || refusal()) explain();
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.pointerId !== finger?.id) return;
    const { last, atMs } = finger;
    const point = pointOf(event);
    if (event.type === "pointermove" && event.timeStamp - atMs < CLOSEST_MS) return;
    if (Math.hypot(...point.map((along, axis) => along - (last[axis] ?? 0))) < CLOSEST_STEP) return;
    draw(last, point);
    finger = { id: finger.id, last: point, atMs: event.timeStamp };
  }

  function lift() {
    if (finger) line.send({ lift: true });
    finger = null;
    explain();
  }

  /** @param {import("./types").Paper | null} next */
  function show(next) {
    paper = next;
    pen = blank(canvas);
    for (const stroke of paper?.strokes ?? []) trace(pen, stroke);
    if (paper) explain();
    else lift();
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (finger || event.button || !paper?.open || refusal()) return;
    canvas.setPointerCapture(event.pointerId);
    finger = { id: event.pointerId, last: pointOf(event), atMs: event.timeStamp };
    paper.made += 1;
    draw([], finger.last);
  });
  canvas.addEventListener("pointermove", follow);
  canvas.addEventListener("pointerup", follow);
  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(ending, (event) => event.pointerId === finger?.id && lift());
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  onTap(clear, () => {
    // While a finger is drawing, this is a palm.
    if (finger || !paper?.open) return;
    line.send({ clear: true });
    show({ ...paper, strokes: [], points: 0, made: 0 });
  });
  line.on("paper", (message) => {
    labels = message.labels;
    write(find(".fit", clear), message.labels.clear);
    show(message.paper);
  });
  for (const ending of ["cut", "unseated"]) line.on(ending, () => show(null));
  // A phone that is given another seat must not keep the last one's sheet.
  line.on("seat", (message) => {
    if (message.seat !== seat) show(null);
    seat = message.seat;
  });
  addGallery(line);
}
