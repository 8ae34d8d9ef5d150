package savefile

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Causes for refusing a list of moves.
const (
	ErrNotAMove  fault.Code = "file.not_a_move"
	ErrAfterEnd  fault.Code = "file.after_end"
	ErrAmbiguous fault.Code = "file.ambiguous"
)

// mostReadings bounds the lists that are tried, so that time stays in proportion to the file.
const mostReadings = 4

// list is a run of lines that may be the moves of the game.
type list []entry

// findLists returns the ways to read some lines as a list, the most convincing first. A
// status such as "Last move: b3" also looks like a list, and comes last.
func findLists(lines []line, g game.Game) (entries []entry, lists []list) {
	type span struct{ first, last, moves, rank int }
	spans := map[style]*span{}
	entries = make([]entry, 0, len(lines))
	for _, l := range lines {
		e := parseEntry(l, g)
		entries = append(entries, e)
		if !e.likely() {
			continue
		}
		s := spans[e.style]
		if s == nil {
			s = &span{first: len(entries) - 1, rank: rank(e)}
			spans[e.style] = s
		}
		s.last, s.moves = len(entries)-1, s.moves+e.moves
	}
	byRank := func(a, b *span) int { return cmp.Or(b.rank-a.rank, b.moves-a.moves, a.first-b.first) }
	ranked := slices.SortedFunc(maps.Values(spans), byRank)
	for _, s := range ranked[:min(len(ranked), mostReadings)] {
		first, last := widen(entries, s.first, s.last)
		if last+1 < len(entries) && isLooseEnd(entries[last+1], entries[last]) {
			lists = append(lists, entries[first:last+2])
		}
		lists = append(lists, entries[first:last+1])
		if entries[s.first].certain() {
			break
		}
	}
	return entries, lists
}

func rank(e entry) int {
	switch {
	case e.certain():
		return 2
	case e.numbered || e.label == "":
		return 1
	}
	return 0
}

// widen takes in the faulty lines at both ends, so that they are refused and not skipped.
func widen(entries []entry, first, last int) (int, int) {
	for first > 0 && entries[first-1].continues(entries[first], -1) {
		first--
	}
	for last+1 < len(entries) && entries[last+1].continues(entries[last], 1) {
		last++
	}
	return first, last
}

// isLooseEnd reports whether e is a last move that was added without its number.
func isLooseEnd(e, edge entry) bool {
	return e.style == style{} && e.allMoves() && e.number == edge.number+1
}

// mayBeStatus reports whether the list is one line that a title or a status could be.
func (l list) mayBeStatus() bool {
	e := l[0]
	if len(l) > 1 || e.certain() {
		return false
	}
	if e.numbered {
		return e.count > 1
	}
	return e.label != "" && e.moves == 1
}

// restart returns the line where the numbers begin again, as a second game's would.
func (l list) restart() (line, bool) {
	highest := l[0].count
	for _, e := range l {
		if e.numbered && e.count == l[0].count && highest > e.count+1 {
			return e.line, true
		}
		highest = max(highest, e.count)
	}
	return line{}, false
}

// replay plays the list from a game's first position.
func (l list) replay(start game.Position) (record.Record, error) {
	r := record.New(start)
	for _, e := range l {
		for _, w := range e.words {
			move, wellFormed := start.Game().ParseMove(w)
			if !wellFormed {
				return r, e.refuse(ErrNotAMove.With("word", fault.Quote(w)))
			}
			next, err := r.Play(move)
			if errors.Is(err, game.ErrOver) {
				err = ErrAfterEnd.With("move", move, "last", r.Moves()[r.Len()-1])
			}
			if err != nil {
				return r, e.refuse(err)
			}
			r = next
		}
	}
	return r, nil
}
