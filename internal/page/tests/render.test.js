import assert from "node:assert/strict";
import { test } from "node:test";
import { button, h } from "../files/js/nodes.js";
import { identify } from "../files/js/render.js";

const identities = (nodes) => identify(nodes).map(({ identity }) => identity);

test("a part that comes and goes leaves the next one's identity alone", () => {
  const screen = (warned, rows) => [warned && h("div"), rows.map(() => h("div")), h("div")];
  assert.equal(identities(screen(true, [1, 2])).pop(), identities(screen(false, [])).pop());
  assert.equal(new Set(identities(screen(true, [1, 2]))).size, 4);
});

test("a key holds wherever the element moves, and another key is another element", () => {
  const [undo, hint] = [button("Undo", () => {}), button("Hint", () => {})];
  assert.deepEqual(identities([undo, hint]), identities([hint, undo]).reverse());
  assert.notEqual(identities(undo)[0], identities(hint)[0]);
});

test("an element's classes follow its tag, and its attributes may be left out", () => {
  const bold = h("b");
  assert.deepEqual(h("p.quiet.small", { id: "a" }, "text").attributes, { class: "quiet small", id: "a" });
  for (const first of ["text", bold, [bold], null]) assert.deepEqual(h("p", first, "end").children, [first, "end"]);
});

test("only tags and texts are drawn", () => {
  assert.deepEqual(
    identify([null, false, "", undefined, [["0"]]]).map(({ model }) => model),
    ["0"],
  );
});
