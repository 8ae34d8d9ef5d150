// The page's own types. Those of requests and replies are generated, in ../../api.d.ts.

/**
 * What a board shows.
 * @typedef {object} Scene
 * @property {string[][]} diagram
 * @property {string[]} [moves] Those that led here.
 * @property {string[]} [legal] Those that can be picked.
 * @property {string[]} [winning]
 * @property {number} [turn]
 * @property {string} [pending] A move that was picked, and awaits the server.
 * @property {Record<string, string>} [values]
 * @property {Record<string, number>} [turns] How many the winner needs after a move.
 * @property {string[]} [cells] To look at.
 * @property {string[][]} [pairs]
 * @property {string[]} [line]
 */

/**
 * How a family of games looks.
 * @typedef {object} Look
 * @property {boolean} rowOneAtBottom
 * @property {(columns: number, rows: number) => SVGElement[]} backdrop
 * @property {(mark: string, cell: string, scene: Scene) => SVGElement[]} paint
 * @property {(mark: string) => string} describe
 * @property {(scene: Scene) => string} task What the player to move must do.
 * @property {(scene: Scene, centre: (cell: string) => number[]) => SVGElement[]} [trail]
 * @property {(pick: Pick | null) => Board} [tray]
 * @property {{scene: Scene, caption: string}[]} pictures The first stands for the game.
 * @property {(scene: Scene) => string} [sheetTask] What to do on paper, if a move may be more than a cell.
 * @property {(cells: number) => string[]} cutouts The marks of the pieces that a printed board needs.
 * @property {(changed: (name: string) => void, name: string) => HTMLElement} [sizer]
 * @property {(diagram: string[][], row: number, column: number, mark: string) => void} [edit]
 * @property {string[]} [editMarks]
 */

/** @typedef {(move: string) => void} Pick */
/** @typedef {{element: HTMLElement, show: (scene: Scene) => void}} Board */

/**
 * A visit to one screen, which returns once it is drawn.
 * @typedef {object} Visit
 * @property {HTMLElement} root
 * @property {(screen: () => import("./nodes.js").Nodes) => void} show Draws the screen, now and at every update.
 * @property {URLSearchParams} params
 * @property {import("api").Start} start
 * @property {AbortSignal} signal Ends when the user leaves.
 * @property {(error: unknown) => void} fail Replaces the screen with the cause of a later failure.
 */

export {};
