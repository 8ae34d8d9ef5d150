package versus

import (
	"cmp"
	"math/rand/v2"
)

// This file chooses the user's moves, so that a few games meet every ending and every test of the
// computer's skill. It searches with what has been seen of the computer's play.

// The kinds of opponent.
const (
	playsAtRandom = "random"
	defends       = "defends"
	playsToWin    = "wins"
)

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
	// replies counts the cells that the computer chose on each board.
	replies map[board]map[int]int
	// missedWin and missedBlock are the first boards on which the computer did so, or "".
	missedWin, missedBlock board
	blocks                 int
	// worth has the searched boards' values. It holds until the next game.
	worth  map[board]float64
	random *rand.Rand
}

func newSteering(g geometry) *steering {
	return &steering{
		geometry: g,
		seen:     map[goal]int{},
		replies:  map[board]map[int]int{},
		worth:    map[board]float64{},
		random:   rand.New(rand.NewPCG(1, 0)),
	}
}

// opponent names the computer's skill. It is empty if the computer never had a line to block.
func (s *steering) opponent() string {
	switch {
	case s.missedBlock != "":
		return playsAtRandom
	case s.blocks == 0:
		return ""
	case s.missedWin != "":
		return defends
	}
	return playsToWin
}

// sawReply notes the computer's move on a board.
func (s *steering) sawReply(b board, cell int) {
	if s.replies[b] == nil {
		s.replies[b] = map[int]int{}
	}
	s.replies[b][cell]++
	for _, g := range s.testsOn(b) {
		s.seen[g]++
	}
	wins, blocks := s.threats(b, computer), s.threats(b, user)
	switch {
	case isAnswered(wins, cell):
	case len(wins) > 0:
		s.missedWin = cmp.Or(s.missedWin, b)
	case isAnswered(blocks, cell):
		s.blocks++
	case len(blocks) > 0:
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
func (s *steering) testsOn(b board) []goal {
	if s.missedBlock != "" || len(b.free()) == 1 {
		return nil
	}
	wins, blocks := s.threats(b, computer), s.threats(b, user)
	switch {
	case len(wins) == 1 && s.missedWin == "":
		return []goal{{skill, computer, wins[0]}}
	case len(wins) == 0 && len(blocks) == 1:
		return []goal{{skill, user, blocks[0]}}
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
	clear(s.worth)
	if len(s.empty()) > mostSearched {
		return 1
	}
	expected := 0.0
	if userMayStart {
		_, expected = s.best(s.empty())
	}
	if computerMayStart {
		expected += s.worthOfReply(s.empty())
	}
	return expected
}

// choose returns the user's move in the game of a number.
func (s *steering) choose(b board, game int) int {
	if len(b.free()) > mostSearched {
		return s.headFor(b, game)
	}
	cell, _ := s.best(b)
	return cell
}

// best tries the cells in any order, so that games with nothing to seek still differ.
func (s *steering) best(b board) (cell int, worth float64) {
	free := b.free()
	start := s.random.IntN(len(free))
	worth = -1
	for i := range free {
		candidate := free[(start+i)%len(free)]
		value := s.worthAfter(b.with(candidate, user), user)
		if value > worth {
			cell, worth = candidate, value
		}
	}
	return cell, worth
}

// worthAfter is the number of goals expected from a board on which a side has just moved.
func (s *steering) worthAfter(b board, mover side) float64 {
	key := b + board(rune(mover))
	worth, isKnown := s.worth[key]
	switch {
	case isKnown:
		return worth
	case s.isOver(b):
		worth = s.reward(s.endingsOn(b, mover))
	case mover == user:
		worth = s.reward(s.testsOn(b)) + s.worthOfReply(b)
	default:
		_, worth = s.best(b)
	}
	s.worth[key] = worth
	return worth
}

// worthOfReply weighs the replies that were seen on a board, and gives a little to those that are likely.
func (s *steering) worthOfReply(b board) float64 {
	const doubt = 0.5
	likely := s.likelyReplies(b)
	sum, weight := 0.0, doubt
	for _, cell := range likely {
		sum += doubt / float64(len(likely)) * s.worthAfter(b.with(cell, computer), computer)
	}
	for cell, times := range s.replies[b] {
		sum += float64(times) * s.worthAfter(b.with(cell, computer), computer)
		weight += float64(times)
	}
	return sum / weight
}

// likelyReplies credits the computer with each skill that it has not yet failed to show.
func (s *steering) likelyReplies(b board) []int {
	var urgent []threat
	if s.missedWin == "" {
		urgent = s.threats(b, computer)
	}
	if len(urgent) == 0 && s.missedBlock == "" {
		urgent = s.threats(b, user)
	}
	if len(urgent) == 0 {
		return b.free()
	}
	var cells []int
	for _, t := range urgent {
		cells = append(cells, t.cell)
	}
	return cells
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
