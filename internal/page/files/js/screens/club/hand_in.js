// Takes a class's homework in, from pasted messages or from photos of its QR codes.
import { base64Of } from "../../browser.js";
import { say } from "../../i18n.js";
import { button, h } from "../../nodes.js";
import { boundTo, field, form, menu } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { marksKey, resultCard } from "../../parts/results.js";
import { update } from "../../render.js";
import { ask } from "../../server.js";
import { optionsOf, remark } from "./frame.js";

/** @import {OwnedResult, Roll} from "api" */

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

export class HandIn {
  text = "";
  /** @type {Record<string, string>} The pupils that the teacher chose, by a result's link. */
  owners = {};
  /** @type {OwnedResult[] | null} */
  results = null;
  checking = false;
  notice = new Notice();

  /**
   * @param {Roll} group
   * @param {AbortSignal} signal
   * @param {() => Promise<unknown>} recorded Called once some results are in the pupils' records.
   */
  constructor(group, signal, recorded) {
    this.group = group;
    this.signal = signal;
    this.recorded = recorded;
  }

  async check() {
    this.results = null;
    this.checking = true;
    update();
    try {
      const reply = await ask("handIn", { class: this.group.id, text: this.text, owners: this.owners }, this.signal);
      this.results = reply.results;
      this.owners = {};
    } finally {
      this.checking = false;
    }
    await this.recorded();
  }

  /**
   * A photo with no code is reported, once those that had any are in.
   * @param {HTMLInputElement} picker
   */
  async scan(picker) {
    const photos = [...(picker.files ?? [])];
    picker.value = "";
    let failure;
    for (const photo of photos) {
      try {
        const file = await base64Of(await shrink(photo));
        const { text } = await ask("scanPhoto", { file }, this.signal);
        this.text += `\n${text}`;
      } catch (error) {
        failure = error;
      }
    }
    if (this.text.trim()) await this.check();
    if (failure) throw failure;
  }

  /**
   * A result that is in a record can be moved to another.
   * @param {OwnedResult} owned
   * @param {string} holder
   */
  holderNodes({ key }, holder) {
    const { pupils } = this.group;
    if (!pupils.some(({ id }) => id === holder)) return remark("club.in_another_class");
    const move = (/** @type {string} */ to) =>
      this.notice.attempt(async () => {
        await ask("moveResult", { key, from: holder, to }, this.signal, { once: true });
        await this.check();
      });
    return field("club.recorded", menu(optionsOf(pupils), holder, move));
  }

  /**
   * Says whose record has a result, or asks whose it is. Two pupils of one name may send the very same.
   * @param {OwnedResult} owned
   */
  ownerNodes(owned) {
    const { result, holders, likely } = owned;
    if (result.fault) return null;
    const choose = (/** @type {string} */ id) => {
      this.owners[result.link] = id;
      return this.notice.attempt(() => this.check());
    };
    const guesses = likely.map(({ id, name }) => button(name, () => choose(id)));
    if (holders.length > 0) {
      return [
        holders.map((holder) => this.holderNodes(owned, holder)),
        guesses.length > 0 && h("p", { class: "row quiet" }, say("club.sent_the_same"), guesses),
      ];
    }
    const everybody = menu([{ value: "", label: "" }, ...optionsOf(this.group.pupils)], "", choose);
    return h("div", { class: "row fields" }, field("club.whose", everybody), guesses);
  }

  formNodes() {
    const picker = h("input", {
      type: "file",
      accept: "image/*",
      multiple: true,
      hidden: true,
      onchange: (event) => this.notice.attempt(() => this.scan(event.target)),
    });
    /** @param {{currentTarget: HTMLButtonElement}} event */
    const openPicker = ({ currentTarget }) => currentTarget.form?.querySelector("input")?.click();
    return form(
      () => this.notice.attemptOnce(() => this.check()),
      field("teach.paste", h("textarea", { rows: 4, spellcheck: "false", ...boundTo(this, "text") })),
      h(
        "p",
        { class: "row" },
        h("button", { class: "primary" }, say("teach.check")),
        h("button", { type: "button", onclick: openPicker }, say("club.scan")),
      ),
      picker,
    );
  }

  nodes() {
    const cards = this.results?.map((owned) => h("div", {}, resultCard(owned.result, false), this.ownerNodes(owned)));
    const progress = this.checking && h("progress", { "aria-label": say("page.looking") });
    return [
      this.formNodes(),
      this.notice.nodes(),
      h("div", { class: "stack" }, progress, cards && [cards, marksKey()]),
    ];
  }
}
