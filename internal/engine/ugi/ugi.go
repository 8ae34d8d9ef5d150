// Package ugi is our engine by the Universal Game Interface. Package bot has the referee's end.
package ugi

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"tabuleiro/internal/base/clock"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
)

// Causes for refusing a command.
const (
	ErrCommand    fault.Code = "ugi.unknown"
	ErrFEN        fault.Code = "ugi.no_fen"
	ErrNoPosition fault.Code = "ugi.no_position"
)

// Server is the engine's end of the protocol.
type Server struct {
	Game   game.Game
	Level  engine.Level
	Random *rand.Rand
	// Say words an error, for an "info string".
	Say func(error) string

	lock     sync.Mutex
	out      io.Writer
	position game.Position // nil after a bad "position"
	hurry    func()        // makes the engine play the best move that it has so far
	endless  bool
	thinking sync.WaitGroup
}

// longestCommand holds the moves of a whole game many times over.
const longestCommand = 1 << 20

// Run answers commands until "quit" or the end of the input.
func (s *Server) Run(in io.Reader, out io.Writer) error {
	s.out, s.position, s.hurry = out, s.Game.Start(), func() {}
	defer s.finish()
	for line, err := range text.ReadLines(in, longestCommand) {
		words := strings.Fields(line)
		switch {
		case err != nil:
			return err
		case len(line) > longestCommand:
			return ErrCommand.With("command", fault.Quote(line))
		case len(words) == 0:
			continue
		case words[0] == "quit":
			s.hurry()
			return nil
		}
		if err := s.obey(words[0], words[1:]); err != nil {
			s.complain(err)
		}
	}
	return nil
}

func (s *Server) send(lines ...string) {
	s.lock.Lock()
	defer s.lock.Unlock()
	fmt.Fprintln(s.out, strings.Join(lines, "\n"))
}

func (s *Server) complain(err error) { s.send("info string error: " + s.Say(err)) }

// finish waits for the move being thought about, and stops a search that has no end.
func (s *Server) finish() {
	if s.endless {
		s.hurry()
	}
	s.thinking.Wait()
}

func (s *Server) obey(command string, words []string) error {
	switch command {
	case "ugi":
		levels := strings.Join(engine.LevelNames(), " var ")
		s.send("id name Tabuleiro", "id author Tabuleiro",
			"option name game type string default "+s.Game.Name(),
			"option name level type combo default "+string(s.Level)+" var "+levels,
			"ugiok")
	case "isready":
		s.send("readyok")
	case "stop":
		s.hurry()
	case "uginewgame":
		s.position = s.Game.Start()
	case "setoption":
		return s.setOption(words)
	case "position":
		return s.setPosition(words)
	case "query":
		return s.query(strings.Join(words, " "))
	case "go":
		return s.think(words)
	default:
		return ErrCommand.With("command", fault.Quote(command))
	}
	return nil
}

// setOption ignores the options of other engines, which referees send to all.
func (s *Server) setOption(words []string) error {
	if len(words) != 4 || words[0] != "name" || words[2] != "value" {
		return nil
	}
	switch strings.ToLower(words[1]) {
	case "game":
		g, err := games.Parse(words[3])
		if err != nil {
			return err
		}
		s.Game, s.position = g, g.Start()
	case "level":
		level, err := engine.ParseLevel(words[3])
		if err != nil {
			return err
		}
		s.Level = level
	}
	return nil
}

func (s *Server) setPosition(words []string) error {
	s.position = nil
	var moves []string
	switch {
	case len(words) > 0 && words[0] == "fen":
		return ErrFEN
	case len(words) >= 2 && words[0] == "startpos" && words[1] == "moves":
		moves = words[2:]
	case !slices.Equal(words, []string{"startpos"}):
		return ErrCommand.With("command", fault.Quote("position "+strings.Join(words, " ")))
	}
	r, err := record.Replay(s.Game, moves)
	if err != nil {
		return err
	}
	s.position = r.Position()
	return nil
}

func (s *Server) query(question string) error {
	if s.position == nil {
		s.send("response none")
		return ErrNoPosition
	}
	outcome, result := s.position.Outcome(), "none"
	if outcome.Over {
		result = [...]string{"draw", "p1win", "p2win"}[outcome.Winner]
	}
	answers := map[string]any{"p1turn": s.position.Turn() == game.First, "gameover": outcome.Over, "result": result}
	answer, known := answers[question]
	if !known {
		return ErrCommand.With("command", fault.Quote("query "+question))
	}
	s.send(fmt.Sprint("response ", answer))
	return nil
}

func (s *Server) think(words []string) error {
	s.finish()
	p, level := s.position, s.Level
	if p == nil || p.Outcome().Over {
		cause := game.ErrOver
		if p == nil {
			cause = ErrNoPosition
		}
		s.complain(cause)
		s.send("bestmove none")
		return nil
	}
	limits, err := parseLimits(words, p)
	ctx, hurry := context.WithCancel(context.Background())
	s.hurry, s.endless = hurry, limits.endless
	s.thinking.Go(func() {
		e := engine.Engine{Random: s.Random, Time: limits.time, Clock: clock.Wall}
		move, err := e.Choose(ctx, level, p)
		if limits.endless {
			<-ctx.Done()
		}
		if move == "" {
			s.complain(err)
			move = p.Moves()[0]
		}
		s.send("bestmove " + string(move))
	})
	return err
}
