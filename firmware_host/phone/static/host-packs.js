// The host's page: sending a pack, reading its preview, and keeping it.

import { closeDialog, openDialog } from "./actions.js";
import { button, find, make, text } from "./dom.js";
import { actions, fill, line, toast } from "./host-parts.js";
import { say } from "./wording.js";

/** @import { Draft, HostState, KeptPack } from "./host-types.d.ts" */

// The box refuses more, but only by hanging up on a file that is still being sent.
const MOST_BYTES = 1024 * 1024;

/**
 * @param {HostState} state
 * @param {() => string} key
 */
export function showPacks({ uploads, draft, packs }, key) {
  fill("#uploads", uploads, () => [
    ...uploads.flatMap(({ game, label }) => picker(game, label, key)),
    text("p", say("formats")),
  ]);
  find("#uploads").hidden = draft !== null && !(draft.problem && !draft.preview);
  fill("#draft", draft, () => (draft ? [draftCard(draft)] : []));
  fill("#kept", [packs, actions.at("options")], () => [
    ...(packs.length ? [text("h2", say("kept"))] : []),
    ...packs.map(packCard),
  ]);
}

/** @param {KeptPack} pack */
function packCard({ id, title, size, action, value }) {
  const removeNow = () => {
    line.send({ pack: id, verb: "remove" });
    closeDialog();
  };
  const remove = () => {
    openDialog(title, text("p", say("removing")), button("action confirm", removeNow, say("remove")));
  };
  const option = actions.offered.find((each) => each.key === action);
  const use =
    option?.value === value
      ? text("strong", `✓ ${say("used")}`, "used")
      : button("action use", () => option && actions.send(option, value), say("use"));
  const buttons = make("div", "row", button("action plain", remove, say("remove")), use);
  return make("div", "card list", make("div", "", text("div", title), text("small", size)), buttons);
}

/**
 * @param {string} game
 * @param {string} label
 * @param {() => string} key
 */
function picker(game, label, key) {
  const input = Object.assign(document.createElement("input"), { type: "file", name: game });
  input.hidden = true;
  const pick = button("action", () => input.click(), label);
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    pick.disabled = true;
    if (file.size > MOST_BYTES) toast(say("big"));
    else if (!(await send(game, file, key()))) toast(say("unsent"));
    pick.disabled = false;
    // The same file may be picked again, once it has been mended.
    input.value = "";
  });
  return [pick, input];
}

/**
 * @param {string} game
 * @param {File} file
 * @param {string} key
 */
function send(game, file, key) {
  const address = `/host/packs?${new URLSearchParams({ game, name: file.name })}`;
  const request = { method: "POST", body: file, headers: { Authorization: `Bearer ${key}` } };
  return fetch(address, request).then(
    (response) => response.ok,
    () => false,
  );
}

/** @param {Draft} draft */
function draftCard({ id, title, problem, preview }) {
  const card = make("div", "card list", text("h2", title));
  if (problem) card.append(text("p", problem, "problem"));
  else if (!preview) return make("div", "card list", text("h2", title), text("p", say("reading")));
  /** @param {string} verb */
  const decide = (verb, className = "") =>
    button(`action ${className}`, () => line.send({ pack: id, verb }), say(verb));
  const buttons = make("div", "row", decide("discard", "plain"));
  if (preview) {
    /** @param {string[]} lines */
    const listed = (lines) => make("ul", "", ...lines.map((each) => text("li", each)));
    card.append(text("strong", preview.size), listed(preview.notes));
    if (preview.warnings.length) card.append(text("h3", say("warnings")), listed(preview.warnings));
    const samples = preview.samples.map(([entry, detail]) =>
      make("li", "", text("div", entry), text("small", detail)),
    );
    card.append(make("ol", "", ...samples));
    buttons.append(decide("keep", "keep"));
  }
  card.append(buttons);
  return card;
}
