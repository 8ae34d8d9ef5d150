// Takes a class's homework in, from pasted messages or from photos of its QR codes.

import { base64Of } from "../../browser.js";
import { say } from "../../i18n.js";
import { buttonSaying, h } from "../../nodes.js";
import { remark, submitButton, working } from "../../parts/blocks.js";
import { boundTo, field, filePicker, form, menu, optionsOf, pasteField, pickerButton } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { marksKey, resultCard } from "../../parts/results.js";
import { update } from "../../render.js";

const longestSide = 1800;

/**
 * A camera's photo is far larger than a request may be.
 * @param {File} photo
 * @returns {Promise<Blob>}
 */
async function shrink(photo) {
  const image = await createImageBitmap(photo).catch(() => null);
  if (!image) return new Blob(); // the server says that it has no code
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(image.width * scale);
  canvas.height = Math.round(image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob()), "image/jpeg", 0.8));
}

/**
 * @param {ClubVisit} visit
 * @param {api.Roll} group
 * @param {() => Promise<unknown>} recorded Called once some results are in the pupils' records.
 */
export function handInForm({ ask }, group, recorded) {
  /** @type {api.HandInRequest} Its owners are the pupils that the teacher chose, by a result's link. */
  const request = { class: group.id, text: "", owners: {} };
  /** @type {api.OwnedResult[] | null} */
  let results = null;
  let checking = false;
  const notice = new Notice();

  async function check() {
    results = null;
    checking = true;
    update();
    try {
      results = await ask("handIn", { ...request });
      request.owners = {};
    } finally {
      checking = false;
    }
    await recorded();
  }

  /**
   * A photo with no code is reported, once those that had any are in.
   * @param {File[]} photos
   */
  async function scan(photos) {
    let failure;
    for (const photo of photos) {
      try {
        const file = await base64Of(await shrink(photo));
        const codes = await ask("scanPhoto", { file });
        request.text += `\n${codes.join("\n")}\n`;
      } catch (error) {
        failure = error;
      }
    }
    if (request.text.trim()) await check();
    if (failure) throw failure;
  }

  /**
   * Says whose record has a result, or asks whose it is. Two pupils of one name may send the very same.
   * @param {api.OwnedResult} owned
   */
  function ownerNodes({ result, key, holders, likely }) {
    if (result.fault) return null;
    const choose = (/** @type {string} */ id) => {
      request.owners[result.link] = id;
      return notice.attempt(check);
    };
    const guesses = likely.map(({ id, name }) => buttonSaying(name, () => choose(id)));
    const pupils = optionsOf(group.pupils);
    if (holders.length === 0) {
      return h("div.row.fields", field("club.whose", menu([{ value: "", label: "" }, ...pupils], "", choose)), guesses);
    }
    const menus = holders.map((from) => {
      if (!group.pupils.some(({ id }) => id === from)) return remark("club.in_another_class");
      const move = (/** @type {string} */ to) =>
        notice.attempt(() => ask("moveResult", { key, from, to }, { once: true }).then(check));
      return field("club.recorded", menu(pupils, from, move));
    });
    return [menus, guesses.length > 0 && h("p.row.quiet", say("club.sent_the_same"), guesses)];
  }

  const photos = { accept: "image/*", multiple: true, hidden: true };
  const picker = filePicker((...files) => notice.attempt(() => scan(files)), photos);
  return () => {
    const cards = results?.map((owned) => h("div", resultCard(owned.result, false), ownerNodes(owned)));
    return [
      form(
        notice.listener(check),
        pasteField("teach.paste", boundTo(request, "text")),
        h("p.row", submitButton("teach.check"), pickerButton("club.scan", picker)),
      ),
      notice.nodes(),
      h("div.stack", checking && working(), cards && [cards, marksKey()]),
    ];
  };
}
