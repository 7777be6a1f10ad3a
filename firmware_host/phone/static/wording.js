// A page's own words, which the box sends in the table's language.

/** @type {Record<string, string>} */
const wording = {};

/** @param {string} key */
export const say = (key) => wording[key] ?? "";

/** @param {import("./line.js").Line} line */
export function followWording(line) {
  line.on("wording", (message) => {
    Object.assign(wording, message.wording);
    document.documentElement.lang = say("language");
    for (const each of document.querySelectorAll("[data-say]")) {
      each.textContent = say(each.getAttribute("data-say") ?? "");
    }
  });
}
