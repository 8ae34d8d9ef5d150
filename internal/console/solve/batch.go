package solve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/savefile"
)

const (
	errBatchLine fault.Code = "solve.bad_line"
	errLongLine  fault.Code = "solve.long_line"
)

// ErrBadLines ends a batch in which some line was refused. Each has already been reported.
var ErrBadLines = errors.New("the batch had bad lines")

// longestLine holds the moves of a whole game on the largest board, many times over.
const longestLine = 1 << 16

type inputLine struct {
	moves []string
	err   error
}

// readLines delivers the moves of each line, so that Ctrl-C need not wait for the next.
func readLines(in io.Reader) <-chan inputLine {
	lines := make(chan inputLine, 64)
	go func() {
		defer close(lines)
		for line, err := range text.ReadLines(in, longestLine) {
			moves, _, hasMoreColumns := strings.Cut(line, "\t")
			switch {
			case err != nil:
				lines <- inputLine{err: fault.System(err)}
			case len(line) > longestLine && !hasMoreColumns:
				lines <- inputLine{err: errLongLine}
			default:
				lines <- inputLine{moves: savefile.Words(moves)}
			}
		}
	}()
	return lines
}

func (s *session) runBatch(ctx context.Context) error {
	var failed error
	for number, lines := 1, readLines(s.In); ctx.Err() == nil; number++ {
		select {
		case <-ctx.Done():
		case line, more := <-lines:
			if !more {
				return failed
			}
			columns, err := s.answer(ctx, line)
			if err != nil {
				fmt.Fprintln(s.ErrOut, "tabuleiro:", s.Say.Error(errBatchLine.With("line", number, "cause", err)))
				failed = ErrBadLines
			}
			if !s.Distance {
				columns = columns[:3]
			}
			if s.ValueOnly {
				columns = slices.Delete(columns, 2, 3)
			}
			if _, err := fmt.Fprintln(s.Out, strings.Join(columns, "\t")); err != nil {
				return fault.System(err)
			}
		}
	}
	return ErrInterrupted
}

// answer returns the columns for a line: its moves, their value, the moves that keep it, and the distance.
func (s *session) answer(ctx context.Context, line inputLine) ([]string, error) {
	refusal := []string{fault.Escape(strings.Join(line.moves, " ")), "error", "", ""}
	if line.err != nil {
		return refusal, line.err
	}
	r, err := record.Replay(s.solver.Game(), line.moves)
	if err != nil {
		return refusal, err
	}
	p := r.Position()
	analysis := s.analyse(ctx, p)
	// The third column is all the moves that keep the value, so part of them would mislead.
	if !s.ValueOnly && len(analysis.Moves) < len(p.Moves()) {
		analysis.Value = game.Unknown
	}
	distance := ""
	if analysis.Distance.Moves > 0 && analysis.Value != game.Unknown {
		distance = strconv.Itoa(analysis.Distance.Moves)
	}
	played, keeping := game.Join(r.Moves(), " "), game.Join(analysis.Keeping(), " ")
	return []string{played, valueName(p, analysis.Value), keeping, distance}, nil
}
