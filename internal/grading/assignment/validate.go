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

var (
	itemName = lazy.Regexp(`^\pL[\pL\d_-]*$`)
	// someCapitals leaves out Z, which the checks type as a wrong symbol.
	someCapitals = lazy.Regexp(`^[A-Y]{2,}$`)
)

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
		only, isLimited := familyOf[a.Kind]
		doc.refuseIf(isLimited, "game", errKindOfGame.With("kind", a.Kind, "game", only))
		return
	}
	g, err := games.Parse(a.Game)
	if err == nil {
		err = a.Kind.suits(g)
	}
	doc.refuseIf(err != nil, "game", err)
}

func (a *Assignment) validateCommands(doc *document) {
	c := a.Commands
	var names []string
	validate := func(key, name string, isNeeded bool) {
		require(doc, key, name != "" || !isNeeded)
		requireLines(doc, key, name)
		doc.refuseIf(strings.Contains(name, " "), key, errNotAWord)
		doc.refuseIf(name != "" && slices.Contains(names, name), key, twice(name))
		names = append(names, name)
	}
	validate("commands.save", c.Save, true) // most checks are judged by the saved file
	validate("commands.load", c.Load, a.Has("load"))
	validate("commands.quit", c.Quit, true)
	validate("commands.movs", c.Movs, a.Has("movs"))
	validate("commands.pos", c.Pos, a.Has("pos"))
	validate("commands.jog", c.Jog, a.Has("jog"))
	doc.refuseIf(c.BoardOnly && (a.Has("pos") || a.Has("movs")), "commands.board_only", errNeedsSave)
}

func (a *Assignment) validateClass(doc *document) {
	const table = "class."
	requireWords(doc, "words.user", a.Words.User)
	requireWords(doc, "words.computer", a.Words.Computer)
	symbols := a.Class.Symbols
	isRepeating := len(lists.Distinct([]byte(symbols))) < len(symbols)
	doc.refuseIf(!someCapitals().MatchString(symbols) || isRepeating, table+"symbols", errSymbols)
	require(doc, table+"methods", len(a.Class.Methods) > 0 || !a.Has("method"))
	requireSomeOf(doc, table+"methods", a.Class.Methods, Methods)
}

func (a *Assignment) validateItem(doc *document, index int) {
	item := a.Rubric[index]
	table := fmt.Sprint("rubric.", index, ".")
	// The file of decisions tells an item from a check by its name.
	isBadName := !itemName().MatchString(item.Name) || slices.Contains(a.Kind.Checks(), item.Name)
	doc.refuseIf(isBadName, table+"item", errItemName.With("name", fault.Quote(item.Name)))
	doc.refuseIf(a.Rubric[:index].Find(item.Name) != nil, table+"item", twice(item.Name))
	requirePoints(doc, table+"points", item.Points, mostPoints)
	require(doc, table+"points", item.Points > 0)
	requireOneOf(doc, table+"rule", item.Rule, rules)

	hasChecks := len(item.Checks) > 0
	require(doc, table+"checks", item.Rule != ByChecks || hasChecks)
	requireSomeOf(doc, table+"checks", item.Checks, a.Kind.Checks())
	doc.refuseIf(item.Rule != ByChecks && hasChecks, table+"checks", onlyFor(ByChecks, "checks"))

	require(doc, table+"places", item.Rule != ByTournament || len(item.Places) > 0)
	hasPrizes := len(item.Places) > 0 || item.BeatsRandom != 0
	doc.refuseIf(item.Rule != ByTournament && hasPrizes, table+"rule", onlyFor(ByTournament, "places, beats_random"))
	requirePoints(doc, table+"beats_random", item.BeatsRandom, item.Points)
	last := 0
	for _, place := range item.Places {
		requirePoints(doc, table+"places", place.Points, item.Points)
		doc.refuseIf(place.UpTo <= last, table+"places", errPlaces)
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
	namesCell := t.Cell.Has("cell") || t.Cell.Has("row") && t.Cell.Has("column")
	doc.refuseIf(!namesCell, table+"cell", errCell)

	t.Piece.validate(doc, table+"piece", pieceFields, traitFields)
	isNumbered := slices.ContainsFunc(pieceFields, t.Piece.Has)
	lacksTrait := slices.ContainsFunc(traitFields, func(trait string) bool { return !t.Piece.Has(trait) })
	doc.refuseIf(lacksTrait && !isNumbered, table+"piece", errPiece)
	doc.refuseIf(isNumbered && len(t.Pieces) == 0, table+"piece", errPieces)

	const piecesInASet = 16
	for i, code := range t.Pieces {
		piece, isPiece := quarto.ParsePiece(strings.ToLower(code))
		doc.refuseIf(!isPiece || len(t.Pieces) != piecesInASet, table+"pieces", errPieces)
		t.Pieces[i] = string(piece.Code())
		doc.refuseIf(slices.Contains(t.Pieces[:i], t.Pieces[i]), table+"pieces", twice(code))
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
		isWrong := slices.Contains(traits, name) && !isTwoWords || slices.Contains(counted, name) && !isFirstValue
		doc.refuseIf(isWrong, key, errField.With("field", fault.Quote(parts[0])))
	}
	rest := field().ReplaceAllString(string(s), "")
	doc.refuseIf(strings.ContainsAny(rest, "{}"), key, errField.With("field", fault.Quote(rest)))
}

func twice(value string) error { return errTwice.With("value", fault.Quote(value)) }

func onlyFor(rule Rule, keys string) error { return errOtherRule.With("key", keys, "rule", rule) }

func lastPart(key string) string { return key[strings.LastIndexByte(key, '.')+1:] }

func require(doc *document, key string, isThere bool) {
	doc.refuseIf(!isThere, key, errMissing.With("key", lastPart(key)))
}

func requireOneOf[T ~string](doc *document, key string, value T, known []T) {
	require(doc, key, value != "")
	names := strings.Join(lists.Map(known, func(name T) string { return string(name) }), ", ")
	cause := errNotOneOf.With("value", fault.Quote(string(value)), "known", names)
	doc.refuseIf(!slices.Contains(known, value), key, cause)
}

func requireSomeOf(doc *document, key string, values, known []string) {
	for i, value := range values {
		requireOneOf(doc, key, value, known)
		doc.refuseIf(slices.Contains(values[:i], value), key, twice(value))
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
	isWrong := len(lines) > mostLines || slices.ContainsFunc(lines, isNotALine)
	doc.refuseIf(isWrong, key, errNotALine.With("lines", mostLines, "length", longestLine))
}

func requirePoints(doc *document, key string, points, most float64) {
	isInRange := points >= 0 && points <= most // false for NaN, which TOML can spell
	doc.refuseIf(!isInRange, key, errPoints.With("most", most))
}
