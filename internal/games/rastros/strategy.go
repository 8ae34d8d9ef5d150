package rastros

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// spot stands for all the positions with the white piece on one cell and the same in reach.
type spot struct {
	inReach cells
	white   int
}

func (p Position) spot() spot { return spot{reachable(p.white, p.free()), p.white} }

type strategyWriter struct {
	ctx    context.Context
	solver *solver.Solver
	out    *bufio.Writer
	// The spots that are done, with the winner and with the loser to move.
	won, lost map[spot]bool
	lines     int
}

// WriteStrategy writes what the winner of an unfinished position plays against every
// defence, in the format of docs/solvers.md, and returns the number of its entries.
func (p Position) WriteStrategy(ctx context.Context, exact *solver.Solver, out io.Writer) (lines int, err error) {
	w := &strategyWriter{
		ctx: ctx, solver: exact, out: bufio.NewWriter(out), won: map[spot]bool{}, lost: map[spot]bool{},
	}
	winner := p.Turn()
	if exact.Value(ctx, p, winner) != game.Win {
		winner = winner.Opponent()
	}
	fmt.Fprintln(w.out, "rastros-strategy 1")
	fmt.Fprintf(w.out, "size %d white %s free %x mover %d winner %d\n",
		p.game.size, p.White(), p.free(), p.Turn(), winner)
	if winner == p.Turn() {
		w.win(p)
	} else {
		w.answerAll(p)
	}
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	return w.lines, w.out.Flush()
}

func (w *strategyWriter) write(kind string, at spot, what string) {
	w.lines++
	fmt.Fprintf(w.out, "%s %s %x %s\n", kind, cellNames[at.white], at.inReach, what)
}

func (w *strategyWriter) win(p Position) {
	at := p.spot()
	if w.won[at] || p.Outcome().Over || neighbours[p.white]&only(p.game.goals[p.Turn().Index()]) != 0 {
		return
	}
	w.won[at] = true
	if move, found := w.choose(p); found {
		w.write("move", at, string(move))
		w.answerAll(game.After(p, move).(Position))
	}
}

// choose prefers a move that adds little to the file.
func (w *strategyWriter) choose(p Position) (game.Move, bool) {
	for steps := p.steps(); steps != 0; steps &= steps - 1 {
		next := p.step(lowest(steps))
		if _, paired := next.Dominoes(); paired || w.lost[next.spot()] || next.Outcome().Winner == p.Turn() {
			return next.White(), true
		}
	}
	for _, move := range p.Promising() {
		if w.solver.AtLeast(w.ctx, game.After(p, move), p.Turn(), game.Win) == solver.Yes {
			return move, true
		}
	}
	return "", false // the context has ended
}

func (w *strategyWriter) answerAll(p Position) {
	at := p.spot()
	if w.lost[at] || p.Outcome().Over || w.ctx.Err() != nil {
		return
	}
	w.lost[at] = true
	if pairs, found := p.Dominoes(); found {
		words := make([]string, len(pairs))
		for i, pair := range pairs {
			words[i] = string(pair[0] + pair[1])
		}
		w.write("pairs", at, strings.Join(words, " "))
		return
	}
	for steps := p.steps(); steps != 0; steps &= steps - 1 {
		w.win(p.step(lowest(steps)))
	}
}
