// Command go is a Jogo da Velha bot by the file protocol: bot IN OUT. It takes the empty cell
// nearest to the centre. Check it with:
//
//	go build -o bot main.go && tabuleiro check-bot velha:4 ./bot
package main

import (
	"bytes"
	"fmt"
	"log"
	"math"
	"os"
)

// choose picks an empty cell of a board whose row 0 is the top one. Make this smarter!
func choose(board [][]byte) (row, column int) {
	nearest := math.Inf(1)
	for r, cells := range board {
		for c, cell := range cells {
			distance := math.Hypot(float64(2*r-len(board)+1), float64(2*c-len(cells)+1))
			if cell == '.' && distance < nearest {
				nearest, row, column = distance, r, c
			}
		}
	}
	return row, column
}

// play returns a saved game with one more move.
func play(saved []byte) []byte {
	// The game's name and its board come first, and the moves after an empty line.
	head, list, _ := bytes.Cut(bytes.TrimSpace(saved), []byte("\n\n"))
	board := bytes.Split(head, []byte("\n"))[1:] // these rows share their bytes with head
	marks := bytes.Count(head, []byte("X")) + bytes.Count(head, []byte("O"))

	row, column := choose(board)
	board[row][column] = "XO"[marks%2]

	out := fmt.Appendf(nil, "%s\n", head)
	if marks > 0 {
		out = fmt.Appendf(out, "\n%s", list)
	}
	if marks%2 == 0 {
		out = fmt.Appendf(out, "\n%02d:", marks/2+1)
	}
	return fmt.Appendf(out, " %c%d\n", 'a'+column, row+1)
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: bot IN OUT")
	}
	saved, err := os.ReadFile(os.Args[1])
	if err == nil {
		err = os.WriteFile(os.Args[2], play(saved), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
