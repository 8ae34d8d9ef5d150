// Command fit makes the weights of the Rastros solver's move order. It solves every move of
// many won positions with the present weights, and fits new ones to what each move cost.
//
//	go run ./tools/fit [-time 10m] [-lessons FILE] internal/games/rastros/order.bin
package main

import (
	"encoding/gob"
	"errors"
	"flag"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/games/rastros"
	"tabuleiro/internal/solver/moveorder"
)

func main() {
	duration := flag.Duration("time", 10*time.Minute, "how long to gather lessons")
	archive := flag.String("lessons", "", "a file that keeps the lessons from one run to the next")
	epochs := flag.Int("epochs", 6, "passes over the lessons")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("name the file for the weights")
	}
	if err := run(flag.Arg(0), *archive, *duration, *epochs); err != nil {
		log.Fatal(err)
	}
}

func run(out, archive string, duration time.Duration, epochs int) error {
	samples, err := load(archive)
	if err != nil {
		return err
	}
	batches, deadline := make([][]sample, runtime.GOMAXPROCS(0)), time.Now().Add(duration)
	errs := make([]error, len(batches))
	var group sync.WaitGroup
	for i := range batches {
		group.Go(func() { batches[i], errs[i] = gather(deadline, rand.New(rand.NewPCG(uint64(len(samples)), uint64(i)))) })
	}
	group.Wait()
	samples = append(samples, slices.Concat(batches...)...)
	if err := errors.Join(append(errs, save(archive, samples))...); err != nil {
		return err
	}
	var taught, tested []lesson
	for i, s := range samples {
		if i/1000%20 == 0 {
			tested = append(tested, s.lesson(false))
		} else {
			taught = append(taught, s.lesson(false), s.lesson(true))
		}
	}
	weights := fit(taught, rastros.FeatureCount, epochs, rand.New(rand.NewPCG(1, 1)))
	net := moveorder.Load(weights)
	log.Printf("%d positions; mean regret %.3f on those taught, %.3f on the others", len(samples), meanRegret(net, taught), meanRegret(net, tested))
	return disk.Replace(out, weights)
}

func load(path string) (samples []sample, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	err = gob.NewDecoder(file).Decode(&samples)
	return samples, err
}

func save(path string, samples []sample) error {
	if path == "" {
		return nil
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(gob.NewEncoder(file).Encode(samples), file.Close())
}
