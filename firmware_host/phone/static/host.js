// The host's page: the way in, the tabs, and the game's own buttons.

import { closeDialog, openDialog } from "./actions.js";
import { addClock } from "./clock.js";
import { button, find } from "./dom.js";
import { showPacks } from "./host-packs.js";
import { actions, line, toast } from "./host-parts.js";
import { showOptions, showSeats } from "./host-table.js";
import { followWording, say } from "./wording.js";

/** @import { HostState } from "./host-types.d.ts" */

const STORED = "buzzbox-host";

const showSand = addClock(find("#clock"), line);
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

function signIn() {
  if (/^\d+$/.test(offered)) line.send({ code: offered });
  else if (offered || key) line.send({ key: offered || key });
  else showDoor("");
}

/** @param {string} why */
function showDoor(why) {
  closeDialog();
  find("#why").textContent = why;
  find("main").hidden = true;
  find("#door").hidden = false;
}

/** @param {HostState} state */
function show(state) {
  actions.offer(state.actions);
  find("#door").hidden = true;
  find("main").hidden = false;
  const asked = actions.at("verdict").find((action) => action.blurb)?.blurb;
  const lines = {
    title: state.title,
    call: asked ?? state.call,
    question: state.secret,
    answers: state.cards.map((card) => card.text).join(" / "),
  };
  for (const [id, content] of Object.entries(lines)) {
    if (find(`#${id}`).textContent !== content) find(`#${id}`).textContent = content;
  }
  find("#secret").hidden = !(state.secret || state.cards.length);
  find("#secret small").hidden = !state.cards.length;
  find("#new").hidden = !actions.at("games").length;
  actions.show(find("#menu"), actions.at("list"));
  for (const place of /** @type {const} */ (["games", "verdict", "controls"])) {
    actions.show(find(`#${place}`), actions.at(place));
  }
  showSand(state.sand);
  showSeats(state.seats);
  showOptions();
  showPacks(state, () => key);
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
    // Unless the box hears it, the key stays good.
    if (!line.isOpen) return;
    line.send({ leave: true });
    key = stored("");
    showDoor("");
  };
  openDialog(say("title"), button("action", leave, say("leave")));
});

window.addEventListener("hashchange", () => {
  readAddress();
  line.redial(0);
});

line.on("open", () => {
  find("#cut").hidden = true;
  signIn();
});
line.on("cut", () => {
  find("#cut").hidden = false;
});
followWording(line);
line.on("wording", () => {
  document.title = `buzzbox: ${say("title")}`;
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
  if (spare) signIn();
  else showDoor(say(refused));
});
line.on("outdated", () => toast(say("outdated")));
line.on("host", (message) => show(message.host));
readAddress();
