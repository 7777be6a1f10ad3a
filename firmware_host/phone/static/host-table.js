// The host's page: the players, and the options.

import { closeWith, openDialog } from "./actions.js";
import { button, make, text } from "./dom.js";
import { actions, fill } from "./host-parts.js";
import { say } from "./wording.js";

/** @import { Action } from "./types.d.ts" */
/** @import { HostSeat } from "./host-types.d.ts" */

/** @param {HostSeat[]} seats */
export function showSeats(seats) {
  fill("#players", [seats, actions.at("seats")], () => seats.map(seatRow));
  const playing = seats.filter((seat) => seat.score !== null);
  fill("#scores", playing, () =>
    playing.map((seat) => painted(make("span", "", text("bdi", seat.name), ` ${seat.score}`), seat)),
  );
}

/**
 * @param {HTMLElement} element
 * @param {HostSeat} seat
 */
function painted(element, seat) {
  element.style.setProperty("--seat", seat.colour);
  element.style.setProperty("--on-seat", seat.ink);
  return element;
}

/** @param {HostSeat} seat */
function seatRow(seat) {
  /** @param {string} verb */
  const own = (verb) => actions.offered.find(({ key }) => key === `${verb}/${seat.number}`);
  const [rename, unseat] = [own("rename"), own("unseat")];
  const edit = () => {
    if (!rename) return;
    openDialog(seat.name, actions.form(rename), ...(unseat ? [actions.element(unseat)] : []));
    closeWith(rename);
  };
  const away = seat.phone === "away" ? [text("small", say("away"))] : [];
  const name = button("name", edit, text("span", seat.name), ...away);
  name.disabled = !rename;
  const row = painted(make("div", "seat", make("span", "badge", `${seat.number}`), name), seat);
  if (seat.score !== null) {
    const score = make("output", "", `${seat.score}`);
    score.ariaLabel = say("score");
    const [less, more] = [step(seat, own("less"), "−"), step(seat, own("more"), "+")];
    row.append(make("div", "stepper", less, score, more));
  }
  return row;
}

/**
 * @param {HostSeat} seat
 * @param {Action | undefined} action
 * @param {string} sign
 */
function step(seat, action, sign) {
  if (!action) return make("span", "");
  const element = button("action plain", () => actions.send(action), sign);
  element.dataset.action = action.key;
  element.ariaLabel = `${seat.name}: ${action.label}`;
  return element;
}

export function showOptions() {
  const options = actions.at("options");
  fill("#settings", options, () =>
    options.flatMap((option, at) => {
      const heads = option.subject && option.subject !== options[at - 1]?.subject;
      return [...(heads ? [text("h2", `${option.subject}`)] : []), optionRow(option)];
    }),
  );
}

/** @param {Action} option */
function optionRow(option) {
  const list = document.createElement("select");
  list.name = option.key;
  list.append(...(option.choices ?? []).map(([value, label]) => new Option(label, value)));
  list.value = option.value ?? "";
  list.addEventListener("change", () => {
    actions.send(option, list.value);
    // It shows what the box has, and changes once the box has heard.
    list.value = option.value ?? "";
  });
  return make("label", "", option.label, list, text("small", option.blurb ?? ""));
}
