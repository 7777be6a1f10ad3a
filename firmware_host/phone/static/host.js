// The host's page: the way in, the tabs, and the game's own buttons.

import { find } from "./dom.js";
import { showPacks } from "./host-packs.js";
import { ask, button, choice, fill, line, say, stopAsking, text, toast, wording } from "./host-parts.js";
import { showOptions, showSeats } from "./host-table.js";

/** @import { HostState } from "./host-types.d.ts" */

const STORED = "buzzbox-host";
// A finger that lands this soon after a button's meaning has changed was on its way before.
const REACTION_MS = 300;

/** @type {HostState | null} */
let state = null;
/** @type {Record<string, number>} */
const changedMs = {};
let key = stored();
// From the address: the screen's code, or the key that a box with no screen has printed.
let offered = "";

/** @param {string} [value] */
function stored(value) {
  try {
    if (value !== undefined) localStorage.setItem(STORED, value);
    return localStorage.getItem(STORED) ?? "";
  } catch {
    // With cookies blocked, the key lasts until the page is reloaded.
    return value ?? "";
  }
}

function readAddress() {
  offered = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
}

function knock() {
  if (/^\d+$/.test(offered)) line.send({ code: offered });
  else if (offered || key) line.send({ key: offered || key });
  else showDoor("");
}

/** @param {string} why */
function showDoor(why) {
  state = null;
  stopAsking();
  find("#why").textContent = why;
  find("main").hidden = true;
  find("#door").hidden = false;
}

/** @param {HostState} next */
function show(next) {
  for (const [action, stamp] of Object.entries(next.actions)) {
    if (state && state.actions[action] !== stamp) changedMs[action] = performance.now();
  }
  state = next;
  find("#door").hidden = true;
  find("main").hidden = false;
  for (const id of /** @type {const} */ (["title", "call", "question", "yes", "no"])) {
    if (find(`#${id}`).textContent !== next[id]) find(`#${id}`).textContent = next[id];
  }
  find("#secret").hidden = !next.question;
  find("#secret small").hidden = !next.answers.length;
  find("#answers").textContent = next.answers.join(" / ");
  for (const each of taps) each.disabled = !(`${each.dataset.tap}` in next.actions);
  find("[data-tap=resume]").hidden = !("resume" in next.actions);
  find("[data-tap=pause]").hidden = "resume" in next.actions;
  fill("#games", next.games, () => [
    ...(next.games.length ? [text("h2", say("new"))] : []),
    ...next.games.map((game) => button("action", () => line.send({ open: game.key }), game.title)),
  ]);
  showSeats(next.seats);
  showOptions(next.options);
  showPacks(next, () => key);
}

/**
 * @param {string} action
 * @param {Record<string, number>} actions as they were when the finger landed
 */
function tap(action, actions) {
  /** @param {string} each */
  const order = (each) => ({ tap: each, stamp: actions[each] });
  if (!(action in actions)) toast(say("outdated"));
  else if (action === "undo") ask(say("undoing"), choice(say("undo"), order("undo")));
  else if (action !== "quit") line.send(order(action));
  else {
    const finish = "finish" in actions ? [choice(say("finish"), order("finish"))] : [];
    ask(say("quitting"), ...finish, choice(say("quit"), order("quit")));
  }
}

const taps = /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("[data-tap]"));
for (const each of taps) {
  const action = each.dataset.tap ?? "";
  /** @type {Record<string, number> | null} */
  let seen = null;
  each.addEventListener("pointerdown", () => {
    const hasty = performance.now() - (changedMs[action] ?? -REACTION_MS) < REACTION_MS;
    seen = hasty ? {} : (state?.actions ?? {});
  });
  each.addEventListener("click", (event) => {
    // A keyboard and a screen reader click with no pointer.
    tap(action, (event.detail && seen) || state?.actions || {});
    seen = null;
  });
}

const tabs = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-tab]"));
for (const chosen of tabs) {
  chosen.addEventListener("click", () => {
    for (const tab of tabs) {
      tab.setAttribute("aria-current", `${tab === chosen}`);
      find(`#${tab.dataset.tab}`).hidden = tab !== chosen;
    }
  });
}

find("#door").addEventListener("submit", (event) => {
  event.preventDefault();
  find("#why").textContent = "";
  line.send({ code: /** @type {HTMLInputElement} */ (find("#code")).value.replace(/\D/g, "") });
});

find("#leave").addEventListener("click", () => {
  const leave = () => {
    line.send({ leave: true });
    key = stored("");
    showDoor("");
  };
  ask(say("title"), button("action", leave, say("leave")));
});

window.addEventListener("hashchange", () => {
  readAddress();
  line.redial(0);
});

line.on("open", () => {
  find("#cut").hidden = true;
  knock();
});
line.on("cut", () => {
  find("#cut").hidden = false;
  for (const each of taps) each.disabled = true;
});
line.on("wording", (message) => {
  Object.assign(wording, message.wording);
  document.documentElement.lang = say("language");
  document.title = `buzzbox: ${say("title")}`;
  for (const each of document.querySelectorAll("[data-say]")) {
    each.textContent = say(each.getAttribute("data-say") ?? "");
  }
});
line.on("key", (message) => {
  key = stored(message.key);
  offered = "";
});
line.on("refused", ({ refused }) => {
  // A link that has been used up does not cost this phone the key that it already has.
  const spare = offered && key;
  if (!offered && refused === "replaced") key = stored("");
  offered = "";
  if (spare) knock();
  else showDoor(say(refused));
});
line.on("outdated", () => toast(say("outdated")));
line.on("host", (message) => show(message.host));
readAddress();
