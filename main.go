// Tabuleiro plays, teaches, solves and referees Jogo da Velha, Quarto and Rastros.
package main

import (
	"os"

	"tabuleiro/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:])) }
