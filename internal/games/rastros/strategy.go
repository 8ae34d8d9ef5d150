package rastros

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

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
	prover *prover
	out    *bufio.Writer
	// The spots that are done, with the winner and with the loser to move.
	won, lost map[spot]bool
	lines     int
}

// WriteStrategy writes what the winner of an unfinished position plays against every
// defence, in the format of docs/solvers.md, and returns the number of its entries.
func (p Position) WriteStrategy(ctx context.Context, exact *solver.Solver, out io.Writer) (lines int, err error) {
	w := &strategyWriter{out: bufio.NewWriterSize(out, 1<<16), won: map[spot]bool{}, lost: map[spot]bool{}}
	winner := p.Turn()
	if exact.Value(ctx, p, winner) != game.Win {
		winner = winner.Opponent()
	}
	fmt.Fprintln(w.out, "rastros-strategy 2")
	fmt.Fprintf(w.out, "size %d white %s free %x mover %d winner %d\n",
		p.game.size, p.White(), p.free(), p.Turn(), winner)
	exact.Alone(ctx, func(lent solver.Prover) {
		w.prover = lent.(*prover)
		if winner == p.Turn() {
			w.win(p)
		} else {
			w.answerAll(p)
		}
	})
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	return w.lines, w.out.Flush()
}

// write leaves any error for Flush to report.
func (w *strategyWriter) write(kind string, at spot, words ...game.Move) {
	w.lines++
	line := append(w.out.AvailableBuffer(), kind+" "+string(cellNames[at.white])+" "...)
	line = strconv.AppendUint(line, at.inReach, 16)
	for _, word := range words {
		line = append(append(line, ' '), word...)
	}
	_, _ = w.out.Write(append(line, '\n'))
}

func (w *strategyWriter) win(p Position) {
	at, goal := p.spot(), p.game.goals[p.Turn().Index()]
	if spread(only(goal))&only(p.white) != 0 || w.won[at] {
		return
	}
	w.won[at] = true
	to := w.choose(p)
	words := []game.Move{cellNames[to]}
	next := p.step(to).lessSlack(func(a, b int) { words = append(words, cellNames[a]+cellNames[b]) })
	if image := next.leastNearStart(); image != next {
		next, words = image, append(words, "mirror")
	}
	w.write("move", at, words...)
	w.answerAll(next)
}

func (w *strategyWriter) answerAll(p Position) {
	at := p.spot()
	if p.safeSteps() == 0 || w.lost[at] || !w.prover.worker.Visit() {
		return
	}
	w.lost[at] = true
	if pairs, found := p.Dominoes(); found {
		words := make([]game.Move, len(pairs))
		for i, pair := range pairs {
			words[i] = pair[0] + pair[1]
		}
		w.write("pairs", at, words...)
		return
	}
	for steps := p.safeSteps(); steps != 0; steps &= steps - 1 {
		w.win(p.step(lowest(steps)))
	}
}

// option is a step of the winner's, and the position in which the strategy would go on.
type option struct {
	to      int
	next    Position
	promise int32
}

// choose returns a winning step, and prefers one that adds little to the file.
func (w *strategyWriter) choose(p Position) (to int) {
	options := make([]option, 0, 8)
	for steps := p.safeSteps(); steps != 0; steps &= steps - 1 {
		next := p.step(lowest(steps)).lessSlack(func(_, _ int) {}).leastNearStart()
		if next.safeSteps() == 0 || w.lost[next.spot()] {
			return lowest(steps)
		}
		options = append(options, option{to: lowest(steps), next: next})
	}
	for i, o := range options {
		if _, paired := o.next.Dominoes(); paired {
			return o.to
		}
		options[i].promise = o.next.promise()
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.promise, a.promise) })
	// The prover's own choice keeps to the lines that it has already searched.
	for _, o := range options {
		if o.promise == allRepliesLose || w.prover.recall(o.next) == solver.No {
			return o.to
		}
	}
	for len(options) > 1 && w.prover.AtLeast(options[0].next, game.Win) {
		options = options[1:]
	}
	return options[0].to
}

// safeSteps leaves out those on and beside the opponent's goal.
func (p Position) safeSteps() cells {
	return p.steps() &^ spread(only(p.game.goals[p.Turn().Opponent().Index()]))
}
