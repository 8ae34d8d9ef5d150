package savefile

import (
	"cmp"
	"slices"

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
)

// Parse reads a saved game in any accepted form. The game being played, which may be nil,
// stands in for the name of a file that does not say which game it holds.
func Parse(data []byte, playing game.Game) (record.Record, error) {
	text, err := decode(data)
	if err != nil {
		return record.Record{}, err
	}
	r, err := parseText(text, playing)
	if err != nil && isBinary(text) {
		return record.Record{}, ErrNotText
	}
	return r, err
}

func parseText(text string, playing game.Game) (record.Record, error) {
	lines, err := splitLines(text)
	if err != nil {
		return record.Record{}, err
	}
	names, err := findNames(lines)
	if err != nil {
		return record.Record{}, err
	}
	expected := ""
	if len(names) > 0 {
		expected = names[len(names)-1].game.Family()
	} else if playing != nil {
		expected = playing.Family()
	}
	b, err := findBoard(lines, expected)
	switch {
	case err != nil:
		return record.Record{}, err
	case b == nil:
		return parseMovesAlone(lines, names, playing)
	}
	return parseWithBoard(lines, names, b, playing)
}

// parseMovesAlone has no board to check a reading against, so it allows only one.
func parseMovesAlone(lines []line, names []name, playing game.Game) (record.Record, error) {
	named, err := namedGame(names, "")
	if err != nil {
		return record.Record{}, err
	}
	g := cmp.Or(named, playing)
	if g == nil {
		return record.Record{}, whyUnknown(lines)
	}
	entries, lists := findLists(lines, g)
	if len(lists) == 0 || lists[0].mayBeStatus() {
		return record.Record{}, ErrNoGame
	}
	moves := lists[0]
	if at, restarts := moves.restart(); restarts {
		return record.Record{}, at.refuse(ErrTwoGames)
	}
	first, last := moves[0].number, moves[len(moves)-1].number
	for _, n := range names {
		if n.number > first && n.number < last {
			return record.Record{}, n.refuse(ErrTwoGames)
		}
	}
	for _, e := range entries {
		if (e.number < first || e.number > last) && e.label == "" && e.allMoves() {
			return record.Record{}, e.refuse(ErrAmbiguous.With("text", fault.Quote(e.text)))
		}
	}
	return moves.replay(g)
}

// whyUnknown tells moves that lack a name from text that is no game at all.
func whyUnknown(lines []line) error {
	for _, family := range games.Families {
		if g, err := family.Variant(nil); err == nil {
			if _, lists := findLists(lines, g); len(lists) > 0 {
				return ErrNoName
			}
		}
	}
	return ErrNoGame
}

func parseWithBoard(lines []line, names []name, b *board, playing game.Game) (record.Record, error) {
	diagram, err := b.diagram()
	if err != nil {
		return record.Record{}, err
	}
	g, err := gameOf(b, diagram, names, playing)
	if err != nil {
		return record.Record{}, err
	}
	if err := checkColumnLabels(lines, len(diagram[0])); err != nil {
		return record.Record{}, err
	}
	shown := shownBoard{b, g, diagram}
	belowEntries, below := findLists(lines[slices.Index(lines, b.last())+1:], g)
	_, above := findLists(lines[:slices.Index(lines, b.first())], g)
	switch {
	case anyCertain(above) && anyCertain(below):
		return record.Record{}, below[0][0].refuse(ErrTwoGames)
	case anyCertain(above):
		below = nil
	case anyCertain(below):
		above = nil
	}

	// Any reading that gives the board is right. Failing that, the most convincing one is
	// to blame, unless all could be titles or statuses around a board with no moves.
	var blame error
	for i, moves := range append(below, above...) {
		r, err := moves.replay(g)
		if err == nil {
			err = shown.check(r.Position())
		} else if at, restarts := moves.restart(); restarts {
			err = at.refuse(ErrTwoGames)
		}
		if err == nil {
			return r, nil
		}
		isTitle := i >= len(below) && len(moves) == 1 && !moves[0].certain()
		if blame == nil && !isTitle && !moves.mayBeStatus() {
			blame = err
		}
	}
	blame = cmp.Or(blame, unreadableList(belowEntries))
	if blame != nil {
		return record.Record{}, blame
	}
	return shown.withoutMoves()
}

func anyCertain(lists []list) bool {
	return len(lists) > 0 && slices.ContainsFunc(lists[0], entry.certain)
}

// unreadableList refuses a first line of moves so garbled that no list was found.
func unreadableList(entries []entry) error {
	for _, e := range entries {
		if e.numbered && e.count <= 1 && e.firstFault != "" && (e.label == "" && e.punctuation != "" || e.moves > 0) {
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
