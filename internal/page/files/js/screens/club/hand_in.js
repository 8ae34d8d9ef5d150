// Takes a class's homework in, from pasted messages or from photos of its QR codes.
import { base64Of, button, fill, h } from "../../dom.js";
import { say } from "../../i18n.js";
import { form } from "../../old/parts/choices.js";
import { createNotice } from "../../old/parts/notice.js";
import { marksKey, resultCard } from "../../old/parts/results.js";
import { ask } from "../../server.js";
import { field, optionsOf } from "./frame.js";

/** @import {Named, OwnedResult} from "api" */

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
  const canvas = h("canvas", { width: Math.round(image.width * scale), height: Math.round(image.height * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob()), "image/jpeg", 0.8));
}

/**
 * @param {string} id The class's.
 * @param {Named[]} pupils
 * @param {() => Promise<unknown>} recorded
 * @param {AbortSignal} signal
 */
export function handIn(id, pupils, recorded, signal) {
  const [text, shown, notice] = [h("textarea", { rows: 4, spellcheck: "false" }), h("div", { class: "stack" }), createNotice()];
  const picker = h("input", {
    type: "file",
    accept: "image/*",
    multiple: true,
    hidden: true,
    onchange: () => notice.attempt(scan),
  });
  /** @type {Record<string, string>} */
  const owners = {};

  /** @param {OwnedResult} owned */
  function ownerOf({ result, pupil }) {
    const owner = pupils.find(({ id }) => id === pupil);
    if (owner || result.fault) return owner && h("p", { class: "quiet" }, say("club.recorded", { name: owner.name }));
    /** @param {{target: HTMLSelectElement}} event */
    function onchange({ target }) {
      owners[result.link] = target.value;
      notice.attempt(check);
    }
    return field("club.whose", h("select", { onchange }, optionsOf([{ id: "", name: "" }, ...pupils])));
  }

  async function check() {
    fill(shown, h("progress", { "aria-label": say("page.looking") }));
    const { results } = await ask("handIn", { class: id, text: text.value, owners }, signal).finally(() => fill(shown));
    fill(
      shown,
      results.map((owned) => h("div", {}, resultCard(owned.result, false), ownerOf(owned))),
      marksKey(),
    );
    await recorded();
  }

  /** A photo with no code is reported, once those that had any are in. */
  async function scan() {
    const photos = [...(picker.files ?? [])];
    picker.value = "";
    let failure;
    for (const photo of photos) {
      try {
        text.value += `\n${(await ask("scanPhoto", { file: await base64Of(await shrink(photo)) }, signal)).text}`;
      } catch (error) {
        failure = error;
      }
    }
    if (text.value.trim()) await check();
    if (failure) throw failure;
  }

  const buttons = h(
    "p",
    { class: "row" },
    h("button", { class: "primary" }, say("teach.check")),
    button(say("club.scan"), () => picker.click()),
  );
  return [form(() => notice.attemptOnce(check), field("teach.paste", text), buttons, picker), notice.element, shown];
}
