// Command book makes the opening book of a game with the solver, from the repository's root:
//
//	go run ./tools/book [-threshold MOVES] [-time DURATION] rastros
//
// It keeps its results in .cache/, and goes on from there after an interruption, or with a
// lower threshold. Once the first plies and the repertoires are done, it goes deeper where an
// analysis is costliest, and an interruption writes the book as far as it has got.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"log"
	"maps"
	"math"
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
	"rastros":        {Complete: 5, Varied: 3, Threshold: 0.1},
	"rastros:7":      {Complete: 4, Varied: 3, Threshold: 1},
	"quarto":         {Complete: 8, Varied: 2, Threshold: 0.6},
	"quarto:squares": {Complete: 7, Varied: 2, Threshold: 0.7},
}

const memory = 4 << 30

func main() {
	threshold := flag.Float64("threshold", 0,
		"go deeper where an analysis is expected to take this many moves' nodes, rather than the plan's number")
	limit := flag.Duration("time", math.MaxInt64, "stop after this long, as if interrupted")
	flag.Parse()
	plan, known := plans[flag.Arg(0)]
	if flag.NArg() != 1 || !known {
		log.Fatal("name one of these games: ", slices.Sorted(maps.Keys(plans)))
	}
	plan.Threshold = cmp.Or(*threshold, plan.Threshold)
	if err := run(flag.Arg(0), plan, *limit); err != nil {
		log.Fatal(err)
	}
}

func run(name string, plan opening.Plan, limit time.Duration) error {
	g, _ := games.Parse(name) // it has a plan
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
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	plan.Nodes = prover.Method().MoveNodes * 2 / 3 // the rest is margin for a slow machine
	builder := opening.NewBuilder(prover, plan, journal)
	go func() {
		for range time.Tick(15 * time.Second) {
			log.Printf("%s: %d results in the journal, %d million nodes for values",
				builder.Stage(), journal.Len(), prover.Nodes()/1e6)
		}
	}()
	entries, err := builder.Build(ctx)
	if err != nil && ctx.Err() != nil {
		return errors.New("stopped with no book yet; the same command goes on from here")
	}
	if err != nil {
		return err
	}
	path, book := filepath.Join("internal", "games", g.Family(), solver.BookPath(g)), solver.EncodeBook(g, entries)
	if err := disk.Replace(path, book); err != nil {
		return err
	}
	log.Printf("%s: wrote %d positions in %d bytes to %s", builder.Stage(), len(entries), len(book), path)
	return nil
}
