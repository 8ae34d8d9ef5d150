package main

import (
	"bufio"
	"math"
	"math/rand/v2"

	"tabuleiro/internal/games/rastros"
)

// The odds network learns who wins. Proofs of large regions are too costly for that, so it learns
// from a search that trusts the present network wherever that is sure. Such a search is wrong
// far less often than the network alone, and it ends in the rules, so each round improves on
// the last.
const (
	// firstMargin is the odds, for or against, that count as sure. It falls by fade at each ply.
	firstMargin, fade = 5.5, 0.2
	smallestJudged    = 18
	// From this size up, a node is judged ever more seldom, since it takes ever longer.
	dearSize = 40
)

type judge struct {
	random *rand.Rand
	out    *bufio.Writer
	nodes  int64
	table  [1 << 15]verdict
}

type verdict struct {
	node   rastros.Node
	margin float32
	lost   bool
}

func gatherOdds(out *bufio.Writer, nodes int64, random *rand.Rand) error {
	j := &judge{random: random, out: out}
	for j.nodes < nodes {
		j.walk(boards[random.IntN(len(boards))])
	}
	return nil
}

// walk plays a game and judges the steps on offer. It prefers those whose odds are near an aim,
// so that some games stay in doubt and others are like the lines of a proof.
func (j *judge) walk(g *rastros.Game) {
	node, byChance, aim := startOf(g), randomPlies(g, j.random), float32(j.random.IntN(5))
	for ply := 1; node.Cells() > smallestJudged; ply++ {
		var room [mostNodes]rastros.Node
		open, _ := node.Open(&room)
		if len(open) == 0 {
			return
		}
		var total float32
		for _, next := range open {
			weight := float32(1)
			if ply > byChance {
				weight = exp(-abs(next.Odds()-aim) / 1.5)
			}
			total += weight
			if j.random.Float32()*total < weight {
				node = next
			}
			if ply >= earliestPly && j.random.IntN(max(next.Cells()-dearSize, 1)) < 2 {
				writeLesson(j.out, outcome{Node: next, lost: j.seemsLost(next, firstMargin)})
			}
		}
	}
}

func (j *judge) seemsLost(node rastros.Node, margin float32) bool {
	known := &j.table[(node.Region+uint64(node.White)*0xd1b54a32d192ed03)*0x9e3779b97f4a7c15>>32%uint64(len(j.table))]
	if known.node == node && known.margin >= margin-1 {
		return known.lost
	}
	j.nodes++
	var room [mostNodes]rastros.Node
	open, won := node.Open(&room)
	odds := sortBy(open, rastros.Node.Odds)
	for i := 0; i < len(open) && !won && odds[i] > -margin; i++ {
		won = odds[i] >= margin || j.seemsLost(open[i], margin-fade)
		// The first plies of a search are judged nearly as well as its root, and for nothing.
		if odds[i] < margin && margin > firstMargin-1 && j.random.IntN(2) == 0 {
			writeLesson(j.out, outcome{Node: open[i], lost: won})
		}
	}
	*known = verdict{node, margin, !won}
	return !won
}

// sortBy puts nodes in order of falling score, and returns the scores.
func sortBy(nodes []rastros.Node, score func(rastros.Node) float32) (scores [mostNodes]float32) {
	for at, node := range nodes {
		scored := score(node)
		for ; at > 0 && scores[at-1] < scored; at-- {
			scores[at], nodes[at] = scores[at-1], nodes[at-1]
		}
		scores[at], nodes[at] = scored, node
	}
	return scores
}

// oddsErrors descends on the cross entropy.
func oddsErrors(l lesson, scores []float32) {
	for i, odds := range scores {
		scores[i] = -chance(odds)
		if l[i].lost() {
			scores[i]++
		}
	}
}

func oddsLoss(l lesson, scores []float32) (loss float32) {
	for i, odds := range scores {
		if !l[i].lost() {
			odds = -odds
		}
		loss -= float32(math.Log(float64(chance(odds))))
	}
	return loss
}

func chance(odds float32) float32 { return 1 / (1 + exp(-odds)) }
func exp(x float32) float32       { return float32(math.Exp(float64(x))) }
func abs(x float32) float32       { return max(x, -x) }
