// The types that the whole page shares. This file is no module, so any other may name them with no import. Those of
// requests and replies are generated, and are named as in api.View.

/** @typedef {import("./nodes.js").Nodes} Nodes */
/** @typedef {import("./nodes.js").Attributes} Attributes */
/** @typedef {ReturnType<typeof import("./boards/board.js").layoutOf>} Layout */
/** @typedef {import("./screens/club/visit.js").ClubVisit} ClubVisit */

/**
 * What a board shows: as much as is known of package api's Board, and what the user is picking on it. The coach points
 * at its `cells`, joins its `pairs` as dominoes, and numbers the moves of its `line`.
 * @typedef {Partial<api.Board> & {diagram: string[][]} & Picking} Scene
 */

/**
 * @typedef {object} Picking
 * @property {string} [pending] A move that was picked, and awaits the server.
 * @property {boolean} [takesNext] Whether the move after that one may be picked already.
 * @property {string[]} [chosen] The cells tapped so far, of a move that names several.
 */

/**
 * How a family of games looks. Its functions are given a scene in which each move that can be picked is one tap.
 * @typedef {object} Look
 * @property {boolean} rowOneAtBottom
 * @property {(layout: Layout) => Nodes} backdrop What lies under the cells, each 100 units wide.
 * @property {(mark: string, cell: string, scene: Scene) => Nodes} paint What is on a cell, around its centre.
 * @property {(mark: string) => string} describe
 * @property {(scene: Scene, game: string) => string} task What the player to move must do, in the game of that name.
 * @property {{scene: Scene, caption: string}[]} pictures They go with the rules.
 * @property {Scene} cover Stands for the game on its card, and has the board that the card starts.
 * @property {(cells: number) => string[]} cutouts The marks of the pieces that a printed board needs.
 * @property {(scene: Scene, layout: Layout) => string[]} [trail] The cells to join with a line, in order.
 * @property {(scene: Scene, grid?: import("./boards/grid.js").Grid) => Nodes} [tray] Pieces beside the board.
 * @property {(text: string) => Nodes} [pictured] A text with a picture in place of each piece's code.
 * @property {(text: string) => string} [spelt] A text with words in place of each piece's code.
 * @property {(scene: Scene) => string} [sheetTask] What to do on paper, if that is not to name one cell.
 * @property {Sizer} [sizer]
 * @property {(diagram: string[][], row: number, column: number, mark: string) => void} [edit]
 * @property {string[]} [editMarks]
 */

/**
 * How the user asks for a board of any size.
 * @typedef {object} Sizer
 * @property {string[]} labels The ID of a message for each number.
 * @property {number} least
 * @property {number} most
 * @property {(name: string) => string[]} sizesOf The numbers in a game's name, or else some to start from.
 * @property {(sizes: string[]) => string} nameOf
 */

/**
 * A visit to one screen. The screen's function loads its state, calls show, and returns.
 * @typedef {object} Visit
 * @property {(screen: () => Nodes) => void} show Draws the screen, now and at every update.
 * @property {URLSearchParams} params
 * @property {AbortSignal} signal Ends when the user leaves.
 * @property {(error: unknown) => void} fail Replaces the screen with the cause of a later failure.
 */
