// Command checkproof checks a strategy from "tabuleiro solve --proof" against the rules of
// Rastros. It imports nothing of Tabuleiro's, so this file is all that a sceptic must trust.
//
//	go run ./tools/checkproof FILE
//
// It checks each line as it reads it, and then that the lines together answer every defence.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/bits"
	"os"
	"strconv"
	"strings"
)

// A cell is row*8+column, and a set of cells has that bit for each.
type position struct {
	white int
	free  uint64 // only those that the white piece can reach, since no others matter
}

// noCell stands for a bad name. It is in no set, and has no neighbours.
const noCell = 64

var around = func() (neighbours [noCell + 1]uint64) {
	for a := range 64 {
		for b := range 64 {
			if across, up := a%8-b%8, a/8-b/8; a != b && across*across <= 1 && up*up <= 1 {
				neighbours[a] |= 1 << b
			}
		}
	}
	return neighbours
}()

func has(set uint64, cell int) bool { return set>>cell&1 == 1 }

func cellsOf(set uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for set != 0 && yield(bits.TrailingZeros64(set)) {
			set &= set - 1
		}
	}
}

func cellNamed(name string) int {
	if len(name) != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8' {
		return noCell
	}
	return int(name[1]-'1')*8 + int(name[0]-'a')
}

func (p position) String() string { return fmt.Sprintf("%c%d %x", 'a'+p.white%8, p.white/8+1, p.free) }

func (p position) steps(from int) uint64 { return around[from] & p.free }

// after puts the white piece on a cell, and keeps the free cells that are in reach from there.
func (p position) after(to int) position {
	p.free &^= 1 << to
	var reached uint64
	for newest := p.steps(to); newest != 0; newest &^= reached {
		reached |= newest
		for cell := range cellsOf(newest) {
			newest |= p.steps(cell)
		}
	}
	return position{to, reached}
}

// mirrored swaps rows with columns. That leaves the goals and the rules as they are.
func (p position) mirrored() position {
	image := position{white: p.white%8*8 + p.white/8}
	for cell := range cellsOf(p.free) {
		image.free |= 1 << (cell%8*8 + cell/8)
	}
	return image
}

// isDetour reports whether a way in at one cell and out at another leads only where one step would.
func (p position) isDetour(in, out int) bool {
	for from := range cellsOf(around[in] & (p.free | 1<<p.white) &^ (1 << out)) {
		if p.steps(out)&^(1<<in)&^(1<<from)&^around[from] != 0 {
			return false
		}
	}
	return true
}

// checker takes the winner's side: "our" is the winner's, and "their" the opponent's.
type checker struct {
	ourGoal, theirGoal int
	moves              map[position]position // where the strategy goes on, from each of our turns
	won                map[position]bool     // with the opponent to move
}

// ourTurn checks that the strategy wins with its owner to move.
func (c *checker) ourTurn(p position) error {
	if p.white == c.ourGoal || p.white != c.theirGoal && has(p.steps(p.white), c.ourGoal) {
		return nil
	}
	next, given := c.moves[p]
	if p.white == c.theirGoal || !given {
		return fmt.Errorf("no line gives the winner a move at %v", p)
	}
	return c.theirTurn(next)
}

// theirTurn checks that the strategy beats every move. With none, the opponent has lost.
func (c *checker) theirTurn(p position) error {
	if c.won[p] {
		return nil
	}
	for to := range cellsOf(p.steps(p.white)) {
		if err := c.ourTurn(p.after(to)); err != nil {
			return err
		}
	}
	c.won[p] = true
	return nil
}

// domino reads two free cells that are neighbours, of which neither is a goal.
func (c *checker) domino(p position, word string) (a, b int, good bool) {
	a, b = cellNamed(word[:len(word)/2]), cellNamed(word[len(word)/2:])
	p.free &^= 1<<c.ourGoal | 1<<c.theirGoal
	return a, b, has(p.steps(a), b) && has(p.steps(b), a)
}

// move checks a step of ours, and the words after it, which lead to a position that is no easier to win.
//
// A domino may be set aside if both ways through it are detours. We never enter it first, and answer a step
// on one half with the other. The opponent then has no move, or makes one that was open before that step.
func (c *checker) move(p position, step string, words []string) error {
	to := cellNamed(step)
	if to == c.theirGoal || !has(p.steps(p.white), to) {
		return fmt.Errorf("a bad move at %v", p)
	}
	next := p.after(to)
	for _, word := range words {
		a, b, good := c.domino(next, word)
		switch {
		case word == "mirror":
			next = next.mirrored()
		case good && next.isDetour(a, b) && next.isDetour(b, a):
			next.free &^= 1<<a | 1<<b
			next = next.after(next.white)
		default:
			return fmt.Errorf("%s cannot be set aside at %v", word, p)
		}
	}
	c.moves[p] = next
	return nil
}

