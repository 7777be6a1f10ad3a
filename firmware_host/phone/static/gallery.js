// Between games: the box's drawings, each as a picture to keep.

import { find, fit, make, write } from "./dom.js";
import { blank, SIDE, trace } from "./ink.js";

const CAPTION = 180;

/** @param {import("./types").Drawing} drawing */
function pictureOf(drawing) {
  const canvas = document.createElement("canvas");
  canvas.width = SIDE;
  canvas.height = SIDE + CAPTION;
  const pen = blank(canvas);
  for (const stroke of drawing.strokes) trace(pen, stroke);
  pen.textAlign = "center";
  pen.font = "700 76px ui-rounded, system-ui, sans-serif";
  pen.fillText(drawing.words, SIDE / 2, SIDE + 85, SIDE - 60);
  pen.font = "44px ui-rounded, system-ui, sans-serif";
  pen.fillText(drawing.name, SIDE / 2, SIDE + 148, SIDE - 60);
  return canvas.toDataURL("image/png");
}

/** @param {import("./line.js").Line} line */
export function addGallery(line) {
  const open = find("#drawings");
  // An <img>, so that a long press can add it to the phone's photos.
  const picture = new Image();
  const save = Object.assign(document.createElement("a"), { className: "action save" });
  const back = make("button", "action back");
  const previous = make("button", "action previous", "‹");
  const next = make("button", "action next", "›");
  const place = make("span", "place");
  const gallery = make("section", "gallery", picture, previous, place, next, back, save);
  let count = 0;
  let first = 0;
  /**
   * The drawing that the guest wants to see. It outlasts a cut, as when they switch apps.
   * @type {number | null}
   */
  let wanted = null;

  /** @param {number} index */
  function turnTo(index) {
    wanted = (index + count) % count;
    line.send({ drawing: wanted });
  }

  // It keeps nothing of the drawing, since a kiosk may have erased that.
  function hide() {
    gallery.remove();
    for (const name of ["src", "alt"]) picture.removeAttribute(name);
    for (const name of ["href", "download"]) save.removeAttribute(name);
  }

  function close() {
    wanted = null;
    hide();
  }

  /** @param {number} drawings */
  function offer(drawings) {
    count = drawings;
    open.hidden = !count;
    if (!count) hide();
    else if (wanted !== null) turnTo(Math.min(wanted, count - 1));
    fit();
  }

  open.addEventListener("click", () => turnTo(first));
  previous.addEventListener("click", () => turnTo((wanted ?? 0) - 1));
  next.addEventListener("click", () => turnTo((wanted ?? 0) + 1));
  back.addEventListener("click", close);
  line.on("paper", (message) => {
    const { drawings, labels } = message;
    write(find(".fit", open), labels.drawings);
    save.textContent = labels.save;
    back.textContent = labels.back;
    previous.setAttribute("aria-label", labels.previous);
    next.setAttribute("aria-label", labels.next);
    first = message.first;
    if (!drawings) close();
    offer(drawings);
  });
  line.on("drawing", ({ drawing, index }) => {
    if (index !== wanted) return;
    picture.src = save.href = pictureOf(drawing);
    picture.alt = drawing.words;
    save.download = `${[drawing.words, drawing.name, index + 1].filter(Boolean).join(" - ")}.png`;
    place.textContent = `${index + 1}/${count}`;
    previous.hidden = next.hidden = count === 1;
    if (!gallery.isConnected) document.body.append(gallery);
  });
  // A pad hears of any drawings before its state. If there were none, a game has begun meanwhile.
  line.on("state", () => count || close());
  line.on("cut", () => offer(0));
  line.on("unseated", () => {
    close();
    offer(0);
  });
}
