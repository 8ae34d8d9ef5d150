package solve

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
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
		if err := eachLine(bufio.NewReader(in), func(text []byte) {
			moves, _, cut := bytes.Cut(text, []byte("\t"))
			if len(text) > longestLine && !cut {
				lines <- inputLine{err: errLongLine}
			} else {
				lines <- inputLine{moves: savefile.Words(string(moves))}
			}
		}); err != nil {
			lines <- inputLine{err: fault.System(err)}
		}
	}()
	return lines
}

// eachLine visits the start of each line as soon as it ends, in LF, CR or both. It leaves out the
// NULs with which UTF-16 pads the moves.
func eachLine(in io.ByteReader, visit func(text []byte)) error {
	var text []byte
	for returns := 0; ; {
		c, err := in.ReadByte()
		if err == nil && c == 0 {
			continue
		}
		for ; returns > 1 && c != '\r' && c != '\n'; returns-- { // these were empty lines, and not a doubled CR before LF
			visit(nil)
		}
		switch {
		case errors.Is(err, io.EOF) && len(bytes.Trim(text, "\x1a\ufeff\xff\xfe")) > 0:
			visit(text)
			return nil
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case (c == '\r' || c == '\n') && returns == 0:
			visit(text)
			text = text[:0]
		case c != '\r' && c != '\n' && len(text) <= longestLine:
			text = append(text, c)
		}
		if returns++; c != '\r' {
			returns = 0
		}
	}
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

func (s *session) answer(ctx context.Context, line inputLine) ([]string, error) {
	r, err := record.Replay(s.solver.Game(), line.moves)
	err = errors.Join(line.err, err)
	if err != nil {
		return []string{fault.Escape(strings.Join(line.moves, " ")), "error", "", ""}, err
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
	return []string{game.Join(r.Moves(), " "), valueName(p, analysis.Value), game.Join(analysis.Keeping(), " "), distance}, nil
}
