// Command book makes the opening book of a game with the solver, from the repository's root:
//
//	go run ./tools/book rastros
//
// It keeps its progress in .cache/, and goes on from there after an interruption.
package main

import (
	"context"
	"errors"
	"log"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
	"tabuleiro/tools/book/opening"
)

var plans = map[string]opening.Plan{
	"rastros":        {Complete: 3, Varied: 3},
	"rastros:7":      {Complete: 4, Varied: 3},
	"quarto":         {Complete: 5, Varied: 2},
	"quarto:squares": {Complete: 3, Varied: 2},
}

const memory = 4 << 30

func main() {
	if len(os.Args) != 2 || plans[os.Args[1]] == (opening.Plan{}) {
		log.Fatal("name one of these games: ", slices.Sorted(maps.Keys(plans)))
	}
	if err := run(os.Args[1]); errors.Is(err, context.Canceled) {
		log.Fatal("interrupted; the same command goes on from here")
	} else if err != nil {
		log.Fatal(err)
	}
}

func run(name string) error {
	g, err := games.Parse(name)
	if err != nil {
		return err
	}
	journalPath := filepath.Join(".cache", solver.BookPath(g)+".journal")
	if err := os.MkdirAll(filepath.Dir(journalPath), 0o755); err != nil {
		return err
	}
	journal, err := opening.OpenJournal(journalPath)
	if err != nil {
		return err
	}
	defer journal.Close()
	prover, err := games.NewSolver(g, solver.Options{NoBook: true, Threads: runtime.GOMAXPROCS(0), Memory: memory})
	if err != nil {
		return err
	}
	defer prover.Close()
	go func() {
		for range time.Tick(15 * time.Second) {
			log.Printf("%d positions examined, %d million nodes for the book's own", journal.Len(), prover.Nodes()/1e6)
		}
	}()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	plan := plans[name]
	plan.Nodes = prover.Method().MoveNodes * 2 / 3 // the rest is margin for a slow machine
	book, err := opening.Build(ctx, prover, plan, journal)
	if err != nil {
		return err
	}
	path := filepath.Join("internal", "games", g.Family(), solver.BookPath(g))
	if err := disk.Replace(path, book); err != nil {
		return err
	}
	log.Printf("wrote %d positions to %s", len(book.Entries(g)), path)
	return errors.Join(journal.Close(), os.Remove(journalPath))
}