// pairs checks that every cell the opponent can ever step on has an answer: our goal, or
// its mate. Mates are used up together, so the answer is always free.
func (c *checker) pairs(p position, words []string) error {
	var mates [64]int
	var paired, answered uint64
	for _, word := range words {
		a, b, good := c.domino(p, word)
		if !good || has(paired, a) || has(paired, b) {
			return fmt.Errorf("a bad pair %s at %v", word, p)
		}
		mates[a], mates[b], paired = b, a, paired|1<<a|1<<b
	}
	for landings := []int{p.white}; len(landings) > 0; landings = landings[1:] {
		from := landings[0]
		for to := range cellsOf(p.steps(from) &^ answered) {
			switch {
			case has(paired, to) && mates[to] == from:
			case to == c.ourGoal || to != c.theirGoal && has(p.steps(to), c.ourGoal):
			case !has(paired, to):
				return fmt.Errorf("the pairs leave a step unanswered at %v", p)
			default:
				answered, landings = answered|1<<to, append(landings, mates[to])
			}
		}
	}
	c.won[p] = true
	return nil
}

func (c *checker) line(text string) error {
	words := strings.Fields(text)
	if len(words) == 0 {
		return nil
	}
	if len(words) >= 3 {
		free, err := strconv.ParseUint(words[2], 16, 64)
		switch p := (position{cellNamed(words[1]), free}); {
		case err != nil || p.white == noCell || has(p.free, p.white):
		case words[0] == "move" && len(words) > 3:
			return c.move(p, words[3], words[4:])
		case words[0] == "pairs":
			return c.pairs(p, words[3:])
		}
	}
	return fmt.Errorf("cannot read %q", text)
}

// check reads a strategy, and returns what it proves.
func check(in io.Reader) (string, error) {
	reader := bufio.NewReader(in)
	var version, size, mover, winner int
	var white string
	var start position
	const heading = "rastros-strategy %d\nsize %d white %s free %x mover %d winner %d\n"
	_, err := fmt.Fscanf(reader, heading, &version, &size, &white, &start.free, &mover, &winner)
	start.white = cellNamed(white)
	corner := (size - 1) * 9
	if err != nil || size < 5 || size > 8 || start.white == 0 || start.white >= corner || start.free&1 == 0 ||
		start.free>>corner != 1 || min(version, mover, winner) < 1 || max(version, mover, winner) > 2 {
		return "", errors.New("the heading is wrong, or the file is not plain ASCII with LF or CRLF line ends")
	}
	c := checker{(winner - 1) * corner, (2 - winner) * corner, map[position]position{}, map[position]bool{}}
	lines := bufio.NewScanner(reader)
	for number := 3; lines.Scan(); number++ { // the heading has two
		if err := c.line(lines.Text()); err != nil {
			return "", fmt.Errorf("line %d: %w", number, err)
		}
	}
	if lines.Err() != nil {
		return "", lines.Err()
	}
	if mover == winner {
		err = c.ourTurn(start.after(start.white))
	} else {
		err = c.theirTurn(start.after(start.white))
	}
	claim := fmt.Sprintf("player %d is to move, and player %d wins", mover, winner)
	return fmt.Sprintf("%s%s (%d positions checked)", draw(start, size), claim, len(c.won)), err
}

// draw shows the position that a strategy starts from, on all 8×8 cells.
func draw(p position, size int) (board string) {
	for row := 7; row >= 0; row-- {
		for cell := row * 8; cell < row*8+8; cell++ {
			switch {
			case cell == p.white:
				board += "*"
			case has(p.free, cell):
				board += "."
			case row < size && cell%8 < size:
				board += "#"
			}
		}
		board += "\n"
	}
	return strings.TrimLeft(board, "\n")
}

func checkFile(args []string) (string, error) {
	if len(args) != 1 {
		return "", errors.New("usage: checkproof FILE")
	}
	file, err := os.Open(args[0])
	if err != nil {
		return "", err
	}
	defer file.Close()
	return check(file)
}

func main() {
	claim, err := checkFile(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "not proven:", err)
		os.Exit(1)
	}
	fmt.Println(claim)
}
