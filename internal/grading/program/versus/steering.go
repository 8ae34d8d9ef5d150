package versus

import (
	"cmp"
	"math/rand/v2"

	"tabuleiro/internal/base/lists"
)

// This file chooses the user's moves, so that a few games meet every ending and every test of the
// computer's skill. It searches with what has been seen of the computer's play.

// goal is something that a game may show.
type goal struct {
	kind goalKind
	side side
	threat
}

type goalKind int

const (
	// A side wins by a line, or with the last cell. A draw is by the side that fills the board.
	winByLine goalKind = iota
	winAtLast
	drawAtLast
	// skill is a threat of a side's, which the computer could complete or block.
	skill
)

// timesWanted is how often each goal is sought, since the program may act by chance.
const timesWanted = 2

// mostSearched is the most free cells with which every continuation is searched.
const mostSearched = 9

// steering has what a series of games has shown so far.
type steering struct {
	geometry
	seen map[goal]int
	// missedWin and missedBlock are the first boards on which the computer did so, or "".
	missedWin, missedBlock board
	hasBlocked             bool
	// hidesLastMove says that the program does not draw the move with which the computer wins.
	hidesLastMove bool
	nodes         map[nodeKey]*node
	// begun counts the games.
	begun  int
	random *rand.Rand
}

// nodeKey is a board, and the side that has just moved on it.
type nodeKey struct {
	board board
	mover side
}

// node keeps what is known of a board, since the search comes to it again before every game.
type node struct {
	nodeKey
	free   []int
	isOver bool
	// endings has the goals that a finished game meets.
	endings []goal
	// wins and blocks, on the computer's turn, are the lines that it could complete and those that the user could.
	wins, blocks []threat
	// next has the node after each cell, once it was needed.
	next []*node
	// replies counts the cells that the computer chose.
	replies map[int]int
	// worth holds during the game of that number alone.
	worth float64
	game  int
}

func newSteering(g geometry) *steering {
	return &steering{
		geometry: g,
		seen:     map[goal]int{},
		nodes:    map[nodeKey]*node{},
		random:   rand.New(rand.NewPCG(1, 0)),
	}
}

func (s *steering) node(b board, mover side) *node {
	key := nodeKey{b, mover}
	if n := s.nodes[key]; n != nil {
		return n
	}
	n := &node{nodeKey: key, free: b.free(), isOver: s.isOver(b), next: make([]*node, len(b))}
	if n.isOver {
		n.endings = s.endingsOn(b, mover)
	}
	if mover == user {
		n.wins, n.blocks = s.threats(b, computer), s.threats(b, user)
	}
	s.nodes[key] = n
	return n
}

// forget keeps only the boards on which the computer was seen to move.
func (s *steering) forget() {
	for key, n := range s.nodes {
		clear(n.next)
		if n.replies == nil {
			delete(s.nodes, key)
		}
	}
}

func (s *steering) after(n *node, cell int, mover side) *node {
	if n.next[cell] == nil {
		n.next[cell] = s.node(n.board.with(cell, mover), mover)
	}
	return n.next[cell]
}

// sawReply notes the computer's move on a board.
func (s *steering) sawReply(b board, cell int) {
	n := s.node(b, user)
	if n.replies == nil {
		n.replies = map[int]int{}
	}
	n.replies[cell]++
	for _, g := range s.testsOn(n) {
		s.seen[g]++
	}
	switch {
	case isAnswered(n.wins, cell):
	case len(n.wins) > 0:
		s.missedWin = cmp.Or(s.missedWin, b)
	case isAnswered(n.blocks, cell):
		s.hasBlocked = true
	case len(n.blocks) > 0:
		s.missedBlock = cmp.Or(s.missedBlock, b)
	}
}

// sawEnding notes a game's last board, and who moved last.
func (s *steering) sawEnding(b board, mover side) {
	for _, g := range s.endingsOn(b, mover) {
		s.seen[g]++
	}
}

func (s *steering) endingsOn(b board, mover side) []goal {
	lines := s.linesOf(b, mover)
	var goals []goal
	if len(lines) == 1 { // with two, a program need only see either
		goals = append(goals, goal{winByLine, mover, threat{line: lines[0]}})
	}
	switch {
	case b.isFull() && len(lines) > 0:
		goals = append(goals, goal{kind: winAtLast, side: mover})
	case b.isFull():
		goals = append(goals, goal{kind: drawAtLast, side: mover})
	}
	return goals
}

