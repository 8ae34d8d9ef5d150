import assert from "node:assert/strict";
import { test } from "node:test";
import { categoryOf, Grouping } from "../files/js/screens/club/grouping.js";
import { Identities } from "../files/js/screens/club/identities.js";

test("an age is one category however it is written", () => {
  const cells = ["9", "09", "9.0", "9,0", "９", "Sub-12", ""];
  const categories = new Set(cells.map((cell) => categoryOf(cell, "Idade")));
  assert.deepEqual([...categories], ["Idade 9", "Sub-12", ""]);
});

test("a column that is headed as the schools is taken for them, until the teacher chooses", () => {
  const table = { headings: [] };
  const grouping = new Grouping({ table });
  function schools(/** @type {string} */ heading) {
    table.headings = ["Nome", heading];
    return grouping.columnsOf([{ cells: ["Ana", "Sé"] }]).schools[0];
  }
  assert.deepEqual(["Escola", "SCHOOL", "Ano de escolaridade", "School year"].map(schools), ["Sé", "Sé", "", ""]);
  grouping.school = "";
  assert.equal(schools("Escola"), "");
});

test("a name that is in the class and in the list is one player or two, as the teacher says", () => {
  const rui = { id: "rui", name: "Rui" };
  const present = [{ id: "ana", name: "Ana" }, rui];
  const rowOf = (/** @type {string} */ school) => ({
    name: "Rui",
    listed: "Rui",
    ticked: true,
    cells: [school],
    namesakes: [rui],
  });
  const list = { ticked: ["Sé", "Vale"].map(rowOf) };
  const identities = new Identities(list, { present });
  const players = () => identities.players().map(({ pupil, cells }) => `${pupil}:${cells}`);
  assert.ok(identities.isOpen);
  assert.ok(!new Identities(list, { present: present.slice(0, 1) }).isOpen);
  identities.both = "others";
  assert.deepEqual(players(), ["ana:", "rui:", ":Sé", ":Vale"]);
  identities.both = "same";
  assert.deepEqual(players(), ["ana:", "rui:Sé", ":Vale"]);
  identities.choose("Rui 2", "rui");
  assert.deepEqual(players(), ["ana:", ":Sé", "rui:Vale"]);
  identities.choose("Rui 1", "rui");
  assert.deepEqual(players(), ["ana:", "rui:Sé", ":Vale"]);
});
