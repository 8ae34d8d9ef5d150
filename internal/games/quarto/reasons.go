package quarto

import (
	"slices"

	"tabuleiro/internal/game"
)

// Merit implements game.Explainer.
func (p Position) Merit(move game.Move) game.Reason {
	next := game.After(p, move).(Position)
	if p.hand == noPiece {
		return p.giftMerit(next)
	}
	if next.won {
		line := next.WinningLines()[0]
		facts := []any{"cells", line.Cells, "traits", words(line.Traits)}
		notes := []string{"coach.in_common"}
		return game.Reason{Kind: "quarto", Facts: facts, Notes: notes, Depth: 1, Final: true, Cells: line.Cells}
	}
	safe := next.safePieces()
	for rest := safe; rest != 0; rest &= rest - 1 {
		if piece := Piece(lowest(rest)); next.give(piece).traps() {
			reason := winsByGiving("sets_trap", piece, 4)
			reason.Plainer = new(winsByGiving("counts_ahead", piece, 7))
			return reason
		}
	}
	if piece, rounds := next.countingGift(safe); rounds > 0 {
		return winsByGiving("counts_ahead", piece, 5+2*rounds)
	}
	if safe != 0 && safe != ^next.used {
		return listingSafe("safe_left", safe, move)
	}
	return game.Reason{}
}

// winsByGiving is a reason that shows the piece with which the mover then wins.
func winsByGiving(kind string, piece Piece, depth int) game.Reason {
	code := piece.Code()
	return game.Reason{Kind: kind, Facts: []any{"piece", code}, Depth: depth, Final: true, Cells: []game.Move{code}}
}

// listingSafe is a reason that shows the safe pieces, which the mover may give after some moves.
func listingSafe(kind string, safe pieceSet, after ...game.Move) game.Reason {
	facts := []any{"count", count(safe), "pieces", codesOf(safe)}
	reason := game.Reason{Kind: kind, Facts: facts, Depth: 12, Cells: codesOf(safe)}
	if count(safe) > 1 {
		reason.Notes = []string{"coach.safe_are"}
	}
	for _, piece := range reason.Cells {
		reason.Recommends = append(reason.Recommends, append(slices.Clone(after), piece))
	}
	return reason
}

func (p Position) giftMerit(next Position) game.Reason {
	safe := p.safePieces()
	if safe>>next.hand&1 == 0 {
		return game.Reason{}
	}
	var listed game.Reason
	if safe != ^p.used {
		listed = listingSafe("safe_gift", safe)
	}
	winning := p.winningGift(next)
	if winning.Kind == "" {
		return listed
	}
	winning.Plainer = &listed
	return winning
}

// winningGift is the reason why a safe piece wins, if it has one.
func (p Position) winningGift(next Position) game.Reason {
	if next.traps() {
		return game.Reason{Kind: "traps_giver", Depth: 3, Final: true, Cells: codesOf(^next.used)}
	}
	_, rounds := p.countingGift(1 << next.hand)
	if rounds == 0 {
		return game.Reason{}
	}
	left, depth := next.safePieces(), 4+2*rounds
	if left == 0 {
		return game.Reason{Kind: "must_block", Notes: []string{"coach.only_puts_off"}, Depth: depth, Final: true}
	}
	return game.Reason{
		Kind: "runs_out", Facts: []any{"count", count(left)}, Notes: []string{"coach.gives_last"},
		Depth: depth, Final: true, Cells: codesOf(left),
	}
}

// Flaw implements game.Explainer.
func (p Position) Flaw(move game.Move) game.Reason {
	next := game.After(p, move).(Position)
	if next.Outcome().Over {
		return game.Reason{}
	}
	if next.hand == noPiece {
		if next.safePieces() == 0 {
			return game.Reason{Kind: "no_safe", Depth: 3, Final: true, Cells: codesOf(^next.used)}
		}
	} else if winning := next.board.winningCells(next.hand, p.game.lines); winning != 0 {
		line := next.place(lowest(winning)).WinningLines()[0]
		facts := []any{"cell", cellNames[lowest(winning)], "traits", words(line.Traits)}
		return game.Reason{Kind: "deadly", Facts: facts, Depth: 2, Final: true, Cells: line.Cells}
	}
	return game.Reason{}
}

// Gloss implements game.Glosser.
func (p Position) Gloss(move game.Move) []game.Phrase {
	piece, isPiece := ParsePiece(string(move))
	if !isPiece {
		return nil
	}
	var traits []Trait
	for trait := Big; trait <= Empty; trait++ {
		if piece.Has(trait) {
			traits = append(traits, trait)
		}
	}
	return []game.Phrase{game.Say("quarto.gloss", "traits", words(traits))}
}

// Ending implements game.Explainer.
func (p Position) Ending() (phrases []game.Phrase) {
	for _, line := range p.WinningLines() {
		phrases = append(phrases, game.Say("quarto.line", "cells", line.Cells, "traits", words(line.Traits)))
	}
	if phrases == nil {
		return []game.Phrase{game.Say("quarto.drawn")}
	}
	return phrases
}

// WinningCells implements game.Explainer.
func (p Position) WinningCells() (winning []game.Move) {
	for _, line := range p.WinningLines() {
		winning = append(winning, line.Cells...)
	}
	return winning
}

// safePieces returns the pieces left that would not win at once.
func (p Position) safePieces() pieceSet { return ^p.used &^ p.board.deadly(p.game.lines) }

// traps reports whether, wherever the safe piece in hand goes, every piece left would win.
func (p Position) traps() bool {
	for empty := ^p.board.taken; empty != 0; empty &= empty - 1 {
		if p.placeSafe(lowest(empty)).safePieces() != 0 {
			return false
		}
	}
	return ^p.used != 0
}

func codesOf(pieces pieceSet) (codes []game.Move) {
	for ; pieces != 0; pieces &= pieces - 1 {
		codes = append(codes, pieceCodes[lowest(pieces)])
	}
	return codes
}

func words(traits []Trait) []game.Word {
	named := make([]game.Word, len(traits))
	for i, trait := range traits {
		named[i] = game.Word("trait." + trait.String())
	}
	return named
}
