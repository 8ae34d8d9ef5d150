import assert from "node:assert/strict";
import { test } from "node:test";
import { categoryOf } from "../files/js/screens/club/grouping.js";

test("an age is one category however it is written", () => {
  const cells = ["9", "09", "9.0", "9,0", "９", "Sub-12", ""];
  const categories = new Set(cells.map((cell) => categoryOf(cell, "Idade")));
  assert.deepEqual([...categories], ["Idade 9", "Sub-12", ""]);
});
