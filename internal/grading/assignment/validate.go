package assignment

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/games"
	"tabuleiro/internal/games/quarto"
)

// Why a value is impossible.
const (
	errMissing    fault.Code = "assignment.missing"
	errNotOneOf   fault.Code = "assignment.not_one_of"
	errTwice      fault.Code = "assignment.twice"
	errKindOfGame fault.Code = "assignment.kind_of_game"
	errNeedsSave  fault.Code = "assignment.needs_moves"
	errNotALine   fault.Code = "assignment.not_a_line"
	errNotAWord   fault.Code = "assignment.not_a_word"
	errSymbols    fault.Code = "assignment.symbols"
	errField      fault.Code = "assignment.field"
	errCell       fault.Code = "assignment.cell"
	errPiece      fault.Code = "assignment.piece"
	errPieces     fault.Code = "assignment.pieces"
	errItemName   fault.Code = "assignment.item_name"
	errPoints     fault.Code = "assignment.points"
	errPlaces     fault.Code = "assignment.places"
	errOtherRule  fault.Code = "assignment.other_rule"
)

const (
	mostPoints = 1000
	// A terminal drops the end of a very long line.
	longestLine = 200
	mostLines   = 20
)

var itemName = lazy.Regexp(`^\pL[\pL\d_-]*$`)

func (a *Assignment) validate(doc *document) {
	require(doc, "name", a.Name != "")
	require(doc, "game", a.Game != "")
	requireOneOf(doc, "kind", a.Kind, slices.Sorted(maps.Keys(checksOf)))
	a.validateGame(doc)
	require(doc, "checks", len(a.Checks) > 0)
	requireSomeOf(doc, "checks", a.Checks, a.Kind.Checks())
	a.Typing.validate(doc, "typing.")
	requireWords(doc, "words.win", a.Words.Win)
	requireWords(doc, "words.lose", a.Words.Lose)
	requireWords(doc, "words.draw", a.Words.Draw)
	switch a.Kind {
	case Prompted:
		a.validateCommands(doc)
	case AgainstComputer:
		a.validateClass(doc)
	}
	for i := range a.Rubric {
		a.validateItem(doc, i)
	}
}

func (a *Assignment) validateGame(doc *document) {
	if a.Game == anyGame {
		if only, isLimited := familyOf[a.Kind]; isLimited {
			doc.refuse("game", errKindOfGame.With("kind", a.Kind, "game", only))
		}
		return
	}
	g, err := games.Parse(a.Game)
	if err == nil {
		err = a.Kind.suits(g)
	}
	if err != nil {
		doc.refuse("game", err)
	}
}

func (a *Assignment) validateCommands(doc *document) {
	c := a.Commands
	var names []string
	for _, command := range []struct {
		key, name string
		isNeeded  bool
	}{
		{"save", c.Save, true}, // most checks are judged by the saved file
		{"load", c.Load, a.Has("load")},
		{"quit", c.Quit, true},
		{"movs", c.Movs, a.Has("movs")},
		{"pos", c.Pos, a.Has("pos")},
		{"jog", c.Jog, a.Has("jog")},
	} {
		key := "commands." + command.key
		require(doc, key, command.name != "" || !command.isNeeded)
		requireLines(doc, key, command.name)
		if strings.Contains(command.name, " ") {
			doc.refuse(key, errNotAWord)
		}
		if command.name != "" && slices.Contains(names, command.name) {
			doc.refuse(key, errTwice.With("value", fault.Quote(command.name)))
		}
		names = append(names, command.name)
	}
	if c.BoardOnly && (a.Has("pos") || a.Has("movs")) {
		doc.refuse("commands.board_only", errNeedsSave)
	}
}

func (a *Assignment) validateClass(doc *document) {
	const table = "class."
	requireWords(doc, "words.user", a.Words.User)
	requireWords(doc, "words.computer", a.Words.Computer)
	symbols := []rune(a.Class.Symbols)
	isNotCapital := func(symbol rune) bool { return symbol < 'A' || symbol > 'Y' }
	if len(symbols) < 2 || len(lists.Distinct(symbols)) < len(symbols) || slices.ContainsFunc(symbols, isNotCapital) {
		doc.refuse(table+"symbols", errSymbols)
	}
	require(doc, table+"methods", len(a.Class.Methods) > 0 || !a.Has("method"))
	requireSomeOf(doc, table+"methods", a.Class.Methods, Methods)
}

func (a *Assignment) validateItem(doc *document, index int) {
	item := a.Rubric[index]
	key := func(name string) string { return fmt.Sprint("rubric.", index, ".", name) }
	// The file of decisions tells an item from a check by its name.
	if !itemName().MatchString(item.Name) || slices.Contains(a.Kind.Checks(), item.Name) {
		doc.refuse(key("item"), errItemName.With("name", fault.Quote(item.Name)))
	}
	hasSameName := func(other Item) bool { return strings.EqualFold(other.Name, item.Name) }
	if slices.ContainsFunc(a.Rubric[:index], hasSameName) {
		doc.refuse(key("item"), errTwice.With("value", fault.Quote(item.Name)))
	}
	requirePoints(doc, key("points"), item.Points, mostPoints)
	require(doc, key("points"), item.Points > 0)
	requireOneOf(doc, key("rule"), item.Rule, rules)

	require(doc, key("checks"), item.Rule != ByChecks || len(item.Checks) > 0)
	requireSomeOf(doc, key("checks"), item.Checks, a.Kind.Checks())
	if item.Rule != ByChecks && len(item.Checks) > 0 {
		doc.refuse(key("checks"), errOtherRule.With("key", "checks", "rule", ByChecks))
	}

	require(doc, key("places"), item.Rule != ByTournament || len(item.Places) > 0)
	if item.Rule != ByTournament && (len(item.Places) > 0 || item.BeatsRandom != 0) {
		doc.refuse(key("rule"), errOtherRule.With("key", "places, beats_random", "rule", ByTournament))
	}
	requirePoints(doc, key("beats_random"), item.BeatsRandom, item.Points)
	last := 0
	for _, place := range item.Places {
		requirePoints(doc, key("places"), place.Points, item.Points)
		if place.UpTo <= last {
			doc.refuse(key("places"), errPlaces)
		}
		last = place.UpTo
	}
}

