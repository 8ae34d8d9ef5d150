// Command checkproof checks a strategy from "tabuleiro solve --proof" against the rules of
// Rastros. It imports nothing of Tabuleiro's, so this file is all that a sceptic must trust.
//
//	go run ./tools/checkproof FILE
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// A cell is row*8+column, and a set of cells has that bit for each.
type position struct {
	white int
	free  uint64 // only those that the white piece can reach, since no others matter
}

type checker struct {
	ourGoal, theirGoal int
	moves, pairs       map[position]string
	checked            map[position]bool // with the opponent to move
}

var around = func() (cells [64][]int) {
	for a := range 64 {
		for b := range 64 {
			if across, up := a%8-b%8, a/8-b/8; a != b && across*across <= 1 && up*up <= 1 {
				cells[a] = append(cells[a], b)
			}
		}
	}
	return cells
}()

func cellNamed(name string) int {
	if len(name) != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8' {
		return 64 // in no set
	}
	return int(name[1]-'1')*8 + int(name[0]-'a')
}

func (p position) String() string { return fmt.Sprintf("%c%d %x", 'a'+p.white%8, p.white/8+1, p.free) }

func (p position) canStep(from, to int) bool {
	across, up := from%8-to%8, from/8-to/8
	return p.free>>to&1 == 1 && from != to && across*across <= 1 && up*up <= 1
}

func (p position) after(to int) position {
	next := position{white: to}
	for waiting := []int{to}; len(waiting) > 0; waiting = waiting[1:] {
		for _, cell := range around[waiting[0]] {
			if cell != to && (p.free&^next.free)>>cell&1 == 1 {
				next.free, waiting = next.free|1<<cell, append(waiting, cell)
			}
		}
	}
	return next
}

// ourTurn checks that the strategy wins with its owner to move.
func (c *checker) ourTurn(p position) error {
	if p.white == c.ourGoal || p.white != c.theirGoal && p.canStep(p.white, c.ourGoal) {
		return nil
	}
	to := cellNamed(c.moves[p])
	if p.white == c.theirGoal || to == c.theirGoal || !p.canStep(p.white, to) {
		return fmt.Errorf("no good move at %v", p)
	}
	return c.theirTurn(p.after(to))
}

// theirTurn checks that the strategy beats every move. With none, the opponent has lost.
func (c *checker) theirTurn(p position) error {
	if c.checked[p] {
		return nil
	}
	c.checked[p] = true
	if pairs, given := c.pairs[p]; given {
		return c.pairing(p, pairs)
	}
	for _, to := range around[p.white] {
		if p.canStep(p.white, to) {
			if err := c.ourTurn(p.after(to)); err != nil {
				return err
			}
		}
	}
	return nil
}

// pairing checks that every cell the opponent can ever step on has an answer: our goal, or
// its mate. Mates are used up together, so the answer is always free.
func (c *checker) pairing(p position, pairs string) error {
	mates := map[int]int{}
	for i, pair := range strings.Fields(pairs) {
		a, b := cellNamed(pair[:len(pair)/2]), cellNamed(pair[len(pair)/2:])
		mates[a], mates[b] = b, a
		if len(mates) != 2*(i+1) || !p.canStep(a, b) || !p.canStep(b, a) || a == c.theirGoal || b == c.theirGoal {
			return fmt.Errorf("a bad pair %s at %v", pair, p)
		}
	}
	var answered uint64
	for landings := []int{p.white}; len(landings) > 0; landings = landings[1:] {
		from := landings[0]
		for _, to := range around[from] {
			mate, paired := mates[to]
			switch {
			case !p.canStep(from, to) || answered>>to&1 == 1 || paired && mate == from:
			case to == c.ourGoal || to != c.theirGoal && p.canStep(to, c.ourGoal):
			case !paired:
				return fmt.Errorf("the pairs leave a step unanswered at %v", p)
			default:
				answered, landings = answered|1<<to, append(landings, mate)
			}
		}
	}
	return nil
}

// check reads a strategy, and returns what it proves.
func check(in io.Reader) (string, error) {
	reader := bufio.NewReader(in)
	var size, mover, winner int
	var white string
	var start position
	const heading = "rastros-strategy 1\nsize %d white %s free %x mover %d winner %d\n"
	_, err := fmt.Fscanf(reader, heading, &size, &white, &start.free, &mover, &winner)
	start.white = cellNamed(white)
	corner := (size - 1) * 9
	if err != nil || size < 5 || size > 8 || start.white == 0 || start.white >= corner || start.free&1 == 0 ||
		start.free>>corner != 1 || min(mover, winner) < 1 || max(mover, winner) > 2 {
		return "", errors.New("the heading is wrong")
	}
	ourGoal, theirGoal := (winner-1)*corner, (2-winner)*corner
	c := checker{ourGoal, theirGoal, map[position]string{}, map[position]string{}, map[position]bool{}}
	for lines := bufio.NewScanner(reader); lines.Scan(); {
		words := strings.SplitN(lines.Text(), " ", 4)
		var p position
		if _, err := fmt.Sscanf(lines.Text(), "%s %s %x", new(string), &white, &p.free); err != nil || len(words) < 4 {
			return "", fmt.Errorf("cannot read %q", lines.Text())
		}
		p.white = cellNamed(white)
		if words[0] == "move" {
			c.moves[p] = words[3]
		} else {
			c.pairs[p] = words[3]
		}
	}
	if mover == winner {
		err = c.ourTurn(start.after(start.white))
	} else {
		err = c.theirTurn(start.after(start.white))
	}
	claim := fmt.Sprintf("player %d is to move, and player %d wins", mover, winner)
	return fmt.Sprintf("%s%s (%d positions checked)", draw(start, size), claim, len(c.checked)), err
}

// draw shows the position that a strategy starts from, on all 8×8 cells.
func draw(p position, size int) (board string) {
	for row := 7; row >= 0; row-- {
		for cell := row * 8; cell < row*8+8; cell++ {
			switch {
			case cell == p.white:
				board += "*"
			case p.free>>cell&1 == 1:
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
