package cli

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
	"tabuleiro/internal/solver"
)

const (
	errClash       fault.Code = "usage.clash"
	errInterrupted fault.Code = "solve.interrupted"
)

// solving is one run of the verb solve.
type solving struct {
	*app
	options                  solver.Options
	limit                    time.Duration
	file, proof              string
	asJSON, batch, valueOnly bool
	solver                   *solver.Solver
}

func (a *app) solve() *cobra.Command {
	s := &solving{app: a}
	command := a.gameVerb("solve GAME [MOVE...]", "verb.solve", nil, nil)
	command.Example = "  tabuleiro solve rastros:7 d4 c3\n  tabuleiro solve --file game.txt --json\n  tabuleiro solve quarto --batch < positions.tsv"
	command.Args, command.RunE = s.checkArguments, func(_ *cobra.Command, args []string) error { return s.run(args) }
	flags := command.Flags()
	flags.StringVar(&s.file, "file", "", a.say.Text("flag.file_solve"))
	flags.BoolVar(&s.asJSON, "json", false, a.say.Text("flag.json"))
	flags.BoolVar(&s.batch, "batch", false, a.say.Text("flag.batch"))
	flags.BoolVar(&s.valueOnly, "value-only", false, a.say.Text("flag.value_only"))
	flags.StringVar(&s.proof, "proof", "", a.say.Text("flag.proof"))
	addFlag(command, &s.limit, "time", a.say.Text("flag.time_solve"), parseDuration)
	a.addSolverFlags(command, &s.options)
	return command
}

func (s *solving) checkArguments(command *cobra.Command, args []string) error {
	for _, flag := range []string{"file", "json", "proof"} {
		if s.batch && command.Flags().Changed(flag) {
			return misuse(errClash.With("first", "--batch", "second", "--"+flag))
		}
	}
	switch {
	case s.file != "":
		return takes(0, 1)(command, args)
	case s.batch:
		return takes(1, 1)(command, args)
	}
	return takes(1, unlimited)(command, args)
}

func (s *solving) read(args []string) (record.Record, error) {
	if len(args) == 0 {
		return savefile.Load(s.file, nil)
	}
	g, err := games.Parse(args[0])
	switch {
	case err != nil:
		return record.Record{}, misuse(err)
	case s.file != "":
		return savefile.Load(s.file, g)
	}
	return record.Replay(g, strings.Fields(strings.Join(args[1:], " ")))
}

func (s *solving) run(args []string) error {
	r, err := s.read(args)
	if err != nil {
		return err
	}
	p := r.Position()
	if err := s.checkProof(p); err != nil {
		return err
	}
	if s.solver, err = games.NewSolver(r.Game(), s.options); err != nil {
		return err
	}
	defer s.solver.Close()
	ctx, stop := interruptible()
	defer stop()
	if s.batch {
		return s.runBatch(ctx)
	}
	began := time.Now()
	analysis := s.analyse(ctx, p)
	if err := s.print(p, analysis, time.Since(began)); err != nil {
		return err
	}
	if ctx.Err() != nil {
		return errInterrupted
	}
	return s.writeProof(ctx, p, analysis.Value)
}

// watch shows progress, and bounds a piece of work by --time.
func (s *solving) watch(ctx context.Context) (context.Context, func()) {
	cancel := func() {}
	if s.limit > 0 {
		ctx, cancel = context.WithTimeout(ctx, s.limit)
	}
	before := s.solver.Nodes()
	stop := terminal.Watch(s.errOut, func(elapsed time.Duration) string {
		return s.say.Text("solve.progress", "nodes", s.say.Count(s.solver.Nodes()-before), "elapsed", elapsed)
	})
	return ctx, func() { stop(); cancel() }
}

func (s *solving) analyse(ctx context.Context, p game.Position) solver.Analysis {
	if p.Outcome().Over {
		return solver.Analysis{}
	}
	ctx, stop := s.watch(ctx)
	defer stop()
	if s.valueOnly {
		return solver.Analysis{Value: s.solver.Value(ctx, p, p.Turn())}
	}
	return s.solver.Analyse(ctx, p, nil)
}

func valueName(p game.Position, value game.Value) string {
	if p.Outcome().Over {
		return "over"
	}
	return value.String()
}

func (s *solving) print(p game.Position, a solver.Analysis, elapsed time.Duration) error {
	source, nodes := "search", s.solver.Nodes()
	if !p.Outcome().Over && s.solver.Known(p, p.Turn()) != game.Unknown {
		source = "book"
	}
	if !s.asJSON {
		c := s.console(0)
		c.ShowAnalysis(p, a)
		id := "solve.by_search"
		if source == "book" && nodes == 0 {
			id = "solve.by_book"
		} else if source == "book" {
			id = "solve.by_both"
		}
		if !p.Outcome().Over {
			c.Terminal.Print(s.say.Text(id, "nodes", s.say.Count(nodes), "seconds", s.say.Decimal(elapsed.Seconds(), 2)))
		}
		return nil
	}
	type valued struct {
		Move  game.Move `json:"move"`
		Value string    `json:"value"`
	}
	moves := []valued{}
	for _, move := range p.Moves() {
		if !s.valueOnly {
			moves = append(moves, valued{move, a.Moves[move].String()})
		}
	}
	return json.NewEncoder(s.out).Encode(struct {
		Game    string      `json:"game"`
		Player  game.Player `json:"player"`
		Value   string      `json:"value"`
		Moves   []valued    `json:"moves"`
		Source  string      `json:"source"`
		Nodes   int64       `json:"nodes"`
		Seconds float64     `json:"seconds"`
	}{p.Game().Name(), p.Turn(), valueName(p, a.Value), moves, source, nodes, elapsed.Seconds()})
}