// validate also gives the pieces their standard codes. The keys' names start with table.
func (t *Typing) validate(doc *document, table string) {
	requireLines(doc, table+"start", t.Start...)
	requireLines(doc, table+"yes", t.Yes)
	requireLines(doc, table+"no", t.No)
	require(doc, table+"yes", t.Yes != "" || !t.SecondGame)
	require(doc, table+"no", t.No != "" || !t.SecondGame)

	t.Cell.validate(doc, table+"cell", cellFields, nil)
	if !t.Cell.Has("cell") && (!t.Cell.Has("row") || !t.Cell.Has("column")) {
		doc.refuse(table+"cell", errCell)
	}

	t.Piece.validate(doc, table+"piece", pieceFields, traitFields)
	isNumbered := slices.ContainsFunc(pieceFields, t.Piece.Has)
	lacksTrait := slices.ContainsFunc(traitFields, func(trait string) bool { return !t.Piece.Has(trait) })
	if lacksTrait && !isNumbered {
		doc.refuse(table+"piece", errPiece)
	}
	if isNumbered && len(t.Pieces) == 0 {
		doc.refuse(table+"piece", errPieces)
	}
	if len(t.Pieces) > 0 {
		t.validatePieces(doc, table+"pieces")
	}
}

func (t *Typing) validatePieces(doc *document, key string) {
	const piecesInASet = 16
	for i, code := range t.Pieces {
		piece, isPiece := quarto.ParsePiece(strings.ToLower(code))
		if !isPiece || len(t.Pieces) != piecesInASet {
			doc.refuse(key, errPieces)
			return
		}
		t.Pieces[i] = string(piece.Code())
		if slices.Contains(t.Pieces[:i], t.Pieces[i]) {
			doc.refuse(key, errTwice.With("value", fault.Quote(code)))
		}
	}
}

func (s Spelling) validate(doc *document, key string, counted, traits []string) {
	requireLines(doc, key, strings.Split(string(s), "\n")...)
	for _, parts := range field().FindAllStringSubmatch(string(s), -1) {
		name, argument := parts[1], parts[2]
		requireOneOf(doc, key, name, slices.Concat(counted, traits))
		words := strings.Split(argument, "/")
		isTwoWords := len(words) == 2 && words[0] != words[1]
		isFirstValue := slices.Contains(firstValues, argument)
		if slices.Contains(traits, name) && !isTwoWords || slices.Contains(counted, name) && !isFirstValue {
			doc.refuse(key, errField.With("field", fault.Quote(parts[0])))
		}
	}
	rest := field().ReplaceAllString(string(s), "")
	if strings.ContainsAny(rest, "{}") {
		doc.refuse(key, errField.With("field", fault.Quote(rest)))
	}
}

func lastPart(key string) string { return key[strings.LastIndexByte(key, '.')+1:] }

func require(doc *document, key string, isThere bool) {
	if !isThere {
		doc.refuse(key, errMissing.With("key", lastPart(key)))
	}
}

func requireOneOf[T ~string](doc *document, key string, value T, known []T) {
	require(doc, key, value != "")
	if slices.Contains(known, value) {
		return
	}
	var names []string
	for _, name := range known {
		names = append(names, string(name))
	}
	doc.refuse(key, errNotOneOf.With("value", fault.Quote(string(value)), "known", strings.Join(names, ", ")))
}

func requireSomeOf(doc *document, key string, values, known []string) {
	for i, value := range values {
		requireOneOf(doc, key, value, known)
		if slices.Contains(values[:i], value) {
			doc.refuse(key, errTwice.With("value", fault.Quote(value)))
		}
	}
}

func requireWords(doc *document, key string, words []string) {
	isBlank := func(word string) bool { return strings.TrimSpace(word) == "" }
	require(doc, key, len(words) > 0 && !slices.ContainsFunc(words, isBlank))
}

// requireLines refuses control characters, since a terminal would act on them.
func requireLines(doc *document, key string, lines ...string) {
	isNotALine := func(line string) bool {
		return len(line) > longestLine || strings.ContainsFunc(line, unicode.IsControl)
	}
	if len(lines) > mostLines || slices.ContainsFunc(lines, isNotALine) {
		doc.refuse(key, errNotALine.With("lines", mostLines, "length", longestLine))
	}
}

func requirePoints(doc *document, key string, points, most float64) {
	isInRange := points >= 0 && points <= most // false for NaN, which TOML can spell
	if !isInRange {
		doc.refuse(key, errPoints.With("most", most))
	}
}
