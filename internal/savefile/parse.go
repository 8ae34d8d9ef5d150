package savefile

import (
	"cmp"
	"slices"
	"sync"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
)

// Causes for refusing a file whose parts are missing or disagree.
const (
	ErrNoGame    fault.Code = "file.no_game"
	ErrNoMoves   fault.Code = "file.no_moves"
	ErrBoardSize fault.Code = "file.board_size"
	ErrDisagrees fault.Code = "file.disagrees"

	ErrStart            fault.Code = "file.bad_start"
	ErrNoMovesFromStart fault.Code = "file.no_moves_from_start"
)

// Reading is a game that was read. Warning, if there is one, says what was assumed or left out.
type Reading struct {
	record.Record
	Warning error
}

// largeFile is the size from which files are read one at a time, so that many at once take no more memory than one.
const largeFile = 32 << 10

var readingLarge sync.Mutex

// Read reads a saved game in any accepted form. The game being played, which may be nil,
// stands in for the name of a file that does not say which game it holds.
func Read(data []byte, playing game.Game) (Reading, error) {
	if len(data) > MaxSize {
		return Reading{}, ErrTooLarge
	}
	if len(data) > largeFile {
		readingLarge.Lock()
		defer readingLarge.Unlock()
	}
	reading, err := parseText(string(data), playing)
	if err != nil && isBinary(data) {
		return Reading{}, ErrNotText
	}
	return reading, err
}

// Parse is Read for a file that a program wrote, with nobody to warn.
func Parse(data []byte, playing game.Game) (record.Record, error) {
	reading, err := Read(data, playing)
	return reading.Record, err
}

// document is a file's lines, and what they say of its game apart from the board and the moves.
type document struct {
	lines []line
	names []name
	// start is the position on the start line, or nil. Playing is as in Read.
	start   game.Position
	playing game.Game
}

// startOf is the position from which the file's moves go, given its game.
func (d document) startOf(g game.Game) (game.Position, error) {
	if d.start != nil && d.start.Game() != g {
		return nil, ErrStart
	}
	return cmp.Or(d.start, g.Start()), nil
}

func parseText(text string, playing game.Game) (Reading, error) {
	lines, err := splitLines(text)
	if err != nil {
		return Reading{}, err
	}
	start, lines, err := cutStart(lines)
	if err != nil {
		return Reading{}, err
	}
	if start != nil {
		playing = start.Game()
	}
	names, err := findNames(lines)
	if err != nil {
		return Reading{}, err
	}
	expected := ""
	if len(names) > 0 {
		expected = names[len(names)-1].game.Family()
	} else if playing != nil {
		expected = playing.Family()
	}
	d := document{lines, names, start, playing}
	b, err := findBoard(lines, expected)
	switch {
	case err != nil:
		return Reading{}, err
	case b == nil:
		return d.readMovesAlone()
	}
	return d.readWithBoard(b)
}

// readMovesAlone has no board to check a reading against, so it allows only one.
func (d document) readMovesAlone() (Reading, error) {
	named, err := namedGame(d.names, "")
	if err != nil {
		return Reading{}, err
	}
	g := cmp.Or(named, d.playing)
	if g == nil {
		return Reading{}, whyUnknown(d.lines)
	}
	start, err := d.startOf(g)
	if err != nil {
		return Reading{}, err
	}
	entries, lists := findLists(d.lines, g)
	if len(lists) == 0 || lists[0].mayBeStatus() {
		return Reading{}, ErrNoGame
	}
	moves := lists[0]
	if at, restarts := moves.restart(); restarts {
		return Reading{}, at.refuse(ErrTwoGames)
	}
	first, last := moves[0].number, moves[len(moves)-1].number
	for _, n := range d.names {
		if n.number > first && n.number < last {
			return Reading{}, n.refuse(ErrTwoGames)
		}
	}
	for _, e := range entries {
		if (e.number < first || e.number > last) && e.label == "" && e.allMoves() {
			return Reading{}, e.refuse(ErrAmbiguous.With("text", fault.Quote(e.text)))
		}
	}
	r, err := moves.replay(start)
	return Reading{r, leftOut(entries, moves)}, err
}

