/**
 * How a position is named, in links and to the server.
 * @typedef {{game: string, board: string, moves: string[]}} Line
 */

/**
 * What the server says of a position.
 * @typedef {object} Frame
 * @property {string} game
 * @property {string} family
 * @property {string} variant
 * @property {string} rules
 * @property {string[]} sides What the two players are called.
 * @property {string[]} moves
 * @property {number[]} movers Who made each move.
 * @property {string[][]} diagram
 * @property {string[]} legal
 * @property {number} turn
 * @property {boolean} over
 * @property {number} winner
 * @property {string[]} winning
 * @property {string} ending
 * @property {boolean} draws Whether the game can end with no winner.
 * @property {string} file The saved game.
 */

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
 * @property {(frame: Frame) => string} task What the player to move must do.
 * @property {(scene: Scene, centre: (cell: string) => number[]) => SVGElement[]} [trail]
 * @property {(pick: Pick | null) => Board} [tray]
 * @property {{scene: Scene, caption: string}[]} pictures The first stands for the game.
 * @property {string} [key] The message that explains the notation, if it needs one.
 * @property {(changed: (name: string) => void, name: string) => HTMLElement} [sizer]
 * @property {(diagram: string[][], row: number, column: number, mark: string) => void} [edit]
 * @property {string[]} [editMarks]
 */

/** @typedef {(move: string) => void} Pick */
/** @typedef {{element: HTMLElement, show: (scene: Scene) => void}} Board */
/** @typedef {{text: string, after: string[], cells: string[], pairs: string[][], line: string[], sequel?: Explanation}} Explanation */
/** @typedef {{line: Line, key: string, goal: string, grade: string, player: number, task: string}} Puzzle */
/** @typedef {{taken: boolean, connected: boolean, nickname: string}} Seat */

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {string} game
 * @property {string[]} moves
 * @property {number} turn
 * @property {boolean} over
 * @property {number} winner
 * @property {number} resigned
 * @property {Seat[]} seats
 * @property {string} rematch
 * @property {number} table
 */

/**
 * What the server offers.
 * @typedef {object} Start
 * @property {string} language
 * @property {{tag: string, name: string}[]} languages
 * @property {Record<string, string[]>} messages
 * @property {{name: string, variants: {name: string, label: string}[]}[]} families
 * @property {string[]} levels
 * @property {string[]} addresses Where other devices can reach it.
 * @property {boolean} helpOff
 */

/**
 * A visit to one screen. The signal ends when the user leaves it.
 * @typedef {{root: HTMLElement, params: URLSearchParams, start: Start, signal: AbortSignal}} Visit
 */

export {};
