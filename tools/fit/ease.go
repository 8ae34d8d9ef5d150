package main

import (
	"bufio"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/games/rastros"
	"tabuleiro/internal/solver"
)

// The ease network learns which step of a won position is the cheapest to try first, from what
// each one costs the prover with an empty table.
const (
	// Each tenfold range of budgets between these gets about the same time.
	leastBudget, mostBudget = 1_000, 15_000
	// trivial is the proof whose parts are not worth lessons of their own.
	trivial = 12
	// afterFailure is the cost of the win that follows a step that fails, over that of the best.
	afterFailure = 1.5
	// sharpness is how fast a step's wanted share falls with its regret.
	sharpness = 3
)

type walker struct {
	random *rand.Rand
	out    *bufio.Writer
	solver *solver.Solver
	budget int64 // for one step
}

func gatherEase(out *bufio.Writer, nodes int64, random *rand.Rand) error {
	var walkers []*walker
	for _, g := range boards {
		exact, err := games.NewSolver(g, solver.Options{NoBook: true})
		if err != nil {
			return err
		}
		defer exact.Close()
		walkers = append(walkers, &walker{random: random, out: out, solver: exact})
	}
	for nodes > 0 {
		w := walkers[random.IntN(len(walkers))]
		before := w.solver.Nodes()
		w.budget = int64(min(leastBudget/random.Float64(), mostBudget))
		w.descend(w.opening())
		nodes -= w.solver.Nodes() - before
	}
	return nil
}

// opening plays at random, and then as in a proof, to where one may take about the budget.
func (w *walker) opening() rastros.Node {
	g := w.solver.Game().(*rastros.Game)
	// Each move about halves a proof.
	plies := max(7*g.Size()-30-int(math.Log2(float64(w.budget)))-w.random.IntN(6), earliestPly)
	node, byChance := startOf(g), randomPlies(g, w.random)
	for ply := range plies {
		open := ranked(node)
		switch {
		case len(open) == 0:
			return node
		case ply < byChance:
			node = open[w.random.IntN(len(open))]
		case (plies-ply)%2 == 1: // the loser, who leans to the better steps
			node = open[min(w.random.IntN(len(open)), w.random.IntN(len(open)+3))]
		default:
			node = open[0]
		}
	}
	return node
}

// ranked lists a node's open children, in about the prover's order.
func ranked(node rastros.Node) []rastros.Node {
	open, _ := node.Open(new([mostNodes]rastros.Node))
	sortBy(open, func(next rastros.Node) float32 { return float32(next.Merit()) })
	return open
}

// descend makes a lesson of a won node, and of some of those that its proof leads to.
func (w *walker) descend(node rastros.Node) {
	var tried []outcome
	best, limit := outcome{nodes: math.MaxInt64}, w.budget
	for i, next := range ranked(node) {
		o := w.try(next, limit)
		tried = append(tried, o)
		if o.lost && o.nodes < best.nodes {
			// A step that is far costlier than the best is as bad as any other such.
			best, limit = o, min(3*o.nodes+10, w.budget)
		}
		if !best.lost && o.nodes >= w.budget && i > 0 {
			return
		}
	}
	if best.lost && len(tried) > 1 {
		writeLesson(w.out, tried...)
	}
	if len(tried) == 0 || best.nodes < trivial {
		return
	}
	if !tried[0].lost && tried[0].nodes < w.budget {
		w.descend(tried[0].Node) // the prover will come here too, by mistake
	}
	if best.lost {
		for _, reply := range ranked(best.Node) {
			if w.random.IntN(2) == 0 {
				w.descend(reply)
			}
		}
	}
}

// try takes a step whose proof does not fit for one that fails.
func (w *walker) try(node rastros.Node, limit int64) outcome {
	o, p := outcome{Node: node}, node.Position()
	w.solver.Forget()
	o.nodes = w.solver.Within(limit, func() {
		o.lost = w.solver.AtLeast(context.Background(), p, p.Turn(), game.Win) == solver.No
	})
	return o
}

// regretsOf returns the logarithm of what trying each step first costs, over the cost of the best.
func regretsOf(l lesson) (regrets [mostNodes]float32) {
	best := float32(math.MaxFloat32)
	for i := range l {
		if l[i].lost() {
			best = min(best, l[i].logNodes())
		}
	}
	for i := range l {
		regrets[i] = l[i].logNodes() - best
		if !l[i].lost() {
			regrets[i] = float32(math.Log(float64(exp(regrets[i]) + afterFailure)))
		}
	}
	return regrets
}

// easeErrors takes the softmax of the scores for the shares in which the steps are picked. It
// descends on their mean regret, and on their cross entropy with the wanted shares.
func easeErrors(l lesson, scores []float32) {
	regrets := regretsOf(l)
	var wanted [mostNodes]float32
	var mean float32
	softmax(scores)
	for i, share := range scores {
		wanted[i] = -sharpness * regrets[i]
		mean += share * regrets[i]
	}
	softmax(wanted[:len(scores)])
	for i, share := range scores {
		scores[i] = wanted[i] - share + share*(mean-regrets[i])
	}
}

// easeLoss is the regret of the step that scores highest.
func easeLoss(l lesson, scores []float32) float32 {
	return regretsOf(l)[slices.Index(scores, slices.Max(scores))]
}

func softmax(scores []float32) {
	top, sum := slices.Max(scores), float32(0)
	for i, score := range scores {
		scores[i] = exp(score - top)
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
}
