// Command fit makes the weights of one of the Rastros prover's two networks, from the
// repository's root. It adds lessons to those that it keeps in .cache/, searching with the
// present weights, and fits new weights to them all.
//
//	go run ./tools/fit [-nodes MILLIONS] [-steps MILLIONS] odds|ease
package main

import (
	"bufio"
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/solver/moveorder"
)

// course is how one network is taught.
type course struct {
	// gather writes the lessons of some nodes of search.
	gather func(out *bufio.Writer, nodes int64, random *rand.Rand) error
	// errors says how far each score of a lesson's nodes should move.
	errors func(l lesson, scores []float32)
	// loss measures the scores of a lesson's nodes.
	loss func(l lesson, scores []float32) float32
}

var courses = map[string]course{
	"odds": {gatherOdds, oddsErrors, oddsLoss},
	"ease": {gatherEase, easeErrors, easeLoss},
}

func main() {
	nodes := flag.Int64("nodes", 400, "millions of nodes to search for new lessons")
	steps := flag.Int("steps", 100, "millions of lessons to learn from, with repeats; 0 leaves the weights alone")
	flag.Parse()
	if _, known := courses[flag.Arg(0)]; !known || flag.NArg() != 1 {
		log.Fatal("name one network: odds or ease")
	}
	if err := run(flag.Arg(0), *nodes*1e6, *steps*1e6); err != nil {
		log.Fatal(err)
	}
}

func run(name string, nodes int64, steps int) error {
	c, archive := courses[name], filepath.Join(".cache", name+".lessons")
	measured, err := measuredNodes(solvedPositions)
	if err != nil {
		return err
	}
	if err := addLessons(archive, c, nodes); err != nil || steps == 0 {
		return err
	}
	lessons, err := readLessons(archive)
	if err != nil {
		return err
	}
	lessons = slices.DeleteFunc(lessons, measured.appearIn)
	// Neighbouring lessons are alike, so those kept apart are a single run.
	apart := len(lessons) / 50
	if apart == 0 {
		return errors.New("there are too few lessons: search more nodes")
	}
	taught, others := lessons[:len(lessons)-apart], lessons[len(lessons)-apart:]
	weights := fit(taught, c, steps, rand.New(rand.NewPCG(1, 1)))
	net := moveorder.Load(weights)
	log.Printf("%d lessons; mean loss %.4f on the last taught, %.4f on those kept apart",
		len(lessons), meanLoss(net, taught[len(taught)-apart:], c), meanLoss(net, others, c))
	return disk.Replace(filepath.Join("internal", "games", "rastros", "weights", name+".bin"), weights)
}

func addLessons(path string, c course, nodes int64) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	err = c.gather(out, nodes, rand.New(rand.NewPCG(uint64(info.Size()), 0)))
	return errors.Join(err, out.Flush(), file.Close())
}