// testsOn has the test of skill that a board sets the computer, if it has just one right answer and may yet fail it.
func (s *steering) testsOn(n *node) []goal {
	if s.missedBlock != "" || len(n.free) == 1 {
		return nil
	}
	switch {
	case len(n.wins) == 1 && s.missedWin == "":
		return []goal{{skill, computer, n.wins[0]}}
	case len(n.wins) == 0 && len(n.blocks) == 1:
		return []goal{{skill, user, n.blocks[0]}}
	}
	return nil
}

func (s *steering) reward(goals []goal) float64 {
	reward := 0.0
	for _, g := range goals {
		if s.seen[g] < timesWanted {
			reward++
		}
	}
	return reward
}

// nextGame forgets the values, and returns how many goals one more game is expected to meet.
func (s *steering) nextGame(userMayStart, computerMayStart bool) float64 {
	s.begun++
	if len(s.empty()) > mostSearched {
		s.forget() // on a large board, games seldom meet the same ones
		return 1
	}
	expected := 0.0
	if userMayStart {
		_, expected = s.best(s.node(s.empty(), computer))
	}
	if computerMayStart {
		expected += s.worthOfReply(s.node(s.empty(), user))
	}
	return expected
}

// choose returns the user's move in the game of a number.
func (s *steering) choose(b board, game int) int {
	if len(b.free()) > mostSearched {
		return s.headFor(b, game)
	}
	cell, _ := s.best(s.node(b, computer))
	return cell
}

// best tries the cells in any order, so that games with nothing to seek still differ.
func (s *steering) best(n *node) (cell int, worth float64) {
	start := s.random.IntN(len(n.free))
	worth = -1
	for i := range n.free {
		candidate := n.free[(start+i)%len(n.free)]
		value := s.worthOf(s.after(n, candidate, user))
		if value > worth {
			cell, worth = candidate, value
		}
	}
	return cell, worth
}

// worthOf is the number of goals expected from a board.
func (s *steering) worthOf(n *node) float64 {
	switch {
	case n.game == s.begun:
	case n.isOver:
		n.worth = s.reward(n.endings)
	case s.hidesLastMove && len(n.wins) > 1: // a win would not say by which line
		n.worth = 0
	case n.mover == user:
		n.worth = s.reward(s.testsOn(n)) + s.worthOfReply(n)
	default:
		_, n.worth = s.best(n)
	}
	n.game = s.begun
	return n.worth
}

// worthOfReply weighs the replies that were seen on a board, and gives a little to those that are likely.
func (s *steering) worthOfReply(n *node) float64 {
	const doubt = 0.5
	likely := s.likelyReplies(n)
	sum, weight := 0.0, doubt
	for _, cell := range likely {
		sum += doubt / float64(len(likely)) * s.worthOf(s.after(n, cell, computer))
	}
	for cell, times := range n.replies {
		sum += float64(times) * s.worthOf(s.after(n, cell, computer))
		weight += float64(times)
	}
	return sum / weight
}

// likelyReplies credits the computer with each skill that it has not yet failed to show.
func (s *steering) likelyReplies(n *node) []int {
	var urgent []threat
	if s.missedWin == "" {
		urgent = n.wins
	}
	if len(urgent) == 0 && s.missedBlock == "" {
		urgent = n.blocks
	}
	if len(urgent) == 0 {
		return n.free
	}
	return lists.Map(urgent, func(t threat) int { return t.cell })
}

// headFor is for a board too large to search. Games take turns to fill each line, and to leave it to the computer.
func (s *steering) headFor(b board, game int) int {
	line := s.lines[game/2%len(s.lines)]
	fills := game%2 == 0 && b.count(line, computer) == 0
	var onLine, harmless []int
	for _, cell := range b.free() {
		after := b.with(cell, user)
		switch {
		case after.count(line, user) > b.count(line, user):
			onLine = append(onLine, cell)
		case !s.isOver(after):
			harmless = append(harmless, cell)
		}
	}
	choices := b.free()
	switch {
	case fills && len(onLine) > 0:
		choices = onLine
	case len(harmless) > 0:
		choices = harmless
	}
	return choices[s.random.IntN(len(choices))]
}