// whyUnknown tells moves that lack a name from text that is no game at all.
func whyUnknown(lines []line) error {
	lines = lines[:min(len(lines), 10*mostRows)] // it is refused either way
	for _, family := range games.Families {
		if g, err := family.Variant(nil); err == nil {
			if _, lists := findLists(lines, g); len(lists) > 0 {
				return ErrNoName
			}
		}
	}
	return ErrNoGame
}

func (d document) readWithBoard(b *board) (Reading, error) {
	diagram, err := b.diagram()
	if err != nil {
		return Reading{}, err
	}
	g, err := gameOf(b, diagram, d.names, d.playing)
	if err != nil {
		return Reading{}, err
	}
	if err := checkColumnLabels(d.lines, len(diagram[0])); err != nil {
		return Reading{}, err
	}
	if _, err := d.startOf(g); err != nil {
		return Reading{}, err
	}
	belowEntries, below := findLists(d.lines[slices.Index(d.lines, b.last())+1:], g)
	aboveEntries, above := findLists(d.lines[:slices.Index(d.lines, b.first())], g)
	switch {
	case anyCertain(above) && anyCertain(below):
		return Reading{}, below[0][0].refuse(ErrTwoGames)
	case anyCertain(above):
		below = nil
	case anyCertain(below):
		above = nil
	}
	return chooseList(shownBoard{b, g, diagram, d.start}, above, below, aboveEntries, belowEntries)
}

// chooseList takes any list that gives the board. Failing that, the most convincing one is to blame,
// unless all could be titles or statuses around a board with no moves.
func chooseList(shown shownBoard, above, below []list, aboveEntries, belowEntries []entry) (Reading, error) {
	var blame error
	lists, entries := slices.Concat(below, above), slices.Concat(aboveEntries, belowEntries)
	for i, moves := range lists {
		r, err := shown.replay(moves)
		if err == nil {
			return Reading{r, leftOut(entries, moves)}, nil
		}
		isTitle := i >= len(below) && len(moves) == 1 && !moves[0].certain()
		if blame == nil && !isTitle && !moves.mayBeStatus() {
			blame = err
		}
	}
	if blame != nil {
		for _, moves := range lists {
			if r, err := shown.replay(moves.rowsFromOne()); err == nil {
				return Reading{r, rowsFromZeroAnd(leftOut(entries, moves))}, nil
			}
		}
		return Reading{}, blame
	}
	if err := unreadableList(belowEntries); err != nil {
		return Reading{}, err
	}
	r, err := shown.withoutMoves()
	return Reading{r, leftOut(entries, nil)}, err
}

func anyCertain(lists []list) bool {
	return len(lists) > 0 && slices.ContainsFunc(lists[0], entry.certain)
}

// unreadableList refuses a first line of moves so garbled that no list was found.
func unreadableList(entries []entry) error {
	for _, e := range entries {
		looksLikeList := e.label == "" && e.punctuation != "" || e.moves > 0
		if e.numbered && e.count <= 1 && e.firstFault != "" && looksLikeList {
			return e.refuse(ErrNotAMove.With("word", fault.Quote(e.firstFault)))
		}
	}
	return nil
}

// gameOf says which game a board belongs to, and checks that the board is its size.
func gameOf(b *board, diagram game.Diagram, names []name, playing game.Game) (game.Game, error) {
	ofSize := b.family.Notation.OfSize
	if ofSize != nil {
		names = slices.DeleteFunc(names, func(n name) bool { return !n.deliberate() })
	}
	g, err := namedGame(names, b.family.Name)
	switch {
	case err != nil:
		return nil, err
	case g != nil:
	case ofSize != nil:
		return ofSize(len(diagram[0]), len(diagram))
	case playing != nil && playing.Family() == b.family.Name:
		g = playing
	default:
		return nil, ErrNoName
	}
	if want := g.Start().Diagram(); len(want) != len(diagram) || len(want[0]) != len(diagram[0]) {
		return nil, b.first().refuse(ErrBoardSize.With("name", g.Name(),
			"rows", len(diagram), "columns", len(diagram[0]), "wantRows", len(want), "wantColumns", len(want[0])))
	}
	return g, nil
}
